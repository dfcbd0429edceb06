"""An invited friend plays through a real proxy with TLS."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.tour import GOLDS, GREENS
from tests.support.browser import HOST_NAME, PHONE, Room, button, confirm, lock, on_transport
from tests.support.programs import needs

CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {{
        protocols h1 h2
    }}
}}
https://{name}:{port} {{
    tls internal
    {block}
    reverse_proxy 127.0.0.1:{target}
}}
"""
# As a strict tunnel might: no sockets, and nothing without the cookie that its own sign-in has set.
NO_SOCKETS = """respond /t/*/socket 403
    @stranger not header Cookie *signed-in*
    respond @stranger 401"""


@contextmanager
def proxy(folder, target, block):
    (caddy,) = needs("caddy")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "Caddyfile").write_text(CADDYFILE.format(name=HOST_NAME, port=port, target=target, block=block))
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(
        [caddy, "run"], cwd=folder, env=os.environ | home, stderr=subprocess.PIPE
    ) as process:
        try:
            assert any(b"certificate obtained" in line for line in process.stderr)
            yield f"https://{HOST_NAME}:{port}"
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("transport", "block"), [("socket", ""), ("http", NO_SOCKETS)], ids=["socket", "http"]
)
def test_an_invited_friend_is_approved_and_plays_a_game_over_tls(room, tmp_path, transport, block):
    host, code = room.new_table()
    at_table = room.join(code, "Ann")
    with ExitStack() as stack:
        away = Room(room.browser, room.server)
        away.url = stack.enter_context(proxy(tmp_path, room.server.port, block))
        stack.callback(away.close)

        button(host, "Invite a friend at home").click()
        host.get_by_label("The laptop's address from outside").fill(away.url)
        button(host, "Make the link").click()
        host.evaluate("document.addEventListener('copy', () => window.copied = String(getSelection()))")
        button(host, "Copy the link").click()
        link = host.evaluate("copied").strip()
        assert link == f"{away.url}/t/{code}"
        expect(host.locator("#approval")).to_have_attribute("aria-pressed", "true")

        friend = away.device(PHONE | {"ignore_https_errors": True})
        friend.context.add_cookies([{"name": "signed-in", "value": "yes", "url": away.url}])
        friend.goto(link)
        friend.get_by_label("Your name").fill("Bo")
        button(friend, "Ask to join").click()
        tag = friend.locator("#asking .code").inner_text()
        dialog = host.locator("dialog[open]")
        expect(dialog).to_contain_text(f"Phone {tag} asks to join as Bo")
        button(dialog, "Approve").click()
        button(host, "Close").click()
        expect(friend.get_by_text("Waiting for the host to start")).to_be_visible()
        on_transport(friend, transport)
        assert [cookie["secure"] for cookie in friend.context.cookies() if cookie["httpOnly"]] == [True, True]

        host.get_by_role("button").filter(has=host.get_by_text("Closed", exact=True)).click()
        button(host, "Start the game").click()
        lock(at_table, GREENS)
        lock(friend, GOLDS)
        friend.get_by_role("button", name="(Green) won").click()
        confirm(friend)
        for page in (friend, at_table, host):
            expect(page.locator("#prompt")).to_contain_text("wins")
        on_transport(friend, transport)
    assert away.faults == []
