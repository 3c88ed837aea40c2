"""A stand-in for an OpenAI-compatible server, on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REWORDED = "A virus is a tiny set of genes in a protein coat, and it copies itself only inside a living cell."


def completion(*texts):
    return json.dumps(
        {"choices": [{"message": {"role": "assistant", "content": each}} for each in texts]}
    ).encode()


class MockEndpoint:
    """It holds each answer back while `open` is clear."""

    def __init__(self):
        self.body, self.status, self.headers, self.requests = completion(REWORDED), 200, {}, []
        self.open = threading.Event()
        self.open.set()
        mock = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"])).decode()
                mock.requests.append((self.path, dict(self.headers), body))
                mock.open.wait()
                with contextlib.suppress(OSError):  # The client has given up.
                    self.send_response(mock.status)
                    for name, value in mock.headers.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(mock.body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()


def config_for(folder, url, model="mock", **more):
    lines = [f"{name} = {json.dumps(value)}" for name, value in ({"url": url, "model": model} | more).items()]
    path = folder / "foresay.toml"
    path.write_text("\n".join(['sources = ["generative"]', "[endpoint]", *lines]))
    return path
