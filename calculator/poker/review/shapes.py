"""A history's review as JSON, for the API and the command."""

from collections import Counter

from pydantic import Field

from calculator.poker.review.sources import read_source, uploaded_hands
from calculator.poker.review.wording import fault_message
from calculator.questions.numbers import JsonAmount
from calculator.questions.shape import CardCode, Shape
from games.poker import HandFaultCode, HandReview, HandStatus, PokerVariant
from games.poker.histories import Reviewer


class HandErrorShape(Shape):
    """O que há de errado com uma mão."""

    code: HandFaultCode = Field(description="Código estável da causa.")
    line: int = Field(description="A linha do arquivo, a partir de 1.")
    message: str = Field(description="A causa, em português.")


class HistoryHandShape(Shape):
    """Uma mão do histórico. Só as mãos ok e mismatch têm o jogo, o pote e os vencedores."""

    id: str = Field(description="O número da mão no site; vazio se falta a primeira linha dela.")
    line: int = Field(description="A linha em que a mão começa.")
    status: HandStatus = Field(description="mismatch: a conta difere do que o site registra.")
    errors: list[HandErrorShape] | None = Field(None, description="Em toda mão que não é ok.")
    game: PokerVariant | None = Field(None, description="O jogo: holdem ou omaha.")
    pot: JsonAmount | None = Field(None, description="Antes do rake, sem as apostas não pagas.")
    currency: str | None = Field(None, description="O símbolo da moeda; vazio se são fichas.")
    unit: str | None = Field(
        None, description="O código da moeda, como USD, ou tournament_chips ou play_chips."
    )
    big_blind: JsonAmount | None = Field(None, description="O big blind desta mão.")
    boards: list[list[CardCode]] | None = Field(
        None, description="Cada mesa; nenhuma se não houve flop."
    )
    winners: list[str] | None = Field(
        None, description="Quem leva alguma parte de um pote, pelas cartas e apostas."
    )
    net: JsonAmount | None = Field(
        None,
        description="O saldo de quem recebeu as cartas, na unidade do pote. Só em mãos ok.",
    )
    expected: JsonAmount | None = Field(
        None,
        description="O saldo esperado pelas chances no all-in. Nas outras mãos, é igual a net.",
    )


class HistorySummaryShape(Shape):
    """Quantas mãos há, e como cada uma terminou."""

    hands: int = Field(description="Todas as mãos, cada uma contada uma vez.")
    ok: int = Field(description="As que conferem com o registro do site.")
    mismatch: int = Field(description="As que não conferem.")
    unsupported: int = Field(description="As de outro jogo e as canceladas.")
    invalid: int = Field(description="As que não deu para ler.")
    repeats: int = Field(description="As cópias de mãos repetidas, que ficam de fora.")


class HistoryShape(Shape):
    """A revisão de um histórico de mãos."""

    summary: HistorySummaryShape
    hands: list[HistoryHandShape] = Field(description="As mãos, na ordem do arquivo.")


def hand_shape(review: HandReview) -> HistoryHandShape:
    errors = [
        HandErrorShape.of(each, message=fault_message(each, review.currency))
        for each in review.faults
    ]
    unsettled = () if review.pot is not None else ("currency", "unit", "boards", "winners")
    others = dict.fromkeys(unsettled) | {"big_blind": review.big_blind or None}
    return HistoryHandShape.of(review, errors=errors or None, **others)


def history_json(data: bytes) -> str:
    """Review an uploaded file, as a job."""
    reviewer = Reviewer()
    reviews = (reviewer.review(text) for _, text in uploaded_hands([read_source(data)]))
    hands = [hand_shape(review) for review in reviews if review]
    counts = Counter(hand.status for hand in hands)
    by_status = {status.value: counts[status] for status in HandStatus}
    summary = HistorySummaryShape(hands=len(hands), repeats=reviewer.repeats, **by_status)
    return HistoryShape(summary=summary, hands=hands).model_dump_json(exclude_none=True)
