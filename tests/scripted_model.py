"""A chat completions endpoint on loopback that gives prepared replies, good and bad."""

import json
import queue
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from wheatstook.agent.endpoint import Endpoint

KEY = "sk-secret"


class ScriptedModel(ThreadingHTTPServer):
    """It calls `finish` when the replies run out."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.endpoint = Endpoint("scripted", self.url, KEY)
        self.settings = {"llmBaseUrl": self.url, "llmModel": "scripted", "llmApiKey": KEY}
        self.requests = []
        self.replies = queue.SimpleQueue()
        self.released = threading.Event()

    def says(self, text):
        self.sends({"content": text})

    def calls(self, name, arguments=None, saying=None):
        self.sends({"content": saying, "tool_calls": [self.call(name, arguments or {})]})

    def sends(self, message):
        self.fails(200, self.completion(message))

    def fails(self, status, body=None, retry_after_ms=1):
        headers = {"Retry-After-Ms": retry_after_ms} if retry_after_ms else {}
        self.replies.put(lambda handler: handler.answer(status, body or {"error": {"message": "scripted"}}, headers))

    def hangs(self):
        self.replies.put(lambda handler: self.released.wait(60))

    def streams(self, deltas, *, ending=({"usage": {"total_tokens": 100}, "choices": []}, "[DONE]")):
        """With no ending, the stream is dropped."""

        def stream(handler):
            handler.begin(200, {"Content-Type": "text/event-stream"})
            for events in (({"choices": [{"delta": delta}]} for delta in deltas), ending):
                for event in events:
                    text = event if isinstance(event, str) else json.dumps(event, ensure_ascii=False)
                    handler.wfile.write(f"data: {text}\n\n".encode())

        self.replies.put(stream)

    @staticmethod
    def call(name, arguments):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        return {"id": "call", "type": "function", "function": {"name": name, "arguments": text}}

    @staticmethod
    def completion(message):
        return {"choices": [{"message": {"role": "assistant", **message}}], "usage": {"total_tokens": 100}}

    def last_told(self, request=-1):
        return self.requests[request]["messages"][-1]["content"]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, {"data": [{"id": "scripted"}, {"id": "larger"}]}, {})

    def do_POST(self):
        model = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if model.replies.empty():
            model.calls("finish", {"achieved": True, "summary": "All done."})
        reply = model.replies.get()
        model.requests.append(request | {"authorization": self.headers["Authorization"], "path": self.path})
        with suppress(ConnectionError):
            reply(self)

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def answer(self, status, body, headers):
        is_text = isinstance(body, str)
        self.begin(status, {"Content-Type": "text/html" if is_text else "application/json", **headers})
        self.wfile.write((body if is_text else json.dumps(body, ensure_ascii=False)).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def scripted_model():
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.released.set()
            server.shutdown()
