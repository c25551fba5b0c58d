"""Serves the site: prepares it once, then runs the workers that share its socket."""

import gc
import socket
import threading
from collections.abc import Callable
from functools import partial
from importlib import import_module

from django.conf import settings

from calculator.build import release_fingerprint
from calculator.serving.jobs import heap, running
from calculator.serving.rate import Accounts, shared_accounts
from calculator.serving.server import GRACE_SECONDS, Server
from calculator.serving.startup import prepare
from calculator.serving.workers import Workers


def supervise(
    listener: socket.socket, count: int, extra_hosts: list[str], announce: Callable[[], None]
) -> None:
    """Run `count` workers, in a process that `prepare` has set up, until a signal comes."""
    heap.keep_small()
    # What is loaded now, and left alone by the collector, forked workers hold only once.
    import_module(settings.ROOT_URLCONF)
    release_fingerprint()
    gc.freeze()
    workers = Workers(partial(_work, listener, extra_hosts, shared_accounts()), count)
    try:
        announce()
        workers.supervise()
    finally:
        # Refused at once, a proxy tries its next server.
        listener.close()
        workers.stop(GRACE_SECONDS + 5)


def _work(
    listener: socket.socket, extra_hosts: list[str], accounts: Accounts, stopping: threading.Event
) -> None:
    if not settings.configured:
        prepare()
    settings.ALLOWED_HOSTS += extra_hosts
    settings.NAIPE_SHARED_ACCOUNTS = accounts
    from calculator.wsgi import application

    server = Server(application, listener)
    running.start("games.blackjack")
    try:
        server.run(stopping)
    finally:
        running.stop()
