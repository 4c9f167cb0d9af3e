"""A real HTTP proxy on loopback, which fails the API's calls as it is told to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

NOT_PASSED_ON = {
    "accept-encoding",
    "connection",
    "content-encoding",
    "content-length",
    "date",
    "host",
    "transfer-encoding",
}


class Proxy(ThreadingHTTPServer):
    """Stands in for the server behind it. While `fault` is set, each call under /v1 meets it:

    drop      the call is carried out, and the connection closed with no answer
    504       it is carried out, and answered with a gateway's page
    502       it is not carried out, and answered with a gateway's page
    sign-in   it is not carried out, and answered 200 with a network's sign-in page
    hang      it is held until `mend`, and only then carried out

    A stream of events that is already open is cut in place of its next event.

    While `is_mute`, streams stay open and bring nothing. To cheat, set `change_body` or
    `change_answer` to a function that changes a move's JSON, or any answer's, in place.
    """

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.http = server.http
        self.fault = None
        self.failed = []
        self.is_mute = False
        self.change_body = self.change_answer = None
        self.mended = threading.Event()

    def mend(self):
        self.fault = None
        self.mended.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.mend()
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = self.server.fault if self.path.startswith("/v1/") else None
        if body and self.server.change_body:
            body = _changed(body, self.server.change_body)
        if fault:
            self.server.failed.append(self.headers.get("Idempotency-Key"))
        if fault == "hang":
            self.server.mended.wait()
        # The browser may have given up on this call, and a test may be over.
        with suppress(ConnectionError, httpx.TransportError):
            if fault in ("502", "sign-in"):
                return self._page(502 if fault == "502" else 200)
            with self.server.http.stream(
                self.command, self.path, headers=_passed_on(self.headers), content=body
            ) as answer:
                if fault == "504":
                    self._page(504)
                elif fault != "drop":
                    if self.path.startswith("/web/"):
                        # Relaying them all at each reload would take much of a test's time.
                        answer.headers["Cache-Control"] = "max-age=3600"
                    self._start(answer.status_code, _passed_on(answer.headers))
                    self._pass_on(answer)
        return None

    do_GET = do_POST = do_PATCH = do_DELETE = relay  # noqa: N815

    def log_message(self, *_):
        pass

    def _pass_on(self, answer):
        proxy, is_stream = self.server, "/stream" in self.path
        if proxy.change_answer and answer.headers.get("Content-Type") == "application/json":
            self.wfile.write(_changed(answer.read(), proxy.change_answer))
            return
        for chunk in answer.iter_bytes():
            if is_stream and proxy.fault:
                break
            if not (is_stream and proxy.is_mute):
                self.wfile.write(chunk)

    def _start(self, status, headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def _page(self, status):
        self._start(status, {"Content-Type": "text/html"})
        self.wfile.write(b"<h1>This is not the API</h1>")


def _changed(text, change):
    value = json.loads(text)
    change(value)
    return json.dumps(value).encode()


def _passed_on(headers):
    return {name: text for name, text in headers.items() if name.lower() not in NOT_PASSED_ON}
