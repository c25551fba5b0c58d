"""A table that cannot reach its rounds says so in a few seconds, and holds up nothing else."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import DataError, Error, IntegrityError, connections, transaction

from calculator.serving.refusals import tables_down
from calculator.serving.startup import first_line, migrate_if_owed, migration_owed

logger = logging.getLogger(__name__)


_DEADLINE_SECONDS = 3
_DATABASE_DOWN = (
    "Não foi possível acessar as suas fichas agora. O que você já jogou continua guardado, "
    "e as calculadoras e o glossário seguem funcionando. Tente de novo em instantes."
)


class Gate:
    """Limits to so many `places` the threads that can be stuck on a database.

    A request that waits for a place holds a thread too, and one that is turned away at once would
    fail under ordinary load. So requests wait for as long as others keep leaving. Once nobody has
    left for `patience` seconds, or one has failed, the gate closes: it lets in one request at a
    time, until one succeeds.
    """

    def __init__(self, places: int, patience: float) -> None:
        self.closed = False
        self._places, self._patience = places, patience
        self._inside = 0
        self._someone_left = threading.Condition()

    def enter(self) -> None:
        """Take a place, waiting for one if need be. Raises `UnavailableError`."""
        with self._someone_left:
            while self._inside >= self._places and not self.closed:
                if not self._someone_left.wait(self._patience):
                    logger.warning("Mesas fora do ar: o banco de dados demora a responder.")
                    self.closed = True
                    self._someone_left.notify_all()
            if self.closed and self._inside:
                raise tables_down(_DATABASE_DOWN)
            self._inside += 1

    def leave(self, *, answered: bool) -> None:
        """Give the place back, saying whether the database answered."""
        with self._someone_left:
            self._inside -= 1
            self.closed = not answered
            self._someone_left.notify_all()


_gate = Gate(places=max(1, settings.NAIPE_THREADS // 2), patience=1.5)
_migrating = threading.Lock()


@contextmanager
def database_access() -> Iterator[None]:
    """Run a few queries in a place at the gate and under a deadline. All of a table's do.

    Raises `UnavailableError` when the database does not answer.
    """
    _gate.enter()
    answered = True
    try:
        if migration_owed.is_set():
            with _migrating:
                migrate_if_owed()
        with _deadline():
            if _gate.closed:
                # A locked SQLite still answers reads, which must not pass for its being back.
                with transaction.atomic():
                    pass
            yield
    except (DataError, IntegrityError):
        raise  # The database is well, and has caught a fault of ours.
    except Error as error:
        answered = False
        logger.warning("Mesas fora do ar: %s", first_line(error))
        raise tables_down(_DATABASE_DOWN) from None
    finally:
        _gate.leave(answered=answered)


@contextmanager
def _deadline() -> Iterator[None]:
    """Cut a PostgreSQL connection that keeps a request waiting. SQLite has its own timeout.

    A server that is paused enforces no timeout, and its host still acknowledges every packet.
    """
    database = connections["default"]
    if database.vendor != "postgresql":
        yield
        return
    done = threading.Event()

    def watch() -> None:
        # Django replaces a connection that fails its health check, and the new one may stall too.
        while not done.wait(_DEADLINE_SECONDS):
            if (connection := database.connection) is not None:
                with (
                    suppress(OSError, Error),  # it is closed already
                    database.wrap_database_errors,
                    socket.socket(fileno=socket.dup(connection.fileno())) as stalled,
                ):
                    stalled.shutdown(socket.SHUT_RDWR)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
