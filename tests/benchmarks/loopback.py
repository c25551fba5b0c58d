"""Times requests to a running server over one kept-alive loopback connection."""

import statistics
from http.client import HTTPConnection

from tests.benchmarks.measure import seconds

BROWSER = {"Accept-Encoding": "gzip"}
HTMX = BROWSER | {"HX-Request": "true"}


class Client:
    def __init__(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=120)

    def request(self, method, path, body=None, headers=BROWSER):
        """The response, with its body as sent in `.body`."""
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        response.body = response.read()
        return response

    def get(self, path, headers=BROWSER):
        response = self.request("GET", path, headers=headers)
        assert response.status == 200, (path, response.status)
        return response

    def beside_healthz(self, job, runs):
        """The median times of `job` and of /healthz, taken in turn so that noise hits both."""
        pairs = [(seconds(job), seconds(lambda: self.get("/healthz"))) for _ in range(runs)]
        return tuple(statistics.median(times) for times in zip(*pairs, strict=True))
