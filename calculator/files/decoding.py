"""Bytes to numbered lines, in one pass and without seeking.

A byte-order mark names the encoding. Without one, UTF-8 and Windows-1252 agree until the first
line that is not ASCII, so that line decides, however late it comes.
"""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO, Any

from calculator.files.notes import Notes, Remark
from calculator.files.records import MAX_ROW_LENGTH, Flaw
from calculator.files.refusals import not_a_table

#: Its number, its text ending in "\n" if it had any line end, and what is wrong with it.
Line = tuple[int, str, Flaw | None]

# UTF-32 goes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SIGNATURES = {
    b"%PDF": "um PDF",
    b"\x89PNG": "uma imagem",
    b"\xff\xd8\xff": "uma imagem",
    b"GIF8": "uma imagem",
    b"\x1f\x8b": "um pacote compactado",
    b"\xd0\xcf\x11\xe0": "uma planilha antiga (xls) ou protegida por senha",
    b"{\\rtf": "um documento de texto formatado (RTF)",
}
_MARKUP = re.compile(r"""\s*(?:<[?!a-zA-Z]|(?:\[\s*)?\{\s*"[^"]*"\s*:)""")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]")


class _Rejoined(io.RawIOBase):
    """A stream with the bytes already read from it put back. Closing it leaves the stream open."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401
        chunk = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(chunk)] = chunk
        return len(chunk)


class Decoder:
    """The lines of `head` followed by `rest`. Refuses at once what is plainly not a text table."""

    def __init__(self, head: bytes, rest: IO[bytes], notes: Notes) -> None:
        mark = next(filter(head.startswith, _MARKS), b"")
        self._codec = _MARKS.get(mark) or _unmarked_utf16(head)
        head = head.removeprefix(mark)
        _refuse_other_formats(head, self._codec or "cp1252")
        self._wide = self._codec not in (None, "utf-8")
        self._notes = notes
        self._text = io.TextIOWrapper(
            io.BufferedReader(_Rejoined(head, rest)),
            self._codec or "utf-8",
            "replace" if self._wide else "surrogateescape",
        )

    @property
    def encoding(self) -> str:
        """As far as has been read."""
        if self._codec == "cp1252":
            return "Windows-1252"
        return (self._codec or "utf-8")[:6].upper()

    def lines(self) -> Iterator[Line]:
        number = 0
        while text := self._text.readline(MAX_ROW_LENGTH + 1):
            number += 1
            if len(text) > MAX_ROW_LENGTH and not text.endswith("\n"):
                while (more := self._text.readline(MAX_ROW_LENGTH)) and not more.endswith("\n"):
                    pass
                yield number, _UNDECODED.sub("\ufffd", text[:MAX_ROW_LENGTH]), Flaw.ROW_TOO_LONG
            elif text.isascii():
                yield number, text, None
            else:
                yield number, *self._settle(number, text)

    def _settle(self, number: int, text: str) -> tuple[str, Flaw | None]:
        if self._wide:
            return text, Flaw.WRONG_ENCODING if "\ufffd" in text else None
        if not _UNDECODED.search(text):
            self._codec = self._codec or "utf-8"
            if self._codec == "cp1252":
                self._notes.add(Remark.MIXED_ENCODING, number)
            return text, None
        self._codec = self._codec or "cp1252"
        text = text.encode(errors="surrogateescape").decode(self._codec, "replace")
        return text, Flaw.WRONG_ENCODING if "\ufffd" in text else None


def _unmarked_utf16(head: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 5 and min(even, odd) <= len(head) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _refuse_other_formats(head: bytes, codec: str) -> None:
    if signature := next(filter(head.startswith, _SIGNATURES), None):
        raise not_a_table(_SIGNATURES[signature])
    text = head.decode(codec, "replace")
    if len(_CONTROL.findall(text)) > 2 + len(text) / 25:
        raise not_a_table("de dados binários, e não de texto")
    if _MARKUP.match(text):
        raise not_a_table("HTML, XML ou JSON")
