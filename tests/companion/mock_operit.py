"""Operit's web chat and the inbox of the C# WheatStook's server.py, on a free loopback port."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "operit-secret"
BRIDGE_TOKEN = "bridge-secret"
CHAT = "农场 1"
BASE = "/api/web/chats/%E5%86%9C%E5%9C%BA%201"


class MockOperit(ThreadingHTTPServer):
    """Like the real one, it gives up its answer when the stream is closed before the end.

    `ending` is how a stream ends: "done", "slow start" (an error, with the answer only in history), "error" or
    "cut". While `gate` is clear, the model is still thinking.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.changed = threading.Condition()
        self.gate = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.heard, self.finished, self.cancelled, self.inbox = [], [], [], []
        self.history = [{"id": "old", "sender": "assistant", "content_raw": "An old answer."}]
        self.reply, self.ending = "你好呀！", "done"
        self.gate.set()

    def settings(self):
        """The keys of config.json that point the mod here."""
        return {
            "forwardToOperitChat": True,
            "forwardReadOperitReply": True,
            "operitWebUrl": self.url + "/",
            "operitWebChatId": CHAT,
            "operitWebToken": TOKEN,
        }

    def record(self, where, what):
        with self.changed:
            where.append(what)
            self.changed.notify_all()

    def wait_for(self, condition):
        with self.changed:
            assert self.changed.wait_for(condition, 30), f"Operit heard {self.heard}, the bridge {self.inbox}"

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def do_GET(self):
        if self.admitted("/messages"):
            self.answer(200, {"messages": self.server.history[-24:], "has_more_before": False})

    def do_POST(self):
        if "Content-Length" not in self.headers:
            return self.answer(400, {"error": "A chunked body is not supported"})
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/ingame-in":
            if self.headers["x-token"] != BRIDGE_TOKEN:
                return self.answer(401, {"ok": False})
            self.server.record(self.server.inbox, body)
            return self.answer(200, {"ok": True})
        if self.admitted("/messages/stream"):
            assert body.keys() == {"message", "attachment_ids", "return_tool_status"}
            self.stream(body["message"])
        return None

    def admitted(self, route):
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.answer(401, {"error": "Unauthorized"})
        elif self.path != BASE + route:
            self.answer(404, {"error": "Chat not found"})
        else:
            return True
        return False

    def answer(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def stream(self, text):
        server = self.server
        self.close_connection = True
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream; charset=utf-8")
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()
        self.event("start")
        self.event("user_message", message={"id": "u", "sender": "user", "content_raw": text, "content_blocks": None})
        server.record(server.heard, text)
        while not select.select([self.connection], [], [], 0.03)[0]:
            if server.gate.is_set():
                return self.conclude(text)
        return server.record(server.cancelled, text)

    def conclude(self, text):
        server = self.server
        thinking = "<think>Hm.</think>"
        message = {
            "id": f"a{len(server.history)}",
            "sender": "assistant",
            "content_raw": f'{thinking}{server.reply}<status type="complete"/>',
            "content_blocks": [{"kind": "xml", "content": thinking}, {"kind": "text", "content": server.reply}],
        }
        if server.ending in ("done", "slow start"):
            server.history.append(message)
        if server.ending == "done":
            self.event("assistant_delta", message=message, delta=server.reply)
            self.event("assistant_done", message=message)
        elif server.ending != "cut":
            self.event("error", error=f"No response for {TOKEN}")
        server.record(server.finished, text)
        if server.ending != "cut":
            self.wfile.write(b"0\r\n\r\n")

    def event(self, name, **fields):
        data = {"event": name, "chat_id": CHAT, "message": None, "delta": None, "error": None} | fields
        text = f"event: {name}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n".encode()
        # Two chunks, so that a character may be split between them.
        for chunk in (text[: len(text) // 2], text[len(text) // 2 :]):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
