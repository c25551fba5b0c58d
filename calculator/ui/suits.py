"""The four suits as outlines in a 100 × 100 box, for SVG and for the preview images.

A path uses only absolute M, L, C and Z, with every command letter spelt out.
"""

from games import Suit

_STEM = "M47 58 C47 80 42 92 33 99 L67 99 C58 92 53 80 53 58 Z"


def _circle(x: int, y: int, radius: int) -> str:
    r, k = radius, round(radius * 0.5523, 1)  # k: the handle that makes a cubic a quarter circle
    return (
        f"M{x - r} {y} C{x - r} {y + k:g} {x - k:g} {y + r} {x} {y + r} "
        f"C{x + k:g} {y + r} {x + r} {y + k:g} {x + r} {y} "
        f"C{x + r} {y - k:g} {x + k:g} {y - r} {x} {y - r} "
        f"C{x - k:g} {y - r} {x - r} {y - k:g} {x - r} {y} Z"
    )


SUIT_PATHS = {
    Suit.CLUBS: " ".join(
        (
            _circle(50, 24, 22),
            _circle(24, 59, 22),
            _circle(76, 59, 22),
            "M50 30 L28 60 L72 60 Z",
            _STEM,
        )
    ),
    Suit.DIAMONDS: "M50 0 C61 18 75 35 90 50 C75 65 61 82 50 100 C39 82 25 65 10 50 "
    "C25 35 39 18 50 0 Z",
    Suit.HEARTS: "M50 97 C38 77 3 57 3 30 C3 15 14 4 28 4 C39 4 47 11 50 22 C53 11 61 4 72 4 "
    "C86 4 97 15 97 30 C97 57 62 77 50 97 Z",
    Suit.SPADES: "M50 1 C38 20 5 37 5 60 C5 73 15 82 27 82 C38 82 46 76 50 67 C54 76 62 82 73 82 "
    f"C85 82 95 73 95 60 C95 37 62 20 50 1 Z {_STEM}",
}
RED_SUITS = frozenset((Suit.DIAMONDS, Suit.HEARTS))
