"""Which of a question's parameters the reader of a widget may change, and how."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calculator.questions.params import CardsParam, Param, RangeParam
from calculator.questions.reader import Reader


@dataclass(frozen=True, slots=True)
class Control:
    """A parameter's field. Its kind and label are the parameter's own."""

    param: Param
    #: It waits under “Mais opções”.
    folded: bool = False
    #: How many cards the picker deals to it, and whether it may take more afterwards.
    size: int = 0
    open: bool = False
    #: Its name in the picker, where the label is too long.
    short: str = ""
    example: str = ""
    #: What it means with nothing in it.
    when_empty: str = ""
    #: For a repeated parameter, the label of the button that adds one more.
    add: str = ""
    #: For plain text: the only values, each with its label, or else a few likely ones.
    choices: Sequence[tuple[str, str]] = ()
    suggestions: Sequence[str] = ()
    #: The parameters that go back to their defaults when this one changes.
    resets: tuple[Param, ...] = ()

    @property
    def takes_cards(self) -> bool:
        return isinstance(self.param, CardsParam)

    @property
    def takes_ranges(self) -> bool:
        return isinstance(self.param, RangeParam)


#: Gives the controls for a question that has been read, rightly or not.
Controls = Callable[[Reader], Sequence[Control]]


@dataclass(frozen=True, slots=True)
class Picks:
    """A parameter that lists, with commas, the rows of a figure. Its author ticks them."""

    param: Param
    #: Given the parameter's text: each value on offer, its label, and whether it is ticked.
    offered: Callable[[str], Sequence[tuple[str, str, bool]]]
