"""What Naipe changes in how waitress treats one connection.

waitress documents no hook for any of this, so these classes extend its own, and its version is
held to the series that they were tested with.
"""

import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NoReturn, Self

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.utilities import Error

from calculator.questions.problems import RefusedError
from calculator.questions.replies import refusal_json
from calculator.serving.refusals import malformed, no_room
from calculator.serving.uploads import too_large


class _WordedError(Error):
    """What waitress refuses before Django sees it, in the API's format."""

    def __init__(self, refusal: RefusedError) -> None:
        self.refusal = refusal
        self.code = refusal.status

    def to_response(self, ident: str | None = None) -> tuple[str, list[tuple[str, str]], Any]:
        status = HTTPStatus(self.refusal.status)
        headers = {"Content-Type": "application/problem+json"} | self.refusal.headers
        return (
            f"{status} {status.phrase}",
            list(headers.items()),
            refusal_json(self.refusal).encode(),
        )


class _LostBody:
    """Stands in for a body that found no room. It keeps nothing, and reading it says why."""

    def __init__(self, cause: OSError) -> None:
        self._cause, self._length = cause, 0

    def append(self, data: bytes) -> None:
        self._length += len(data)

    def __len__(self) -> int:
        return self._length

    def getfile(self) -> Self:
        return self

    def read(self, size: int = -1) -> NoReturn:
        raise no_room(self._cause)

    readline = read

    def close(self) -> None:
        pass


class _Parser(HTTPRequestParser):
    body_rcv: Any
    error: Any

    def received(self, data: bytes) -> int:
        try:
            consumed = super().received(data)
        except OSError as error:
            # The rest is still read, since a browser that is cut off while sending shows no reply.
            with suppress(OSError):
                self.body_rcv.buf.close()
            self.body_rcv.buf = _LostBody(error)
            consumed = super().received(data)
        if self.error:
            code = self.error.code
            self.error = _WordedError(too_large() if code == 413 else malformed(code))
        return consumed


class Channel(HTTPChannel):
    parser_class = _Parser
    requests: list[Any]
    #: The next reply is this connection's last.
    closing = False
    _writing = False

    @property
    def is_busy(self) -> bool:
        """Tell whether a request is arriving, being answered, or having its reply sent."""
        return bool(self.request or self.requests or self.total_outbufs_len)

    def close_if_stalled(self) -> None:
        """Drop a client that has stopped reading, which waitress would keep for ever."""
        # To waitress, "writable" is having bytes to send or being due to close, and it does
        # neither until the socket has room.
        if self.writable() and time.time() - self.last_activity > self.adj.channel_timeout:
            self.handle_close()

    def service(self) -> None:
        # Each unread reply may hold a file open, so a client that asks ahead without reading gets
        # only one more. HTTP has it ask for the rest again.
        if self.closing or self.total_outbufs_len:
            self.requests[0].headers["CONNECTION"] = "close"
        super().service()

    def write_soon(self, data: bytes) -> int:
        self._writing = True
        try:
            return super().write_soon(data)
        finally:
            self._writing = False
            if self.total_outbufs_len:
                self.server.pull_trigger()

    def writable(self) -> bool:
        # While a thread sends, the main loop would spin on its lock and starve it of the GIL.
        return not self._writing and super().writable()
