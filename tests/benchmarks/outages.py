"""How long after the laptop's return a phone shows a move made at that moment, in each browser.

unshare --net python -m tests.benchmarks.outages [SECONDS ...]

It drops packets with nftables, so it runs as root and only in a network namespace of its own.
"""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.api import Table
from tests.support.browser import Room, chromium
from tests.support.engines import firefox, webkit
from tests.support.server import Server

NOTE_NAMES = """window.seen = {};
const name = () => document.querySelector("h1").textContent;
document.addEventListener("gamenight:pushed", () => (seen[name()] ??= Date.now()));"""


@contextmanager
def stopped(server):
    """Connections are refused."""
    server.kill()
    yield
    server.start()


@contextmanager
def out_of_reach(server):
    """Packets vanish, as when the Wi-Fi is down or the laptop is asleep."""
    drop = f"tcp dport {server.port} drop; tcp sport {server.port} drop"
    rules = f"table inet outage {{ chain input {{ type filter hook input priority 0; {drop}; }}; }}"
    subprocess.run(["nft", rules], check=True)
    yield
    subprocess.run(["nft", "delete table inet outage"], check=True)


def seconds_until_seen(run, name, back):
    while not (seen := run(f"return seen['{name}']")) and time.time() < back + 120:
        time.sleep(0.25)
    return f"{seen / 1000 - back:.2f} s" if seen else "never"


def main(lengths):
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("Run this under `unshare --net`.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server = stack.enter_context(Server(folder))
        player = Table.started(server).green
        page = Room(stack.enter_context(chromium()), server).phone_of(player)
        browsers = {"Chromium": lambda script: page.evaluate(f"() => {{ {script} }}")}
        for title, start in (("Firefox", firefox), ("WebKit", webkit)):
            engine = stack.enter_context(start(folder))
            engine.sit(player)
            browsers[title] = engine.run
        for run in browsers.values():
            run(NOTE_NAMES)
        print("| Outage |", " | ".join(browsers), "|")
        for outage in (stopped, out_of_reach):
            for length in lengths:
                time.sleep(5)
                with outage(server):
                    time.sleep(length)
                back, name = time.time(), f"{outage.__name__} {length}"
                player.do("rename_seat", name=name)
                times = [seconds_until_seen(run, name, back) for run in browsers.values()]
                print(f"| {name} s |", " | ".join(times), "|", flush=True)


if __name__ == "__main__":
    main([float(length) for length in sys.argv[1:]] or [0.5, 3, 12, 24, 45, 163])
