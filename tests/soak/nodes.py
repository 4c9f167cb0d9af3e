"""A client of several nodes, which goes on asking until one of them answers."""

import json
import time
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

PATIENCE_SECONDS = 120


class Answer(NamedTuple):
    status: int
    body: dict


class Nodes:
    """For one thread. It uses http.client, since httpx would take more processor than a node."""

    def __init__(self, ports, random):
        self._connections = [HTTPConnection("127.0.0.1", port, timeout=60) for port in ports]
        self._random = random

    def ask(self, method, path, headers, body=None):
        content = None if body is None else json.dumps(body).encode()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            connection = self._random.choice(self._connections)
            try:
                connection.request(method, f"/v1{path}", content, headers)
                response = connection.getresponse()
                answer = Answer(response.status, json.loads(response.read()))
                if answer.status != 503:
                    return answer
            except (OSError, HTTPException):
                connection.close()
            time.sleep(0.02)
        raise TimeoutError(f"No node answered {method} {path} in {PATIENCE_SECONDS} s.")

    def close(self):
        for connection in self._connections:
            connection.close()
