"""The form of an editable widget, drawn from its page's controls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from calculator.questions.controls import Control
from calculator.questions.params import CardsParam, RangeParam
from calculator.questions.problems import Problem
from calculator.ui.fields import Field
from calculator.ui.forms import PageForm


@dataclass(frozen=True)
class ControlFields:
    """A control with its fields: one, or one for each value of a repeated parameter."""

    control: Control
    fields: list[Field]

    @property
    def takes_cards(self) -> bool:
        return isinstance(self.control.param, CardsParam)

    @property
    def takes_ranges(self) -> bool:
        return isinstance(self.control.param, RangeParam)


@dataclass(frozen=True)
class Editor:
    form: PageForm
    controls: Sequence[Control]

    @property
    def main(self) -> list[ControlFields]:
        return [each for each in self._inputs if not each.control.folded]

    @property
    def folded(self) -> list[ControlFields]:
        """What waits in the fold, but for the rows that say more about each player."""
        inputs = (each for each in self._inputs if each.control.folded)
        return [each for each in inputs if not each.control.param.follows]

    @property
    def has_cards(self) -> bool:
        return any(each.takes_cards for each in self._inputs)

    @property
    def has_players(self) -> bool:
        return any(control.add for control in self.controls)

    @property
    def fold_open(self) -> bool:
        return self.form.has_errors_in([each.param for each in self.controls if each.folded])

    @property
    def hidden(self) -> list[Field]:
        """What stays as the author set it. Options keep their value, even one that was implied."""
        shown = {control.param.page_name for control in self.controls}
        return [each for each in self.form.fields.values() if each.value and each.name not in shown]

    @property
    def hidden_errors(self) -> list[Problem]:
        shown = {control.param.name for control in self.controls}
        return [each for each in self.form.errors if each.field not in shown]

    @cached_property
    def _inputs(self) -> list[ControlFields]:
        return [
            ControlFields(
                control,
                [
                    replace(field, choices=list(control.choices)) if control.choices else field
                    for field in self.form.fields_of(control.param)
                ],
            )
            for control in self.controls
        ]
