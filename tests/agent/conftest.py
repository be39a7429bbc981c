import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wheatstook.agent.endpoint import Endpoint


class ScriptedModel(ThreadingHTTPServer):
    """A chat completions endpoint on loopback that gives prepared replies, and finishes when they run out."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.endpoint = Endpoint("scripted", self.url, "sk-secret")
        self.requests = []
        self.replies = queue.SimpleQueue()
        self.released = threading.Event()

    def says(self, text):
        self.replies.put((200, self.completion({"content": text})))

    def calls(self, name, arguments=None):
        self.replies.put((200, self.call(name, arguments or {})))

    def fails(self, status, body=None):
        self.replies.put((status, body or {"error": {"message": "scripted"}}))

    def hangs(self):
        self.replies.put((None, None))

    def call(self, name, arguments):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        function = {"name": name, "arguments": text}
        return self.completion({"tool_calls": [{"id": "call", "type": "function", "function": function}]})

    @staticmethod
    def completion(message):
        return {"choices": [{"message": {"role": "assistant", **message}}], "usage": {"total_tokens": 100}}

    def last_told(self, request=-1):
        return self.requests[request]["messages"][-1]["content"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        model = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        model.requests.append(request | {"authorization": self.headers["Authorization"]})
        finish = (200, model.call("finish", {"achieved": True, "summary": "All done."}))
        status, body = finish if model.replies.empty() else model.replies.get()
        if status is None:
            model.released.wait(30)
            return
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def model():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()
