"""All that “Quem ganhou?” says: the showdown, each player's equity, or both."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pydantic import BaseModel, Field

from calculator.figures.bars import Bar
from calculator.poker.conditions import dead_sentence, in_symbols
from calculator.poker.deal import PokerDeal, refusing_a_thin_deck
from calculator.poker.names import plain_name
from calculator.poker.players import PlayerNames
from calculator.poker.pots import Pots
from calculator.poker.showdown import ShowdownAnswer
from calculator.portuguese.numbers import counted, integer, percent
from calculator.portuguese.words import capitalized, phrases, sentences
from calculator.questions.quizzes import Quiz
from calculator.questions.shape import CardCode, Shape
from calculator.questions.summary import CardRow, Summary
from games.poker import HAND_SIZE, Equity, PokerVariant, Showdown, equity, lead_changes, showdown

# With more players than these, an image has room only for short captions.
_ROOMY_UP_TO = 4
_TITLED_UP_TO = 3
_TIE = "Dá empate"


class PlayerShape(Shape):
    cards: list[CardCode] = Field(description="As cartas do jogador.")
    wins: int = Field(description="Em quantas mesas ganha sozinho.")
    ties: int = Field(description="Em quantas mesas divide o pote.")
    equity: float = Field(description="A parte do pote que leva, em média.")


class EquityShape(Shape):
    """As chances exatas de cada jogador no Hold’em ou no Omaha."""

    boards: int = Field(description="De quantos jeitos a mesa pode terminar.")
    players: list[PlayerShape] = Field(description="Os jogadores, na ordem da pergunta.")


@dataclass(frozen=True)
class WhoWon:
    """Before the flop there is only `equity`; in five-card poker, only a `result`."""

    deal: PokerDeal
    equity: Equity | None
    result: Showdown | None

    @classmethod
    def of(cls, deal: PokerDeal) -> Self:
        game, hands, board = deal.game, deal.hands, deal.board
        with refusing_a_thin_deck():
            shares = equity(hands, board, deal.dead, variant=game) if game.has_board else None
        result = showdown(hands, board, variant=game) if len(board) in game.board_sizes else None
        return cls(deal, shares, result)

    @cached_property
    def pots(self) -> Pots | None:
        stakes = self.deal.stakes
        return Pots(self.deal, stakes) if stakes and not stakes.missing else None

    @cached_property
    def showdown(self) -> ShowdownAnswer | None:
        return ShowdownAnswer(self.deal, self.result, self.pots) if self.result else None

    @property
    def shares(self) -> list[float]:
        assert self.equity
        return [player.equity for player in self.equity.players]

    @property
    def favourites(self) -> list[int]:
        return [index for index, share in enumerate(self.shares) if share == max(self.shares)]

    @property
    def boards_text(self) -> str:
        assert self.equity
        return counted(self.equity.boards, "mesa possível", "mesas possíveis")

    @property
    def bars(self) -> list[Bar]:
        assert self.equity
        return [
            Bar(
                self.deal.names.label(index),
                percent(player.equity),
                player.equity,
                more=(integer(player.wins), integer(player.ties)),
                stressed=index in self.favourites,
            )
            for index, player in enumerate(self.equity.players)
        ]

    @property
    def missing_stakes(self) -> str:
        if not (self.deal.stakes and (missing := self.deal.stakes.missing)):
            return ""
        who, verb = self.deal.names.mention(missing), "pôs" if len(missing) == 1 else "puseram"
        return f"Para dividir o pote, falta dizer quanto {who} {verb}."

    @property
    def headline(self) -> str:
        """The winner or, before the river, the favourite's chance."""
        if self.showdown and self.deal.finished:
            return self.showdown.headline
        favourites = self.favourites
        who = self.deal.names.headline_subject(favourites)
        chance = f"{percent(max(self.shares))} de chance"
        text = f"{who} tem {chance}" if len(favourites) == 1 else f"{who} têm {chance} cada um"
        return f"{text} antes do flop" if self.deal.flop_unfinished else text

    @property
    def detail(self) -> str:
        if not self.showdown:
            return self._meaning
        told = self.showdown.reason if self.deal.finished else self._lead
        return sentences(told, self.showdown.main_misreading)

    @property
    def _lead(self) -> str:
        assert self.showdown
        leaders = self.showdown.result.winners
        hand = plain_name(self.showdown.result.hands[leaders[0]])
        if len(leaders) > 1:
            return f"Por enquanto, empate: {self.deal.names.mention(leaders)} têm {hand}."
        return f"Por enquanto, a melhor mão é a {self.deal.names.of(leaders[0])}: {hand}."

    @property
    def _meaning(self) -> str:
        return self.deal.chance_of_the_pot("a chance")

    @property
    def lead_changes(self) -> list[CardRow]:
        """On the flop or the turn, the next cards that change who is ahead."""
        deal = self.deal
        return [
            CardRow(
                change.cards,
                f"{deal.names.subject(change.leaders)} "
                f"{'empatam' if len(change.leaders) > 1 else 'fica na frente'} "
                f"com {counted(len(change.cards), 'carta')}",
            )
            for change in lead_changes(deal.hands, deal.board, deal.dead, variant=deal.game)
        ]

    @property
    def player_rows(self) -> list[CardRow]:
        if self.showdown and self.deal.finished:
            seats = self.showdown.seats
            rows = [
                CardRow(
                    each.own, each.label, each.answer.hand.best_five, each.name, each.place == 1
                )
                for each in seats
            ]
            if not self.pots:
                return rows
            paid = self.pots.settlement
            winners = {index for pot in paid.pots for index in pot.winners}
            for index, payout in enumerate(self.pots.payouts):
                if paid.payouts[index]:
                    label = f"{payout.label} leva {payout.taken}"
                    rows[index] = replace(rows[index], label=label, leads=index in winners)
            return rows
        return [
            CardRow(own, bar.label, None, f"{bar.text} de chance", bar.stressed)
            for own, bar in zip(self.deal.hands, self.bars, strict=True)
        ]

    @property
    def rows(self) -> tuple[CardRow, ...]:
        return (*self.deal.board_rows, *self.player_rows)

    @property
    def footnote(self) -> str:
        meaning = self._meaning if self.showdown and not self.deal.finished else ""
        return sentences(meaning, dead_sentence(self.deal.dead), self.rules)

    @property
    def rules(self) -> str:
        if self.deal.is_omaha:
            return f"{self.deal.game_name}: jogam exatamente duas da mão e três da mesa."
        return f"Regras padrão do {self.deal.game_name}, com baralho de 52 cartas."

    @property
    def in_the_other_game(self) -> PokerDeal | None:
        """The same cards in the other game that they could be: five each, and nothing else."""
        deal = self.deal
        if len(deal.hands[0]) != HAND_SIZE or deal.dealt or deal.dead:
            return None
        return replace(
            deal, game=PokerVariant.FIVE_CARD if self.deal.is_omaha else PokerVariant.OMAHA
        )

    @property
    def conditions(self) -> str:
        deal = self.deal
        few = len(deal.hands) <= _TITLED_UP_TO
        hands = " × ".join(map(in_symbols, deal.hands)) if few else f"{len(deal.hands)} jogadores"
        at_stake = f"{self.pots.total} em jogo" if self.pots else ""
        return phrases(hands, deal.conditions, at_stake)

    @cached_property
    def summary(self) -> Summary:
        """The gist, and for the image the same with names that it can draw."""
        deal, crowded = self.deal, len(self.deal.hands) > _ROOMY_UP_TO
        names = deal.names.drawable(12 if crowded else 20)
        if names == deal.names:
            return self._gist(crowded=crowded)
        drawn = replace(self, deal=replace(deal, names=names))
        return replace(self._gist(crowded=crowded), pictured=drawn._gist(crowded=crowded))

    def _gist(self, *, crowded: bool) -> Summary:
        pots, rows = self.pots, self.rows
        if crowded and pots and self.deal.finished:
            rows = tuple(replace(row, note="") for row in rows)
        elif crowded and (pots or any(self.deal.names.typed)):
            rows = tuple(replace(row, note=row.note.removesuffix(" de chance")) for row in rows)
        detail, footnote = self.detail, self.footnote
        if pots:
            detail = sentences(detail, pots.in_brief)
            odd_chips = pots.odd_chips if self.deal.finished else ""
            footnote = sentences(pots.stakes_sentence, odd_chips, footnote)
        game = self.deal.game_name
        subject = f"Poker {game}" if self.deal.game.has_board else capitalized(game)
        return Summary(subject, self.headline, detail, rows, footnote, conditions=self.conditions)

    @property
    def quiz(self) -> Quiz:
        """The winner or, before the river, the favourite."""
        deal = self.deal
        if self.showdown and self.deal.finished:
            split = self.pots and self.pots.have_different_winners
            prompt = "Quem ganhou o pote principal?" if split else "Quem ganhou?"
            best = list(self.showdown.result.winners)
        else:
            prompt, best = "Quem tem mais chance de ganhar?", self.favourites
        hands = [CardRow(hand, deal.names.label(at)) for at, hand in enumerate(deal.hands)]
        choices = {row.label: best == [at] for at, row in enumerate(hands)}
        # A name may be another player's label, or the word for a tie.
        if len(choices) < len(hands) or _TIE in choices:
            return replace(self, deal=replace(deal, names=PlayerNames())).quiz
        if deal.flop_unfinished:
            prompt = "Quem tinha mais chance antes do flop?"
        choices[_TIE] = len(best) > 1
        rows = (*self.deal.board_rows, *hands)
        return Quiz(prompt, choices, self.summary, rows, dead_sentence(deal.dead), self.rules)

    def lines(self) -> Iterator[str]:
        assert self.showdown
        yield from self.showdown.lines()
        yield self.rules

    def shape(self) -> BaseModel:
        assert self.showdown
        return self.showdown.shape()


class WhoLeads(WhoWon):
    """The same answer, of which a program is given the equities."""

    def shape(self) -> BaseModel:
        assert self.equity
        pairs = zip(self.deal.hands, self.equity.players, strict=True)
        players = [PlayerShape.of(each, cards=own) for own, each in pairs]
        return EquityShape.of(self.equity, players=players)
