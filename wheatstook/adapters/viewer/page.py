"""The page, with its style and scripts inlined. It holds nothing of the game, so it needs no token."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from starlette.responses import HTMLResponse, Response

PATHS = ("/view", "/view/")


def response() -> Response:
    html, policy = _assembled()
    return HTMLResponse(html, headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"})


@cache
def _assembled() -> tuple[str, str]:
    html, style, art, view = (
        Path(__file__).with_name(name).read_text(encoding="utf-8")
        for name in ("page.html", "style.css", "art.js", "view.js")
    )
    script = art + view
    # Only these two blocks may run, the page can talk only to the mod, and no other site can frame its stop button.
    policy = (
        f"default-src 'none'; script-src {_source(script)}; style-src {_source(style)}; "
        "connect-src 'self'; img-src data:; frame-ancestors 'none'"
    )
    return html.format(style=style, script=script), policy


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
