"""`naipe serve`: waitress, set up for the open internet."""

import errno
import ipaddress
import os
import signal
import socket
from typing import NoReturn

import click

from calculator.cli.base import Command, FatalError

_BIND_FAILURES = {
    errno.EADDRINUSE: "A porta {port} já está em uso. Use outra: naipe serve --port P",
    errno.EACCES: "Não há permissão para usar a porta {port}. Use outra: naipe serve --port P",
}


@click.command(cls=Command)
@click.option("--host", default="127.0.0.1", metavar="H", help="Endereço (padrão: 127.0.0.1).")
@click.option("--port", default="8000", metavar="P", help="Porta (padrão: 8000; 0 escolhe uma).")
def serve(host: str, port: str) -> None:
    """Prepara o que faltar e serve o site."""
    # Requests already run in parallel; more threads inside NumPy would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from django.conf import settings

    from calculator.cli.server import create_server
    from calculator.environment import StartError
    from calculator.startup import prepare

    signal.signal(signal.SIGTERM, _stop)
    with _listen(host, port) as listener:
        try:
            environment = prepare()
        except StartError as error:
            raise FatalError(str(error)) from None
        address, number = listener.getsockname()[:2]
        shown = f"[{address}]" if ":" in address else address
        if ipaddress.ip_address(address).is_loopback:
            settings.ALLOWED_HOSTS.append(shown)
        elif not environment.public_url:
            # Opened to a home network, where nobody knows beforehand what name will be typed.
            settings.ALLOWED_HOSTS.append("*")
        server = create_server(listener, https=environment.https)
        click.echo(f"Naipe no ar em http://{shown}:{number}/ (Ctrl+C encerra)")
        server.run()


def _listen(host: str, port: str) -> socket.socket:
    if not (port.isascii() and port.isdigit() and len(port) <= 5 and int(port) <= 65535):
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
