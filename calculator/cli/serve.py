"""`naipe serve`: reads its options, opens the port and hands it to the workers."""

import errno
import ipaddress
import os
import signal
import socket
import sys
from typing import NoReturn

import click

from calculator.cli.base import FatalError, PortugueseCommand
from calculator.questions.spelling import API

DEFAULT_WORKERS = 4
MAX_WORKERS = 64
_BIND_FAILURES = {
    errno.EADDRINUSE: "A porta {port} já está em uso. Use outra: naipe serve --port P",
    errno.EACCES: "Não há permissão para usar a porta {port}. Use outra: naipe serve --port P",
}


@click.command(cls=PortugueseCommand)
@click.option("--host", default="127.0.0.1", metavar="H", help="Endereço (padrão: 127.0.0.1).")
@click.option("--port", default="8000", metavar="P", help="Porta (padrão: 8000; 0 escolhe uma).")
@click.option(
    "--workers",
    default="",
    metavar="N",
    help=f"Quantos processos atendem (padrão: um por núcleo, até {DEFAULT_WORKERS}).",
)
def serve(host: str, port: str, workers: str) -> None:
    """Prepara o que faltar e serve o site."""
    from calculator.serving.environment import StartError
    from calculator.serving.startup import prepare
    from calculator.serving.supervisor import supervise

    count = _worker_count(workers)
    signal.signal(signal.SIGTERM, _stop)
    with _listen(host, port) as listener:
        try:
            environment = prepare()
        except StartError as error:
            raise FatalError(str(error)) from None
        address, number = listener.getsockname()[:2]
        shown = f"[{address}]" if ":" in address else address
        extra_hosts = []
        if ipaddress.ip_address(address).is_loopback:
            extra_hosts.append(shown)
        elif not environment.public_url:
            # Opened to a home network, where nobody knows beforehand what name will be typed.
            extra_hosts.append("*")
        elif environment.https and not environment.trusted_proxies:
            raise FatalError(
                "Com https e --host aberto à rede, informe o endereço do proxy em "
                "NAIPE_TRUSTED_PROXY. Sem isso, todos os visitantes dividiriam um só limite."
            )
        ready = f"Naipe no ar em http://{shown}:{number}/ (Ctrl+C encerra)"
        supervise(listener, count, extra_hosts, lambda: click.echo(ready))


def _worker_count(text: str) -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    count = API.whole_number(text) if text else min(cores or 1, DEFAULT_WORKERS)
    if not count or count > MAX_WORKERS:
        raise FatalError(f"--workers deve ser um número de 1 a {MAX_WORKERS}.")
    return count


def _listen(host: str, port: str) -> socket.socket:
    if API.whole_number(port) not in range(2**16):
        raise FatalError("A porta deve ser um número de 0 a 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), int(port)), family=family, backlog=1024)
    except (OSError, TypeError, ValueError) as error:
        fallback = "Não foi possível usar o endereço {host}. Use outro: naipe serve --host H"
        message = _BIND_FAILURES.get(getattr(error, "errno", 0), fallback)
        raise FatalError(message.format(host=host, port=port)) from None


def _stop(*_: object) -> NoReturn:
    raise SystemExit(0)
