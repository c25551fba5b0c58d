"""A hand as its reader steps through it: each step's table, words and links. It is a job."""

from dataclasses import dataclass

from calculator.figures.poker_table import DrawnSeat, DrawnTable
from calculator.poker.pots import money
from calculator.poker.replay import narration
from calculator.poker.replay.referrals import Referral, referrals
from calculator.portuguese.numbers import percent
from calculator.portuguese.words import sentences
from games.poker.histories import Cards, SettledHand
from games.poker.histories.replay import Replay, Step, StepKind, StepSeat, read_link, replay_hand

_OF_CHANCES = (
    "As chances são exatas: vão até o river, entre quem ainda está na mão, com os empates "
    "divididos e as outras cartas conhecidas fora do baralho."
)
_OF_PRICES = "O preço de um call não conta o rake nem as próximas apostas."


@dataclass(frozen=True, slots=True)
class ReplayScene:
    """One step, counted from 1."""

    number: int
    table: DrawnTable
    #: What only the table shows, in sentences.
    as_text: str
    referrals: tuple[Referral, ...]
    #: Where the hand may be cut here, for a decision whose player's cards are known.
    stop: int | None


@dataclass(frozen=True, slots=True)
class Story:
    #: Empty for a hand of a history that cannot be written as one.
    link: str
    game: str
    hero: str
    #: The hand ends at a decision.
    stops: bool
    #: What the figures of its scenes assume.
    assumptions: str
    scenes: tuple[ReplayScene, ...]

    @property
    def opening(self) -> ReplayScene:
        """The step that is shown first: the question, if the hand stops at one."""
        return self.scenes[-1 if self.stops else 0]

    @property
    def board_cards(self) -> Cards:
        return tuple(dict.fromkeys(card for scene in self.scenes for card in scene.table.board))


@dataclass(frozen=True, slots=True)
class Playback:
    """A story, open at one of its scenes."""

    story: Story
    scene: ReplayScene

    @property
    def buttons(self) -> list[tuple[str, str, int | None]]:
        """The name and sign of each way to move, and the step that it leads to, if any."""
        now, last = self.scene.number, len(self.story.scenes)
        ways = (
            ("Início", "«", 1),
            ("Voltar", "‹", now - 1),
            ("Avançar", "›", now + 1),
            ("Fim", "»", last),
        )
        return [
            (name, sign, to if to != now and 1 <= to <= last else None) for name, sign, to in ways
        ]


def story_at(link: str) -> Story:
    return story_of(read_link(link), link)


def story_of(hand: SettledHand, link: str) -> Story:
    replay = replay_hand(hand)
    record, steps = replay.hand.record, replay.steps
    scenes = tuple(
        ReplayScene(
            number,
            _table(replay, step),
            " ".join(narration.table_sentences(replay, step, before)),
            tuple(referrals(replay, step)),
            step.decision if _can_stop(replay, step) else None,
        )
        for number, (before, step) in enumerate(zip((None, *steps), steps, strict=False), start=1)
    )
    game = narration.game_name(record)
    return Story(link, game, record.hero, replay.stops, _assumptions(replay), scenes)


def _assumptions(replay: Replay) -> str:
    calls = [step.call for step in replay.steps if step.call]
    has_chances = any(call.equities for call in calls) or any(
        seat.equity is not None for step in replay.steps for seat in step.seats
    )
    return sentences(
        _OF_CHANCES if has_chances else "", _OF_PRICES if calls or replay.open_call else ""
    )


def _can_stop(replay: Replay, step: Step) -> bool:
    """A cut keeps only the cards of who decides, and without them there is nothing to ask."""
    return step.to_act in replay.hand.holes and not (replay.stops and step is replay.steps[-1])


def _table(replay: Replay, step: Step) -> DrawnTable:
    record = replay.hand.record
    marked = {step.player}
    if step.kind is StepKind.END:
        marked = set(replay.hand.winners)
    elif replay.stops and step is replay.steps[-1]:
        marked = {step.to_act}
    seats = [
        DrawnSeat(
            seat.position,
            seat.cards,
            money(seat.stack, ""),
            _bet(seat),
            _equity(seat),
            seat.folded,
            seat.position in marked,
        )
        for seat in step.seats
    ]
    first = next((at for at, seat in enumerate(seats) if seat.position == record.hero), -1)
    pot = replay.hand.betting.pot if step.kind is StepKind.END else narration.whole_pot(step)
    return DrawnTable(
        (*seats[first:], *seats[:first]),
        step.board,
        f"Pote total: {money(pot, record.currency)}",
        narration.legend(step),
        narration.step_title(replay, step),
        " ".join(narration.step_sentences(replay, step)),
        narration.stakes_sentence(record),
    )


def _bet(seat: StepSeat) -> str:
    if seat.won:
        return f"leva {money(seat.won, '')}"
    if seat.bet:
        return money(seat.bet, "")
    return "all-in" if seat.all_in else ""


def _equity(seat: StepSeat) -> str:
    if seat.folded:
        return "desistiu"
    return "" if seat.equity is None else percent(seat.equity)
