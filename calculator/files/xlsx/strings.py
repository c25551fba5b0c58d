"""A workbook's shared strings, kept in temporary files: there may be millions."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from openpyxl.utils.escape import unescape

from calculator.files.records import MAX_ROW_LENGTH
from calculator.files.xlsx.package import Reader

_OFFSET = struct.Struct("<Q")
_SPAN = struct.Struct("<QQ")


class TextReader(Reader):
    """Gathers the text of one string or cell, without its phonetic guide."""

    def __init__(self) -> None:
        self.gathering = False
        self.phonetic = False
        self._gathered = ""

    def text(self, text: str) -> None:
        # Whatever is cut off here leaves its row over the limit, and so reported.
        if self.gathering and not self.phonetic and len(self._gathered) <= MAX_ROW_LENGTH:
            self._gathered += text

    def take(self) -> str:
        text, self._gathered = self._gathered, ""
        if "_x" in text and len(text) <= MAX_ROW_LENGTH:
            halves = unescape(text).encode("utf-16", "surrogatepass")
            return halves.decode("utf-16", "replace")
        return text


class SharedStrings(TextReader):
    """Fed once, then looked up. `offsets` holds where each string of `texts` starts."""

    def __init__(self, texts: IO[bytes], offsets: IO[bytes]) -> None:
        super().__init__()
        self._texts, self._offsets = texts, offsets
        self._count = self._size = 0
        offsets.write(_OFFSET.pack(0))

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self.gathering = name == "t"
        self.phonetic |= name == "rPh"

    def end(self, name: str) -> None:
        self.gathering = False
        if name == "rPh":
            self.phonetic = False
        elif name == "si":
            self._size += self._texts.write(self.take().encode())
            self._offsets.write(_OFFSET.pack(self._size))
            self._count += 1

    def __getitem__(self, index: int) -> str:
        if not 0 <= index < self._count:
            raise IndexError(index)
        self._offsets.seek(index * _OFFSET.size)
        start, end = _SPAN.unpack(self._offsets.read(_SPAN.size))
        self._texts.seek(start)
        return self._texts.read(end - start).decode()


@contextmanager
def shared_strings() -> Iterator[SharedStrings]:
    with TemporaryFile() as texts, TemporaryFile() as offsets:
        yield SharedStrings(texts, offsets)
