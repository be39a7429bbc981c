"""The page, with its style and scripts inlined. It holds nothing of the game, so it needs no token."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path

from starlette.responses import HTMLResponse, Response

from wheatstook.languages import LANGUAGES

PATHS = ("/view", "/view/")
SCRIPTS = ("words.js", "art.js", "map.js", "panels.js", "connection.js")


def response(host_port: int) -> Response:
    html, policy = _assembled(host_port)
    return HTMLResponse(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


@cache
def _assembled(host_port: int) -> tuple[str, str]:
    html, style, *scripts = (
        Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("page.html", "style.css", *SCRIPTS)
    )
    words = json.dumps({code: sections.get("view", {}) for code, sections in LANGUAGES.items()}).replace("<", "\\u003c")
    script = "\n".join([f"const WORDS = {words};", *scripts])
    # Only these two blocks may run, the page can talk only to the mod, and no other site can frame its stop button.
    policy = (
        f"default-src 'none'; script-src {_source(script)}; style-src {_source(style)}; "
        f"connect-src 'self' *:{host_port}; img-src data:; frame-ancestors 'none'"
    )
    return html.format(style=style, script=script, host_port=host_port), policy


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
