"""Who won and why, or who is ahead and by how much."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from calculator.results.bars import Bar
from calculator.results.numbers import counted, integer, percent
from calculator.results.params import NOTATION
from calculator.results.poker.counts import DEAD, too_few_left
from calculator.results.poker.deal import (
    ANY_STREET,
    BOARD,
    GAME,
    HANDS,
    Deal,
    Game,
    implied_game,
    read_deal,
)
from calculator.results.poker.entries import ENTRIES, Entry
from calculator.results.poker.hand import PokerAnswer, PokerHandShape
from calculator.results.poker.reasons import reason_text
from calculator.results.query import Cards, Query, Question
from calculator.results.summary import CardRow, Summary
from calculator.results.words import capitalized, codes, listed
from games import NotEnoughCardsError
from games.poker import (
    Equity,
    ReasonKind,
    Showdown,
    ThreeOfAKindOrigin,
    equity,
    lead_changes,
    showdown,
    three_of_a_kind_origin,
)
from games.poker.holdem import FLOP, RIVER, TURN

STANDARD_RULES = "Regras padrão do pôquer, com baralho de 52 cartas."


class SeatShape(PokerHandShape):
    place: int = Field(description="A colocação, a partir de 1; quem empata divide a mesma.")
    three_of_a_kind: ThreeOfAKindOrigin | None = Field(
        description="No Hold’em, se a trinca é set, trips ou está na mesa (board)."
    )


class ShowdownShape(BaseModel):
    """O resultado de um confronto."""

    winners: list[int] = Field(description="Quem leva o pote, contando os jogadores a partir de 0.")
    reason: str = Field(description="O que decidiu, em uma frase.")
    reason_code: ReasonKind = Field(description="O que decidiu, em código estável.")
    board: list[str] = Field(description="As cartas da mesa.")
    hands: list[SeatShape] = Field(description="A mão de cada jogador, com as cartas da mesa.")


class PlayerShape(BaseModel):
    cards: list[str] = Field(description="As duas cartas do jogador.")
    wins: int = Field(description="Em quantas mesas ganha sozinho.")
    ties: int = Field(description="Em quantas mesas divide o pote.")
    equity: float = Field(description="A parte do pote que leva, em média.")


class EquityShape(BaseModel):
    """As chances exatas de cada jogador no Hold’em."""

    boards: int = Field(description="De quantos jeitos a mesa pode terminar.")
    players: list[PlayerShape] = Field(description="Os jogadores, na ordem da pergunta.")


@dataclass(frozen=True, slots=True)
class Seat:
    """One player's hand as it stands."""

    index: int
    own: Cards
    answer: PokerAnswer
    place: int
    origin: ThreeOfAKindOrigin | None
    #: Why this hand is behind the best, where the verdict's own reason does not say.
    why_behind: str

    @property
    def label(self) -> str:
        return HANDS.label_at(self.index)

    @property
    def origin_entry(self) -> Entry | None:
        return ENTRIES.get(self.origin or "")

    @property
    def name(self) -> str:
        origin = "na mesa" if self.origin is ThreeOfAKindOrigin.BOARD else self.origin
        return f"{self.answer.name} ({origin})" if origin else self.answer.name


@dataclass(frozen=True, slots=True)
class Verdict:
    deal: Deal
    result: Showdown

    @property
    def reason(self) -> str:
        return reason_text(self.result)

    @property
    def seats(self) -> list[Seat]:
        deal, result = self.deal, self.result
        best = deal.hands[result.winners[0]]
        return [
            Seat(
                index,
                own,
                PokerAnswer(result.hands[index]),
                place,
                three_of_a_kind_origin(own, deal.board) if deal.board else None,
                reason_text(showdown((best, own), deal.board))
                if place > 1 and index not in result.reason.players
                else "",
            )
            for index, (own, place) in enumerate(zip(deal.hands, result.places, strict=True))
        ]

    @property
    def standings(self) -> list[Seat]:
        return sorted(self.seats, key=lambda seat: seat.place)

    def shape(self) -> ShowdownShape:
        return ShowdownShape(
            winners=list(self.result.winners),
            reason=self.reason,
            reason_code=self.result.reason.kind,
            board=codes(self.deal.board),
            hands=[
                SeatShape(
                    **dict(seat.answer.shape()), place=seat.place, three_of_a_kind=seat.origin
                )
                for seat in self.seats
            ],
        )


@dataclass(frozen=True, slots=True)
class Chances:
    deal: Deal
    equity: Equity

    @property
    def favourites(self) -> list[int]:
        shares = [player.equity for player in self.equity.players]
        return [index for index, share in enumerate(shares) if share == max(shares)]

    @property
    def boards_text(self) -> str:
        return counted(self.equity.boards, "mesa possível", "mesas possíveis")

    @property
    def bars(self) -> list[Bar]:
        return [
            Bar(
                HANDS.label_at(index),
                percent(player.equity),
                player.equity,
                more=(integer(player.wins), integer(player.ties)),
                stressed=index in self.favourites,
            )
            for index, player in enumerate(self.equity.players)
        ]

    def shape(self) -> EquityShape:
        return EquityShape(
            boards=self.equity.boards,
            players=[
                PlayerShape(cards=codes(own), wins=each.wins, ties=each.ties, equity=each.equity)
                for own, each in zip(self.deal.hands, self.equity.players, strict=True)
            ],
        )


@dataclass(frozen=True, slots=True)
class ShowdownAnswer:
    """Before the flop there are only `chances`; in five-card poker, only a `verdict`."""

    deal: Deal
    verdict: Verdict | None
    chances: Chances | None

    @property
    def finished(self) -> bool:
        return self.deal.game is Game.FIVE_CARD or len(self.deal.board) == RIVER

    @property
    def headline(self) -> str:
        if self.verdict:
            leaders: Sequence[int] = self.verdict.result.winners
            verbs = (
                ("ganhou", "dividem o pote")
                if self.finished
                else ("está na frente", "empatam por ora")
            )
        else:
            assert self.chances
            leaders, verbs = self.chances.favourites, ("é o favorito", "têm a mesma chance")
        return f"{capitalized(_players(leaders))} {verbs[len(leaders) > 1]}"

    @property
    def detail(self) -> str:
        if self.verdict:
            return self.verdict.reason
        assert self.chances
        share = percent(max(player.equity for player in self.chances.equity.players))
        who = "Leva" if len(self.chances.favourites) == 1 else "Cada um leva"
        return f"{who} {share} do pote, na média de {self.chances.boards_text}."

    @property
    def lead_changes(self) -> list[CardRow] | None:
        """The next cards that change who is ahead; None when no single card comes next."""
        deal = self.deal
        if len(deal.board) not in (FLOP, TURN):
            return None
        return [
            CardRow(
                change.cards,
                f"{capitalized(_players(change.leaders))} "
                f"{'empatam' if len(change.leaders) > 1 else 'fica na frente'} "
                f"com {counted(len(change.cards), 'carta')}",
            )
            for change in lead_changes(deal.hands, deal.board, deal.dead)
        ]

    @property
    def player_rows(self) -> list[CardRow]:
        seats = self.verdict.seats if self.verdict else None
        rows = []
        for index, own in enumerate(self.deal.hands):
            if self.finished and seats:
                seat = seats[index]
                playing, note, leads = seat.answer.hand.best_five, seat.name, seat.place == 1
                rows.append(CardRow(own, seat.label, playing, note, leads))
            elif self.chances:
                bar = self.chances.bars[index]
                rows.append(CardRow(own, bar.label, None, f"{bar.text} do pote", bar.stressed))
        return rows

    @property
    def summary(self) -> Summary:
        board = (CardRow(self.deal.board, "Mesa"),) if self.deal.board else ()
        dead = f" Cartas fora: {len(self.deal.dead)}." if self.deal.dead else ""
        rows = (*board, *self.player_rows)
        return Summary("Quem ganhou?", self.headline, self.detail, rows, STANDARD_RULES + dead)


def _players(indexes: Sequence[int]) -> str:
    numbers = listed(str(index + 1) for index in indexes)
    return f"jogador {numbers}" if len(indexes) == 1 else f"jogadores {numbers}"


def _chances(query: Query, deal: Deal) -> Chances:
    try:
        return Chances(deal, equity(deal.hands, deal.board, deal.dead))
    except NotEnoughCardsError as error:
        raise too_few_left(query, error) from None


def ask_verdict(query: Query) -> Verdict:
    deal = read_deal(query, implied_game(query), (FLOP, TURN, RIVER), dead=False)
    return Verdict(deal, showdown(deal.hands, deal.board))


def ask_chances(query: Query) -> Chances:
    return _chances(query, read_deal(query, Game.HOLDEM, ANY_STREET, dead=True))


def ask_showdown(query: Query) -> ShowdownAnswer:
    query.pad(HANDS, 2)
    query.imply(GAME, implied_game(query))
    deal = read_deal(query, query.option(GAME), ANY_STREET, dead=True)
    settled = deal.board or deal.game is Game.FIVE_CARD
    return ShowdownAnswer(
        deal,
        Verdict(deal, showdown(deal.hands, deal.board)) if settled else None,
        _chances(query, deal) if deal.game is Game.HOLDEM else None,
    )


VERDICT = Question((HANDS, BOARD, NOTATION), ask_verdict)
CHANCES = Question((HANDS, BOARD, DEAD, NOTATION), ask_chances)
SHOWDOWN = Question((GAME, HANDS, BOARD, DEAD, NOTATION), ask_showdown)
