"""The odds by plain memoised recursion: the readable definition, and the benchmark's baseline.

It shares no arithmetic with the engine. Cards are values from 1 (ace) to 10, and a shoe is a tuple
of ten counts that still holds the dealer's hole card. A hand is its sum with aces as 1, and
whether it has an ace.
"""

from functools import cache
from itertools import combinations_with_replacement

VALUES = range(1, 11)
FINALS = ("17", "18", "19", "20", "21", "bust")


def value_of(card):
    return 1 if card.rank.code == "A" else min(card.rank.value, 10)


def fresh_shoe(decks):
    return (4 * decks,) * 9 + (16 * decks,)


def without(shoe, *values):
    counts = list(shoe)
    for value in values:
        counts[value - 1] -= 1
    return tuple(counts)


def total_of(hard, ace):
    return hard + 10 if ace and hard <= 11 else hard


class Recursion:
    """Values against one upcard, given that the dealer has no blackjack."""

    def __init__(self, upcard, rules):
        self.upcard = upcard
        self.rules = rules
        self.classic = rules.variant == "classic"
        self.blackjack_hole = {1: 10, 10: 1}.get(upcard)
        self.dealer_from = cache(self.dealer_from)
        self.stand = cache(self.stand)
        self.best = cache(self.best)

    def holes(self, shoe):
        """Each possible hole card with its chance."""
        counts = {v: shoe[v - 1] for v in VALUES if shoe[v - 1] and v != self.blackjack_hole}
        size = sum(counts.values())
        return {value: count / size for value, count in counts.items()}

    def draws(self, shoe):
        """Each possible next card with its chance: any card of the shoe but the hole card."""
        holes, others = self.holes(shoe), sum(shoe) - 1
        chances = {value: (shoe[value - 1] - holes.get(value, 0)) / others for value in VALUES}
        return {value: chance for value, chance in chances.items() if chance > 0}

    def dealer_takes(self, hard, ace, shoe, chances):
        finals = [0.0] * 6
        for value, chance in chances.items():
            new_hard, new_ace = hard + value, ace or value == 1
            total = total_of(new_hard, new_ace)
            if total < 17 or (total == 17 and new_hard == 7 and self.rules.dealer_hits_soft_17):
                later = self.dealer_from(new_hard, new_ace, without(shoe, value))
                for final in range(6):
                    finals[final] += chance * later[final]
            else:
                finals[min(total, 22) - 17] += chance
        return finals

    def dealer_from(self, hard, ace, shoe):
        size = sum(shoe)
        chances = {value: shoe[value - 1] / size for value in VALUES if shoe[value - 1]}
        return self.dealer_takes(hard, ace, shoe, chances)

    def dealer_final(self, shoe):
        return self.dealer_takes(self.upcard, self.upcard == 1, shoe, self.holes(shoe))

    def stand(self, hard, ace, shoe):
        total = total_of(hard, ace)
        if total == 21 and self.classic:
            return 1.5
        *standing, bust = self.dealer_final(shoe)
        return bust + sum(
            chance * ((total > dealer) - (total < dealer))
            for dealer, chance in enumerate(standing, start=17)
        )

    def draw(self, hard, ace, shoe, then):
        """The value of taking one card and, unless it busts, going on with `then`."""
        return sum(
            chance * then(hard + value, ace or value == 1, without(shoe, value))
            if hard + value <= 21
            else -chance
            for value, chance in self.draws(shoe).items()
        )

    def best(self, hard, ace, shoe):
        if total_of(hard, ace) == 21:
            return self.stand(hard, ace, shoe)
        return max(self.stand(hard, ace, shoe), self.draw(hard, ace, shoe, self.best))

    def best_after_split(self, hard, ace, shoe):
        if total_of(hard, ace) == 21 or not self.rules.double_after_split:
            return self.best(hard, ace, shoe)
        return max(self.best(hard, ace, shoe), 2 * self.draw(hard, ace, shoe, self.stand))

    def bust_on_hit(self, hand, shoe):
        return sum(chance for value, chance in self.draws(shoe).items() if sum(hand) + value > 21)

    def ev(self, hand, shoe, after_split=False):
        """The value of each legal action for a live hand, given as a list of values."""
        hard, ace = sum(hand), 1 in hand
        first_two = len(hand) == 2 and not after_split
        if total_of(hard, ace) == 21:
            natural = self.rules.blackjack_payout
            return {"stand": natural if first_two else self.stand(hard, ace, shoe)}
        ev = {"stand": self.stand(hard, ace, shoe), "hit": self.draw(hard, ace, shoe, self.best)}
        if self.classic:
            return ev
        if first_two or (len(hand) == 2 and self.rules.double_after_split):
            ev["double"] = 2 * self.draw(hard, ace, shoe, self.stand)
        if first_two and hand[0] == hand[1]:
            then = self.stand if ace else self.best_after_split
            ev["split"] = 2 * self.draw(hand[0], ace, shoe, then)
        if first_two and self.rules.late_surrender:
            ev["surrender"] = -0.5
        return ev


def first_deals(upcard, rules):
    """For each two-card hand: its chance with this upcard, the dealer's of a blackjack, its ev."""
    recursion = Recursion(upcard, rules)
    for hand in combinations_with_replacement(VALUES, 2):
        shoe, chance = fresh_shoe(rules.decks), 1 if hand[0] == hand[1] else 2
        for value in (upcard, *hand):
            chance *= shoe[value - 1] / sum(shoe)
            shoe = without(shoe, value)
        hole = recursion.blackjack_hole
        blackjack = shoe[hole - 1] / sum(shoe) if hole else 0
        yield hand, chance, blackjack, recursion.ev(hand, shoe)


def chart(rules, upcards=VALUES):
    """These upcards' share of the player's edge, and the action of each (grid, row, upcard)."""
    player_ev, sums = 0, {}
    for upcard in upcards:
        for (low, high), chance, blackjack, ev in first_deals(upcard, rules):
            natural = (low, high) == (1, 10)
            player_ev += chance * ((1 - blackjack) * max(ev.values()) - blackjack * (not natural))
            if natural:
                continue
            if low == high:
                row = ("pairs", total_of(low, low == 1))
            else:
                row = ("soft" if low == 1 else "hard", total_of(low + high, low == 1))
            cell = sums.setdefault((*row, total_of(upcard, upcard == 1)), dict.fromkeys(ev, 0))
            for action, value in ev.items():
                cell[action] += chance * (1 - blackjack) * value
    return player_ev, {place: max(cell, key=cell.get) for place, cell in sums.items()}


def cells_of(strategy):
    """The cells of the engine's chart, under the same keys as in `chart`."""
    return {
        (grid, row, upcard): cell
        for grid in ("hard", "soft", "pairs")
        for row, cells in getattr(strategy, grid).items()
        for upcard, cell in cells.items()
    }
