"""Shows why the built app stopped to somebody who double-clicked it, for as long as it takes to read."""

import html
import sys
import threading
import traceback
import webbrowser
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_BROWSER_SECONDS = 120
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
  body {{ max-width: 42rem; margin: 14vh auto; padding: 0 1rem; font: 1.125rem/1.5 system-ui; }}
  html {{ background: #15100d; color: #f3e9d8; }}
  p {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
</style>
<h1>{title}</h1>
<p>{failure}</p>
</html>
"""


def _(message: str) -> str:
    """The failure may be that Game Night cannot be imported, and then English must do."""
    with suppress(Exception):
        from gamenight.engine.messages import Message
        from gamenight.hosting.terminal import for_terminal

        return for_terminal(Message.of(message))
    return message


def crash_report() -> str:
    """Of the exception that is being handled."""
    details = traceback.format_exc()
    return _("Game Night has a fault. These details are for its makers:") + "\n\n" + details


def show(failure: str) -> None:
    print(failure, file=sys.stderr)
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            input("\n" + _("Press Enter to close this window."))
    else:
        _show_in_the_browser(failure)


def _show_in_the_browser(failure: str) -> None:
    """Served and not saved, since the disk may be the fault and a confined browser may open no file."""
    seen, title = threading.Event(), _("Game Night could not start")
    page = _PAGE.format(title=html.escape(title), failure=html.escape(failure))

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.encode(errors="replace"))
            seen.set()

        def log_message(self, format: str, *args: object) -> None:
            """The failure stays the last thing said."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if webbrowser.open(f"http://127.0.0.1:{server.server_port}/"):
            seen.wait(_BROWSER_SECONDS)
        server.shutdown()
