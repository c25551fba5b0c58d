"""What is said to a client past a limit, or whose work the server could not do."""

import errno

from calculator.portuguese.numbers import counted
from calculator.questions.problems import Code, Problem, ProblemError, RefusedError

#: Enough for each of a class of 40 behind one address to send a file, fix it and download it.
UPLOADS_A_MINUTE = 240
_RETRY_SECONDS = 5
_RETRY = f"Tente de novo em {_RETRY_SECONDS} segundos."


class UnavailableError(ProblemError):
    """The server gave up on a request, through no fault in its input.

    It is no `RefusedError`, so it passes through forms and views to `RefusalMiddleware`.
    """


def rate_limited(cause: str, wait: int) -> RefusedError:
    message = f"{cause} Tente de novo em {counted(wait, 'segundo')}."
    return RefusedError([Problem(Code.RATE_LIMITED, message)], 429, "Pedidos demais", wait)


def malformed(status: int) -> RefusedError:
    message = "O pedido é longo demais ou não segue o protocolo HTTP."
    return RefusedError([Problem(Code.BAD_REQUEST, message)], status, "Pedido inválido")


def busy() -> UnavailableError:
    return _gave_up(429, Code.BUSY, f"O servidor está ocupado com outros pedidos. {_RETRY}")


def too_slow() -> UnavailableError:
    message = (
        f"O pedido demorou demais e foi interrompido. {_RETRY} "
        "Se acontecer outra vez, divida-o em partes menores."
    )
    return _gave_up(503, Code.TIMED_OUT, message)


def interrupted() -> UnavailableError:
    return _gave_up(503, Code.INTERRUPTED, f"O cálculo foi interrompido. {_RETRY}")


def no_room(error: OSError) -> UnavailableError:
    """Word a failure to write a temporary file."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = "O servidor está sem espaço em disco para receber o arquivo."
    else:
        cause = "O servidor não consegue gravar na pasta temporária, por onde o arquivo passa."
    message = f"{cause} Tente de novo mais tarde ou avise quem cuida do site."
    return UnavailableError([Problem(Code.DISK_FULL, message)], 503, "Servidor sem espaço", 60)


def tables_down(message: str) -> UnavailableError:
    problem = Problem(Code.UNAVAILABLE, message)
    return UnavailableError([problem], 503, "As mesas estão fora do ar", retry_after=30)


def _gave_up(status: int, code: Code, message: str) -> UnavailableError:
    return UnavailableError([Problem(code, message)], status, "Servidor ocupado", _RETRY_SECONDS)
