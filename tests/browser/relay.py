"""A second address of a running site, which can be taken away as if its server had stopped."""

import socket
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit


class Address(NamedTuple):
    url: str
    port: int


@contextmanager
def reachable(site):
    """Yields an `Address` of `site`. Afterwards its connections are closed and new ones refused."""
    stopped = Event()

    class Relay(BaseRequestHandler):
        def handle(self):
            with (
                socket.create_connection(("127.0.0.1", urlsplit(site).port)) as upstream,
                suppress(ConnectionError),
            ):
                other = {self.request: upstream, upstream: self.request}
                for end in other:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while not stopped.is_set():
                    for end in select(list(other), [], [], 0.05)[0]:
                        if not (data := end.recv(2**16)):
                            return
                        other[end].sendall(data)

    class Server(ThreadingTCPServer):
        allow_reuse_address = True
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Relay) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            port = server.server_address[1]
            yield Address(f"http://127.0.0.1:{port}", port)
        finally:
            server.shutdown()
            stopped.set()
