"""An exercise sheet, or its key, by theme, level and seed."""

from dataclasses import dataclass, replace

from calculator.classroom.exercises import counting, one_draw, successive, twenty_one
from calculator.classroom.exercises.exercise import Chooser, Exercise, Writer
from calculator.classroom.params import SEED
from calculator.questions.params import Option, OptionChoice
from calculator.questions.question import Input, Values
from calculator.questions.reader import Reader
from calculator.questions.summary import Summary

_DECK = (
    "O baralho tem 52 cartas, 13 de cada naipe. Copas e ouros são vermelhos; espadas e paus, "
    "pretos. As figuras são valete (J), dama (Q) e rei (K)."
)
_VALUES = (
    "O baralho tem 52 cartas, 4 de cada valor. No 21, as cartas de 2 a 10 valem o seu número, e as "
    "figuras (J, Q e K) valem 10. O ás vale 11, ou 1 se com 11 a soma passar de 21."
)
_WRITERS_A_SHEET = 3
_EXERCISES_A_WRITER = 2


@dataclass(frozen=True, slots=True)
class Theme:
    slug: str
    name: str
    #: The code of its skill in the Base Nacional Comum Curricular, and the skill in our words.
    skill: str
    skill_meaning: str
    preamble: str
    #: Easiest first. Changing these changes the sheets that teachers have already printed.
    writers: tuple[Writer, ...]


THEMES = (
    Theme(
        "contagem",
        "Contagem",
        "EM13MAT310",
        "contar agrupamentos, com ou sem ordem, multiplicando e somando possibilidades",
        _DECK,
        counting.WRITERS,
    ),
    Theme(
        "uma-carta",
        "Uma carta",
        "EM13MAT311",
        "descrever o espaço amostral e contar os seus casos para chegar a uma probabilidade",
        _DECK,
        one_draw.WRITERS,
    ),
    Theme(
        "sucessivas",
        "Retiradas sucessivas",
        "EM13MAT312",
        "calcular probabilidades quando um sorteio vem depois de outro",
        _DECK,
        successive.WRITERS,
    ),
    Theme(
        "21",
        "Somando 21",
        "EM13MAT511",
        "perceber que nem todo espaço amostral tem resultados igualmente prováveis, e o que isso "
        "muda na conta",
        _VALUES,
        twenty_one.WRITERS,
    ),
)

THEME = Option(
    "theme",
    "tema",
    "Tema",
    "O assunto da folha.",
    tuple(OptionChoice(theme, theme.slug, theme.name) for theme in THEMES),
    default=THEMES[1],
)
#: Its value is where a sheet's exercises start among a theme's writers.
LEVEL = Option(
    "level",
    "nivel",
    "Nível",
    "A dificuldade da folha.",
    (
        OptionChoice(0, "facil", "Fácil"),
        OptionChoice(2, "medio", "Médio"),
        OptionChoice(4, "dificil", "Difícil"),
    ),
    default=0,
)
KEY = Option(
    "key",
    "folha",
    "Folha",
    "Os exercícios, ou o seu gabarito.",
    (OptionChoice(False, "exercicios", "Exercícios"), OptionChoice(True, "gabarito", "Gabarito")),
    default=False,
)
VERSION = replace(SEED, label="Versão")
PARAMS = (THEME, LEVEL, VERSION, KEY)


@dataclass(frozen=True, slots=True)
class Order(Input):
    """Which sheet is wanted."""

    theme: Theme
    level: int
    seed: int
    is_key: bool

    @property
    def values(self) -> Values:
        return {THEME: self.theme, LEVEL: self.level, VERSION: self.seed, KEY: self.is_key}


@dataclass(frozen=True, slots=True)
class Sheet:
    order: Order
    exercises: tuple[Exercise, ...]

    @property
    def summary(self) -> Summary:
        order = self.order
        return Summary(
            "Aula",
            f"{'Gabarito' if order.is_key else 'Exercícios'}: {order.theme.name.lower()}",
            f"Nível {LEVEL.choice(order.level).label.lower()}, versão {order.seed}.",
        )


def write_exercises(theme: Theme, level: int, seed: int) -> tuple[Exercise, ...]:
    """Write a sheet's exercises. Those of one writer have different answers."""
    chooser = Chooser([seed, THEMES.index(theme), level])
    exercises: list[Exercise] = []
    for write in theme.writers[level : level + _WRITERS_A_SHEET]:
        by_answer: dict[str, Exercise] = {}
        while len(by_answer) < _EXERCISES_A_WRITER:
            exercise = write(chooser)
            by_answer.setdefault(exercise.answer, exercise)
        exercises += by_answer.values()
    return tuple(exercises)


def read_order(reader: Reader) -> Order:
    return Order(
        reader.option(THEME), reader.option(LEVEL), VERSION.read(reader), reader.option(KEY)
    )


def write_sheet(order: Order) -> Sheet:
    return Sheet(order, write_exercises(order.theme, order.level, order.seed))
