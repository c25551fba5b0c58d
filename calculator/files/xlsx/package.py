"""The zip archive of a workbook, and its XML parts as streams of events."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, NoReturn
from xml.parsers import expat

from calculator.files import refusals

_CHUNK = 64 * 1024
_MOST_MEMBERS = 10_000
_MEMBER_MARK = b"PK\x01\x02"
_LARGEST_WHOLE_PART = 512 * 1024
# No program writes XML near these bounds. Past them, the parser's own memory would grow.
_DEEPEST = 64
_MOST_NAMES = 2000
_LONGEST_TAG = 512 * 1024


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Turns whatever zipfile, expat and openpyxl raise over a broken file into one refusal."""
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        ArithmeticError,
        AttributeError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        SyntaxError,
        TypeError,
        ValueError,
    ) as error:
        raise refusals.damaged_workbook() from error


class Reader:
    """Receives the elements of a part. Names come without their namespace prefix."""

    def start(self, name: str, attributes: dict[str, str]) -> None:
        """An element opens."""

    def text(self, text: str) -> None:
        """Some or all of the text between two tags."""

    def end(self, name: str) -> None:
        """An element closes."""


class Package(zipfile.ZipFile):
    """zipfile never gives more of a member than its stated size, so the sizes can be trusted."""

    def __init__(self, stream: IO[bytes], limit: int) -> None:
        self.fp = None
        stream.seek(0)
        chunks = iter(partial(stream.read, _CHUNK), b"")
        if sum(chunk.count(_MEMBER_MARK) for chunk in chunks) > _MOST_MEMBERS:
            raise refusals.too_intricate()
        super().__init__(stream)
        if sum(member.file_size for member in self.filelist) > limit:
            raise refusals.too_large_unpacked(limit)
        methods = {member.compress_type for member in self.filelist}
        if methods - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise refusals.damaged_workbook()

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        """How openpyxl takes a part, to build all of it in memory."""
        with self.open(name) as part:
            content = part.read(_LARGEST_WHOLE_PART + 1)
        if len(content) > _LARGEST_WHOLE_PART:
            raise refusals.too_intricate()
        return content

    def feed(self, path: str, reader: Reader) -> Iterator[None]:
        """Passes a part to `reader`, pausing after each chunk."""
        names: dict[str, str] = {}
        depth = fed = 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            reader.start(name.rpartition(":")[2] if ":" in name else name, attributes)

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            reader.end(name.rpartition(":")[2] if ":" in name else name)

        parser = expat.ParserCreate(intern=names)
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_entities
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = reader.text
        with self.open(path) as part:
            while chunk := part.read(_CHUNK):
                parser.Parse(chunk)
                fed += len(chunk)
                pending = fed - parser.CurrentByteIndex
                if depth > _DEEPEST or len(names) > _MOST_NAMES or pending > _LONGEST_TAG:
                    raise refusals.damaged_workbook()
                yield
        parser.Parse(b"", True)
        yield

    def feed_whole(self, path: str, reader: Reader) -> None:
        for _ in self.feed(path, reader):
            pass


def _refuse_entities(*_: object) -> NoReturn:
    """Entities can only be declared in a document type, which no workbook has."""
    raise refusals.damaged_workbook()
