"""The player's chances against the dealer, for keeping and for each forge. None is called best."""

from dataclasses import dataclass

from calculator.glossary.entries import CATEGORY_ENTRIES, Entry
from calculator.portuguese.numbers import percent
from games import Card
from games.poker.table import Chances, Odds


@dataclass(frozen=True, slots=True)
class Prospect:
    """The chances after keeping the hand, or forging `card`, which lies at `position`."""

    chances: Chances
    card: Card | None = None
    position: int | None = None
    #: Each category that a forge can make, with how many of the unseen cards make it.
    makes: tuple[tuple[Entry, int], ...] = ()

    @property
    def shares(self) -> list[str]:
        """The chances of beating, tying and losing, as percentages."""
        each = self.chances
        return [percent(count / each.total) for count in (each.beat, each.tie, each.lose)]

    @property
    def makes_phrases(self) -> list[tuple[str, Entry]]:
        """The words before each category in "Das 45 cartas, 11 dão par e 34, carta alta"."""
        unseen = sum(count for _, count in self.makes)
        *others, (last, last_count) = self.makes
        if not others:
            return [(f"Todas as {unseen} cartas dão ", last)]
        phrases, lead = [], f"Das {unseen} cartas"
        for entry, count in others:
            phrases.append((f"{lead}, {count} {'dá' if count == 1 else 'dão'} ", entry))
            lead = ""
        return [*phrases, (f" e {last_count}, ", last)]


def forge_prospects(odds: Odds, cards: list[tuple[int, Card]]) -> list[Prospect]:
    """List the forges in the order of `cards` on the table, which says nothing of their merit."""
    by_card = {forge.card: forge for forge in odds.forges}
    return [
        Prospect(
            forge.chances,
            card,
            position,
            tuple((CATEGORY_ENTRIES[category], count) for category, count in forge.makes.items()),
        )
        for position, card in cards
        if (forge := by_card.get(card))
    ]
