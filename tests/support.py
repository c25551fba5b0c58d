"""Small helpers that tests of every layer share."""

import json
from pathlib import Path

from games import Card

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def cards(codes):
    """Cards from canonical codes separated by spaces, without going through the parser."""
    return tuple(Card.from_code(code) for code in codes.split())


def reference(name):
    """The cases of one reference file."""
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
