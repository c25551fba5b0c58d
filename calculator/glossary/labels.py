"""Reads the name that people give a poker hand: "full de reis", "two pair, Kings and Fours".

A label opens with a category or a nickname, and may go on to say ranks, kickers and a suit.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from calculator.portuguese.words import folded
from games import Rank, Suit
from games.notation import PLURAL_WORDS, RANK_WORDS, SUIT_NAMES
from games.poker import HAND_SIZE, STRAIGHTS, Category, PokerHand

_LONGEST = 200

RANK_CODES = {rank.code.lower(): rank for rank in Rank} | {"t": Rank.TEN}
_ENGLISH = {rank.name.lower(): rank for rank in Rank} | {"deuce": Rank.TWO}
RANK_SINGULARS = RANK_CODES | _ENGLISH | {folded(word): rank for word, rank in RANK_WORDS.items()}
_PLURALS = (
    {folded(word): rank for word, rank in PLURAL_WORDS.items()}
    | {word + ("es" if rank is Rank.SIX else "s"): rank for word, rank in _ENGLISH.items()}
    | {"azes": Rank.ACE}
)
_RANKS = (
    RANK_SINGULARS
    | _PLURALS
    | {f"{code}s": rank for code, rank in RANK_CODES.items()}
    | {code * 2: rank for code, rank in RANK_CODES.items()}
)
_SUITS = {name: suit for suit in Suit for name in (suit.name.lower(), SUIT_NAMES[suit])}
_LINKS = re.compile(
    r"d[eoa]|e|com|sobre|ate|ao|o|uma?|alt[oa]|chei[oa]s?|of|and|with|over|to|an|high|full|s"
)

_RANK, _ONE, _MANY = (f"(?:{'|'.join(words)})" for words in (_RANKS, RANK_SINGULARS, _PLURALS))
_PAIR = f"(?:(?:um |a )?(?:par|pair)(?: de| of)?|dois|duas|two|2) (?P<second>{_RANK})"
_AND = "(?:(?:e|com|and|with) )?"
_HIGH = f"(?P<first>{_ONE}) (?:alt[oa]|high)"
_STRAIGHT_FLUSH = "straight ?flush|sequencia (?:de cor|de naipe|d[eo] mesmo naipe)"

# How a label opens, with any ranks that the name implies. The first that fits is read.
_OPENINGS: tuple[tuple[str, Category, tuple[Rank, ...]], ...] = (
    (
        "royal(?: straight| street)?(?: ?flush)?|(?:straight )?flush (?:royal|real)|sequencia real",
        Category.ROYAL_FLUSH,
        (),
    ),
    ("steel wheel", Category.STRAIGHT_FLUSH, (Rank.FIVE,)),
    (f"(?:{_HIGH} )?(?:{_STRAIGHT_FLUSH})", Category.STRAIGHT_FLUSH, ()),
    (f"(?:quatro|four|4) (?P<first>{_MANY})", Category.FOUR_OF_A_KIND, ()),
    ("quadra|(?:four|4) of a kind|quads?|four|poker|poquer", Category.FOUR_OF_A_KIND, ()),
    ("full ?house|full hand|full boat|fullan|full|barco|boat", Category.FULL_HOUSE, ()),
    (f"(?P<first>{_RANK}) (?:chei[oa]s?|full)", Category.FULL_HOUSE, ()),
    (
        f"(?:trinca(?: de)?|trio de|tres|three|3) (?P<first>{_RANK}) {_AND}{_PAIR}",
        Category.FULL_HOUSE,
        (),
    ),
    ("trinca (?:e|com) (?:um )?par", Category.FULL_HOUSE, ()),
    (f"(?:{_HIGH} )?(?:flush|cor)", Category.FLUSH, ()),
    ("wheel|roda|bicycle|bike", Category.STRAIGHT, (Rank.FIVE,)),
    ("broadway", Category.STRAIGHT, (Rank.ACE,)),
    (f"(?:{_HIGH} )?(?:sequencia|seguida|straight)", Category.STRAIGHT, ()),
    ("trinca|trio|(?:three|3) of a kind|trips|set", Category.THREE_OF_A_KIND, ()),
    ("mao do (?:homem )?morto|dead man ?s hand", Category.TWO_PAIR, (Rank.ACE, Rank.EIGHT)),
    ("(?:dois|2) pares|(?:two|2) ?pairs?", Category.TWO_PAIR, ()),
    (f"(?P<first>{_RANK}) (?:por cima|up)", Category.TWO_PAIR, ()),
    (f"(?:par de )?(?P<first>{_MANY}) (?:e|and) (?P<second>{_MANY})", Category.TWO_PAIR, ()),
    (
        f"(?:par de|pair of|dois|duas|two|2) (?P<first>{_RANK}) {_AND}{_PAIR}",
        Category.TWO_PAIR,
        (),
    ),
    (f"par(?:es)? de (?P<first>{_RANK}) e de (?P<second>{_RANK})", Category.TWO_PAIR, ()),
    (f"(?:tres|three|3) (?P<first>{_MANY})", Category.THREE_OF_A_KIND, ()),
    (f"(?:dois|duas|two|2) (?P<first>{_MANY})", Category.ONE_PAIR, ()),
    ("(?:one ?|1 )?(?:par|pair)", Category.ONE_PAIR, ()),
    (f"carta (?:mais )?alta|high ?card|nada|nothing|{_HIGH}", Category.HIGH_CARD, ()),
)
_OPENING_PATTERNS = [
    (re.compile(f"(?:(?:uma?|an?) )??(?:{names})(?: (?P<rest>.*))?"), category, ranks)
    for names, category, ranks in _OPENINGS
]
_LISTED_CARDS = re.compile(r"(?:\b(?:10|[2-9tjqka])[shdcepo]\b ?){3,}")
_KICKER = re.compile(rf"\bkickers? (?:de )?({_RANK})\b|\b({_ONE}) (?:de )?kicker$")
_RUNS = (Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.STRAIGHT)
_SUITED = (Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH, Category.FLUSH)


@dataclass(frozen=True, slots=True)
class Label:
    """All that a name says of a hand. It may be what no hand is: "full de reis com reis"."""

    category: Category
    #: The ranks that name the hand, as `PokerHand.ranks` starts: (K, 4) for "reis e quatros".
    ranks: tuple[Rank, ...] = ()
    kickers: tuple[Rank, ...] = ()
    suit: Suit | None = None
    #: One of two pairs, not said to be the higher: "dois pares com quatros".
    either_pair: Rank | None = None
    #: False if words that say nothing of the hand were passed over: "flush no river".
    whole: bool = True

    def fits(self, hand: PokerHand) -> bool:
        """Tell whether all that the label says is true of the hand's best five cards."""
        # Many programs have no category for the best straight flush.
        royal = (self.category, hand.category) == (Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)
        naming = naming_ranks(self.category)
        return (
            (hand.category is self.category or royal)
            and hand.ranks[: len(self.ranks)] == self.ranks
            and all(kicker in hand.ranks[naming:] for kicker in self.kickers)
            and self.either_pair in (None, *hand.ranks[:naming])
            and (self.suit is None or hand.best_five[0].suit is self.suit)
        )


@lru_cache(maxsize=1024)
def read_label(text: str) -> Label | None:
    """Read a hand's name, in Portuguese or English. None if the text names no made hand."""
    words = " ".join(re.findall(r"[^\W_]+", folded(text[:_LONGEST])))
    for pattern, category, implied in _OPENING_PATTERNS:
        if match := pattern.fullmatch(words):
            said = (match.groupdict().get(name) for name in ("first", "second"))
            ranks = [*implied, *(_RANKS[word] for word in said if word)]
            return _read_rest(category, ranks, match["rest"] or "")
    return None


def naming_ranks(category: Category) -> int:
    """How many of a hand's deciding ranks its name says. The rest are kickers."""
    return 2 if category in (Category.TWO_PAIR, Category.FULL_HOUSE) else 1


def _read_rest(category: Category, ranks: list[Rank], rest: str) -> Label | None:
    """Read what follows a label's opening, which gave `category` and `ranks`."""
    if rest.startswith("draw"):
        return None
    again = read_label(rest)
    if again and again.category is category and not ranks:
        return again
    if again and again.category is category and again.ranks:
        agree = set(ranks) <= set(again.ranks) and ranks[0] is again.ranks[0]
        return again if agree else None
    kickers = tuple(_RANKS[after or before] for after, before in _KICKER.findall(rest))
    words = _LISTED_CARDS.sub("", _KICKER.sub("", rest)).split()
    opened, suit, whole = bool(ranks), None, True
    for at, word in enumerate(words):
        if _LINKS.fullmatch(word) or _is_preposition(words, at, category):
            continue
        if word in _RANKS:
            ranks.append(_RANKS[word])
        elif word in _SUITS and category in _SUITED:
            suit = _SUITS[word]
        else:
            whole = False
            break
    if category is Category.TWO_PAIR and len(ranks) == 1 and not opened:
        return Label(category, (), kickers, either_pair=ranks[0], whole=whole)
    label = _with_ranks(category, ranks)
    return replace(label, kickers=label.kickers + kickers, suit=suit, whole=whole)


def _is_preposition(words: list[str], at: int, category: Category) -> bool:
    """Tell the "a" of "5 a 9" and "até a dama" from an ace."""
    if words[at] != "a" or not 0 < at < len(words) - 1 or words[at + 1] not in _RANKS:
        return False
    listed = all(word in _RANKS for word in words) and len(words) >= HAND_SIZE
    between_ends = category in _RUNS and words[at - 1] in _RANKS and not listed
    return between_ends or words[at - 1] in ("ate", "com", "with")


def _with_ranks(category: Category, ranks: list[Rank]) -> Label:
    """Order the ranks as a hand does. A run is given by its top, both its ends or all five."""
    if category in _RUNS:
        for run in STRAIGHTS:
            if set(ranks) in ({run[0], run[-1]}, set(run)):
                return Label(category, run[:1])
        return Label(category, tuple(ranks))
    naming = naming_ranks(category)
    if len(ranks) == HAND_SIZE:
        ranks = sorted(set(ranks), key=lambda rank: (ranks.count(rank), rank), reverse=True)
    elif len(ranks) > naming:
        ranks = list(dict.fromkeys(ranks))
    named = sorted(ranks[:naming], reverse=True) if category is Category.TWO_PAIR else ranks
    return Label(category, tuple(named[:naming]), tuple(ranks[naming:]))
