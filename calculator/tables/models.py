"""What the tables store. `docs/storage.md` describes the format of a round."""

from collections.abc import Iterable

from django.db import models
from django.utils import timezone

from calculator.serving.refusals import tables_down
from games import STARTING_CHIPS, Card

#: The format in which rounds are written. It covers the meaning of each column, and the order of
#: the deal, the seats' policy and the payouts that a replay goes through.
FORMAT = 2
_BETWEEN_HANDS = " / "


_LATER_FORMAT = (
    "A sua última rodada foi guardada por uma versão mais nova do Naipe. "
    "Nada se perdeu: ela volta a abrir quando o site for atualizado."
)


class Player(models.Model):
    """A player is whoever holds one cookie. Each change to their games first locks this row."""

    #: The SHA-256 of the cookie, which is itself stored nowhere.
    key = models.CharField(primary_key=True, max_length=64)

    def __str__(self) -> str:
        return self.key[:8]


class Stack(models.Model):
    """A player's chips at one game. They always equal `granted` plus the net of every round."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    game = models.CharField(max_length=16)
    chips = models.PositiveBigIntegerField(default=STARTING_CHIPS)
    #: The starting chips, and what each fresh start has added.
    granted = models.PositiveBigIntegerField(default=STARTING_CHIPS)
    #: How many moves have been applied. A move names the version that it was made on.
    version = models.PositiveBigIntegerField(default=0)
    last_round = models.PositiveIntegerField(default=0)
    #: In blackjack, each table's shoe between rounds, with its hidden order. Never to be shown.
    shoes = models.JSONField(default=dict, db_default={})

    class Meta:
        constraints = (models.UniqueConstraint(fields=("player", "game"), name="one_stack_a_game"),)

    def __str__(self) -> str:
        return f"{self.game}: {self.chips} chips"


class Round(models.Model):
    """One round: what replays it, the chips it has moved and, once finished, how it ended."""

    stack = models.ForeignKey(Stack, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=FORMAT)
    started = models.DateTimeField(default=timezone.now)

    rules = models.JSONField(default=dict)
    bet = models.PositiveBigIntegerField()
    #: Card codes in the order of the deal, hidden ones included. Never to be shown.
    cards = models.TextField()
    actions = models.TextField(default="")
    #: In blackjack, the cards of earlier rounds since the shuffle.
    seen = models.TextField(default="", db_default="")

    chips_before = models.PositiveBigIntegerField()
    staked = models.PositiveBigIntegerField(default=0)
    returned = models.PositiveBigIntegerField(default=0)

    finished = models.BooleanField(default=False)
    hands = models.TextField(default="")
    dealer = models.TextField(default="")
    outcomes = models.TextField(default="")
    #: In poker, the category of the player's first five cards.
    dealt = models.CharField(max_length=16, default="")

    #: In blackjack, the verdict on each action. The next three sum it up for the database to add.
    verdicts = models.JSONField(default=list, db_default=[])
    choices = models.PositiveSmallIntegerField(default=0, db_default=0)
    mistakes = models.PositiveSmallIntegerField(default=0, db_default=0)
    mistakes_cost = models.FloatField(default=0, db_default=0)
    #: In blackjack, the chips that this bet nets on average under best play, after those `seen`.
    expected = models.FloatField(default=0, db_default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("stack", "number"), name="rounds_in_order"),)

    def __str__(self) -> str:
        return f"round {self.number}"

    @property
    def net(self) -> int:
        return self.returned - self.staked

    @property
    def chips_after(self) -> int:
        return self.chips_before + self.net

    def check_format(self) -> None:
        """A round of format 1 reads as one of format 2 that is the first and last of its shoe."""
        if self.format > FORMAT:
            raise tables_down(_LATER_FORMAT)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.from_code, text.split()))


def write_hands(hands: Iterable[Iterable[Card]]) -> str:
    return _BETWEEN_HANDS.join(map(write_cards, hands))


def read_hands(text: str) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(read_cards, text.split(_BETWEEN_HANDS)))
