import os
import socket
import sys
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from gamenight.hosting import CannotStart, data_folder, second_start
from gamenight.testing.server import HOST_KEY
from tests.support.double_click import DoubleClicked, until


def test_two_quick_double_clicks_with_port_8000_busy_open_one_server_twice(tmp_path):
    server = DoubleClicked(tmp_path)
    with ExitStack() as stack:
        held = None  # Unless another program has it already, which may let go at any time.
        with suppress(OSError):
            held = stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        clicks = [stack.enter_context(server.click()) for _ in range(2)]
        stack.callback(lambda: [click.kill() for click in clicks])
        first, second = server.opened(2)
        assert (first["link"], "Quit" in first["page"], "Quit" in second["page"]) == (
            second["link"],
            True,
            True,
        )
        assert not (held and ":8000/" in first["link"])
        until(lambda: {click.poll() for click in clicks} == {0, None})


def test_a_second_start_that_asks_for_another_port_is_refused(server):
    with ExitStack() as stack, pytest.raises(CannotStart, match="already running"):
        second_start.occupy_or_open(stack, server.data, server.port - 1)


def test_only_the_ticket_gets_the_host_link(server):
    for headers in ({}, {"X-Gamenight-Ticket": "a guess"}):
        answer = server.request("GET", "/running", headers=headers)
        assert (answer.status_code, HOST_KEY in answer.text) == (401, False)


def test_a_program_on_the_port_that_a_crash_left_noted_gets_no_key_and_no_visit(tmp_path, monkeypatch):
    heard, opened = [], []

    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(f"{self.path} {self.headers}")
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"<h1>Another program</h1>")

    monkeypatch.setattr(second_start, "PATIENCE_SECONDS", -1)
    monkeypatch.setattr(second_start.webbrowser, "open", opened.append)
    with HTTPServer(("127.0.0.1", 0), Other) as other, data_folder.occupied(tmp_path), ExitStack() as stack:
        threading.Thread(target=other.handle_request, daemon=True).start()
        key = data_folder.host_key(tmp_path)
        second_start.Note(host="127.0.0.1", port=other.server_port, ticket="stale").leave(tmp_path)
        with pytest.raises(CannotStart, match="already running"):
            second_start.occupy_or_open(stack, tmp_path, None)
    assert (len(heard), key in heard[0], opened) == (1, False, [])


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_in_a_terminal_an_error_waits_for_enter(tmp_path):
    keyboard, terminal = os.openpty()
    server = DoubleClicked(tmp_path, rate_limits="now and then")
    with server.click(stdin=terminal) as process:
        try:
            said = b""
            while b"Press Enter" not in said:
                said += (more := process.stdout.read1())
                assert more, said
            assert (b"Bad setting" in said, process.poll()) == (True, None)
            os.write(keyboard, b"\n")
            assert process.wait(60) == 1
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)
