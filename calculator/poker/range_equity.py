"""Each range's share of the pot: exact where that is quick, and otherwise an estimate."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from calculator.poker.contenders import Contender, RangeDeal
from calculator.poker.deal import refusing_a_thin_deck
from calculator.poker.players import SEATS
from calculator.portuguese.numbers import counted, decimal, integer, margin_text, percent
from calculator.portuguese.words import listed
from calculator.questions.params import RangeParam
from calculator.questions.problems import Code, RefusedError, refused
from calculator.questions.shape import Shape
from calculator.serving import jobs
from games.poker import (
    EmptyRangeError,
    ImpossibleDealError,
    RangeEquity,
    RareDealError,
    SeatEquity,
    equity_with_unknown,
    is_quick,
    range_equity,
)
from games.poker.ranges import MAX_TEXT, may_take_seconds

OWN = RangeParam(
    "cards",
    "cartas",
    "Suas cartas",
    "As suas cartas ou, no Hold’em, o seu range.",
    longest=MAX_TEXT,
)
AGAINST = RangeParam(
    "against",
    "contra",
    "Adversário",
    "As cartas ou o range de um adversário; repita para cada um. Vazio, conta como qualquer "
    "mão, mas as pot odds só dizem se vale pagar com ele descrito, nem que seja como random.",
    repeated=range(1, SEATS[-1]),
    empty_is_any=True,
    longest=MAX_TEXT,
)
RANGES = RangeParam(
    "range",
    "range",
    "Jogador",
    "Duas cartas ou um range, como QQ+,AKs:0.5, 15% ou random; repita para cada jogador, de 2 a "
    "9 no Hold’em. Numa URL, o + se escreve %2B.",
    repeated=SEATS,
    longest=MAX_TEXT,
)


class RangePlayerShape(Shape):
    combos: int = Field(description="As combinações do range, antes de tirar as cartas conhecidas.")
    wins: int | float = Field(description="Em quantos showdowns ganha sozinho.")
    ties: int | float = Field(description="Em quantos showdowns divide o pote.")
    equity: float = Field(description="A parte do pote que leva, em média.")
    margin: float = Field(
        description="A margem de erro de equity, com 95% de confiança; 0 se exata."
    )


class RangeEquityShape(Shape):
    """As chances de cada mão ou range."""

    exact: bool = Field(description="Se a conta é exata, e não uma estimativa por amostragem.")
    showdowns: int | float = Field(
        description="Quantos showdowns foram contados ou sorteados. Numa conta exata com pesos, "
        "cada um vale o produto dos pesos das suas mãos; sem pesos, as contagens são inteiras."
    )
    players: list[RangePlayerShape] = Field(description="Os jogadores, na ordem da pergunta.")


def chance_text(equity: float, margin: float) -> str:
    """Write an equity with no more digits than an estimate can vouch for."""
    if not margin:
        return percent(equity)
    if equity < 0.001 or equity > 0.999:
        return "menos de 0,1%" if equity < 0.001 else "mais de 99,9%"
    return f"cerca de {decimal(100 * equity, 1)}%"


@dataclass(frozen=True, slots=True)
class Standing:
    """How one contender does."""

    contender: Contender
    result: SeatEquity
    showdowns: float

    @property
    def chance(self) -> str:
        return chance_text(self.result.equity, self.result.margin)

    @property
    def ties_text(self) -> str:
        return percent(self.result.ties / self.showdowns)

    @property
    def combos_text(self) -> str:
        """The size of the range, and what the known cards leave of it."""
        left = self.result.combos_left
        size = self.contender.combos_text
        if self.contender.is_any_hand:
            size = f"{integer(self.result.combos)} combinações"
        if left == self.result.combos:
            return size
        verb = "sobra" if left == 1 else "sobram"
        return f"{size}; sem as cartas conhecidas, {verb} {integer(left)}"

    def lines(self) -> Iterator[str]:
        player, wins = self.contender, percent(self.result.wins / self.showdowns)
        yield f"{player.label}: {self.chance} de chance, com {player.reading}"
        size = "" if player.cards else f" {self.combos_text}."
        yield f"  Ganha {wins} e empata {self.ties_text}.{size}"


def method_text(equity: RangeEquity, *, weighted: bool) -> str:
    """Say whether the figures are exact, and if not, how far off they may be."""
    count = round(equity.showdowns)
    if equity.exact and weighted:
        return "Contagem exata de todos os showdowns possíveis, cada um com o peso das suas mãos."
    if equity.exact:
        return f"Contagem exata de {counted(count, 'showdown possível', 'showdowns possíveis')}."
    margin = margin_text(max(player.margin for player in equity.players))
    return (
        f"Estimativa com {integer(count)} showdowns sorteados. A margem de erro é de {margin}, "
        "com 95% de confiança."
    )


@refusing_a_thin_deck()
def count_range_equity(deal: RangeDeal) -> RangeEquity:
    """Work the equities out, in a job if that takes long, or raise `RefusedError`."""
    question = deal.ranges, deal.board, deal.dead
    try:
        if deal.is_omaha:
            return equity_with_unknown(deal.seats, deal.board, deal.dead, variant=deal.game)
        if is_quick(*question):
            return range_equity(*question)
        long = may_take_seconds(*question)
        return jobs.run(range_equity, *question, long=long, cache=True)
    except EmptyRangeError as error:
        empty = deal.contenders[error.seat]
        message = (
            f"Não sobra nenhuma mão em “{empty.label}”: todas usam uma carta que está na mesa ou "
            "que já saiu."
        )
        raise refused(empty.param, Code.EMPTY_RANGE, message, empty.index) from None
    except ImpossibleDealError as error:
        raise _refuse_deal(deal, error) from None


def _refuse_deal(deal: RangeDeal, error: ImpossibleDealError) -> RefusedError:
    clashing = [deal.contenders[seat] for seat in error.seats]
    who = listed(f"“{each.label}”" for each in clashing)
    if isinstance(error, RareDealError):
        message = (
            f"Os ranges de {who} disputam tanto as mesmas cartas que não dá para estimar as "
            "chances. Amplie um deles ou tire um jogador."
        )
    else:
        message = f"Não dá para distribuir as mãos de {who} sem repetir uma carta."
    return refused(clashing[-1].param, Code.IMPOSSIBLE_DEAL, message, clashing[-1].index)
