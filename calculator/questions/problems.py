"""Why a question was refused."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from calculator.questions.params import Param
from games.notation import FaultCode


class Code(StrEnum):
    """The cause of a refusal, beside the faults of a card's notation. The values are stable."""

    # A question's input.
    DEALER_HAS_BLACKJACK = auto()
    EMPTY_RANGE = auto()
    IMPOSSIBLE_DEAL = auto()
    INVALID_AMOUNT = auto()
    INVALID_DRAW = auto()
    INVALID_OPTION = auto()
    INVALID_RANGE = auto()
    NOT_ENOUGH_CARDS = auto()
    NOT_UNDERSTOOD = auto()
    TOO_MANY_TRIALS = auto()
    UNKNOWN_NICKNAME = auto()
    UNKNOWN_PARAMETER = auto()
    WRONG_CARD_COUNT = auto()
    WRONG_PLAYER_COUNT = auto()
    WRONG_STAKE_COUNT = auto()

    # Files and hand histories.
    AMBIGUOUS_COLUMN = auto()
    AMBIGUOUS_SHEET = auto()
    AMBIGUOUS_TOTAL = auto()
    CONVERTED_CELL = auto()
    DAMAGED_HISTORY = auto()
    DAMAGED_WORKBOOK = auto()
    EMPTY_FILE = auto()
    EXTRA_CELLS = auto()
    FILE_TOO_LARGE = auto()
    HAND_HISTORY = auto()
    MISSING_FILE = auto()
    MORE_ERRORS = auto()
    NOT_A_HISTORY = auto()
    NOT_A_TABLE = auto()
    ROW_TOO_LONG = auto()
    SPLIT_HAND = auto()
    TOO_MANY_COLUMNS = auto()
    TOO_MANY_FILES = auto()
    TOO_MANY_HANDS = auto()
    TOO_MANY_ROWS = auto()
    TOO_MUCH_TEXT = auto()
    UNCLOSED_QUOTE = auto()
    UNCOMPUTED_FORMULA = auto()
    UNKNOWN_COLUMN = auto()
    UNKNOWN_HISTORY = auto()
    UNKNOWN_SHEET = auto()
    UNKNOWN_TOTAL = auto()
    UNPACKED_TOO_LARGE = auto()
    WRONG_ENCODING = auto()

    # The tables.
    ILLEGAL_ACTION = auto()
    INVALID_BET = auto()
    NOT_ENOUGH_CHIPS = auto()
    STALE = auto()
    UNAVAILABLE = auto()

    # The request, and the server.
    BAD_REQUEST = auto()
    BUSY = auto()
    DISK_FULL = auto()
    FORBIDDEN = auto()
    INTERRUPTED = auto()
    NOT_FOUND = auto()
    RATE_LIMITED = auto()
    SERVER_ERROR = auto()
    TIMED_OUT = auto()
    WRONG_METHOD = auto()


AnyCode = Code | FaultCode


@dataclass(frozen=True, slots=True)
class Fix:
    """One tap on a page that mends a problem: its label, and the new text of each parameter."""

    label: str
    changes: Mapping[Param, str]


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing wrong with a question."""

    code: AnyCode
    message: str
    #: The parameter, by its name in the API.
    field: str | None = None
    #: Which value of a repeated field.
    index: int | None = None
    token: str | None = None
    position: int | None = None
    suggestion: str | None = None
    #: Where the token starts in the field's text.
    start: int = 0
    #: Nothing is wrong yet, only missing: a page shows a hint where the API refuses.
    unfinished: bool = False
    #: Replacements for the token that are all as likely, where no one is a `suggestion`.
    alternatives: tuple[str, ...] = ()
    #: The token is the beginning of a valid amount, so it may be half typed.
    is_prefix: bool = False
    #: Changes that mend every problem with this code. They take the place of the suggestions.
    fixes: tuple[Fix, ...] = ()
    #: Whole questions that would be understood.
    examples: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.token or "")


class ProblemError(Exception):
    """What a request is told in place of its answer: every problem found, and a status."""

    def __init__(
        self,
        problems: Iterable[Problem],
        status: int = 422,
        title: str = "Entrada inválida",
        retry_after: int = 0,
    ) -> None:
        self.problems = tuple(problems)
        self.status = status
        self.title = title
        #: What any HTTP reply that carries this refusal should add.
        passing = {"Retry-After": str(retry_after), "Cache-Control": "no-store"}
        self.headers = passing if retry_after else {}
        super().__init__(" ".join(problem.message for problem in self.problems))

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle without `__init__`, whose arguments differ in each subclass."""
        return Exception.__new__, (type(self), str(self)), vars(self)


class RefusedError(ProblemError):
    """A question that has no answer, which a form shows beside its fields."""


def refused(param: Param, code: AnyCode, message: str, index: int | None = None) -> RefusedError:
    """The refusal of an input that was read well, and that its engine cannot answer."""
    return RefusedError([Problem(code, message, param.name, index)])
