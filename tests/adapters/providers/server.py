"""A loopback server that answers from a script, in the dialect of the path that is asked for."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from attrs import field, frozen

from tests.adapters.providers.wire import Says, dialect_of

HANG, DROP = object(), object()


@frozen
class Raw:
    """An answer given as it stands: bytes, or anything else as JSON."""

    body: object
    status: int = 200
    headers: dict = field(factory=dict)


@frozen
class Seen:
    path: str
    headers: dict
    content: bytes

    @property
    def body(self):
        return json.loads(self.content)

    @property
    def transcript(self):
        return dialect_of(self.path).transcript(self.body)

    @property
    def tools(self):
        return dialect_of(self.path).tools(self.body)


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.seen = []
        self.responses_only = False
        """Turns Chat Completions away unrecorded, as OpenAI does for its newest models."""
        self.closing = threading.Event()
        self._script = []

    def will(self, *steps):
        """Each is `Says`, `Raw`, `HANG`, `DROP`, or a function from a request to one of them. The last one repeats."""
        self._script = list(steps)

    def step_for(self, seen):
        if self.responses_only and seen.path.endswith("/chat/completions"):
            return Raw({"error": {"message": "This model is only supported in v1/responses."}}, 404)
        self.seen.append(seen)
        step = self._script.pop(0) if len(self._script) > 1 else self._script[0]
        step = step(seen) if callable(step) else step
        return Raw(dialect_of(seen.path).answer(step)) if isinstance(step, Says) else step


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        step = self.server.step_for(Seen(self.path, headers, self.rfile.read(int(headers["content-length"]))))
        if step is HANG:
            self.server.closing.wait()
        if step is HANG or step is DROP:
            return
        content = step.body if isinstance(step.body, bytes) else json.dumps(step.body).encode()
        self.send_response(step.status)
        for name, value in (
            {"Content-Type": "application/json", "Content-Length": len(content)} | step.headers
        ).items():
            self.send_header(name, value)
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
