"""A file sent to the server or given to a command: its parameters, limits and refusals."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from calculator.questions.params import Option, OptionChoice, Param
from calculator.questions.problems import Code, Problem, RefusedError
from calculator.questions.reader import Reader
from calculator.serving import jobs
from calculator.serving.jobs import Args, Result
from calculator.serving.refusals import no_room

FILE = Param("file", "arquivo", "Arquivo", "O arquivo a ler.")
MAX_UPLOAD = 10 * 2**20
DEADLINE_SECONDS = 90
#: An upload or a reply that is larger waits in the temporary folder.
IN_MEMORY_BYTES = 2**19


def format_option(*names: str) -> Option[str]:
    """Build the option that chooses among these formats, of which the first is the default."""
    return Option(
        "format",
        "formato",
        "Formato",
        "json traz o resumo e as linhas; jsonl, só as linhas, uma por linha; csv, as colunas "
        "originais e o resultado, para abrir no Excel.",
        tuple(OptionChoice(name, name, name) for name in names),
        names[0],
    )


def file_refusal(code: Code, message: str) -> RefusedError:
    return RefusedError([Problem(code, message, FILE.name)], title="Não deu para ler o arquivo")


def too_large() -> RefusedError:
    message = (
        f"O arquivo é grande demais: o limite é de {MAX_UPLOAD // 2**20} MB. Divida-o em partes ou "
        "use um comando, que não tem esse limite: naipe check ou, para históricos, naipe history."
    )
    problem = Problem(Code.FILE_TOO_LARGE, message, FILE.name)
    return RefusedError([problem], 413, "Arquivo grande demais")


def check_size(size: int) -> None:
    if size > MAX_UPLOAD:
        raise too_large()


def file_job(function: Callable[[*Args], Result], *args: *Args) -> Result:
    """Run the work on a whole file as a long job."""
    return jobs.run(function, *args, deadline=DEADLINE_SECONDS, long=True)


def require_one_file(reader: Reader, count: int) -> None:
    if count == 0:
        reader.refuse(
            FILE, Code.MISSING_FILE, f"Falta o arquivo, no campo {reader.spelling.mention(FILE)}."
        )
    elif count > 1:
        reader.refuse(FILE, Code.INVALID_OPTION, "Envie um arquivo de cada vez.")


@contextmanager
def refusing_full_disk() -> Iterator[None]:
    """Turn a temporary folder that is full or cannot be written in into a 503."""
    try:
        yield
    except OSError as error:
        raise no_room(error) from error


class WaitingUpload:
    """A client's file. It waits for its turn unread, and reaches the job process as bytes."""

    def __init__(self, file: IO[bytes]) -> None:
        check_size(file.seek(0, os.SEEK_END))
        self._file = file

    def read_bytes(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    def __reduce__(self) -> tuple[object, ...]:
        return WaitingUpload, (io.BytesIO(self.read_bytes()),)
