"""Text to cards, without guessing.

A text is accepted only when the whole of it has exactly one reading. Otherwise
`NotationError` lists every `Fault`, in input order.
"""

from games.notation.alphabet import Notation
from games.notation.faults import Fault, FaultCode, NotationError
from games.notation.reader import parse

__all__ = ["Fault", "FaultCode", "Notation", "NotationError", "parse"]
