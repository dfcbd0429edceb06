"""From a finger leaving a stepper until the new number is painted, on that phone and on another."""

import shutil
import subprocess
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from uuid import uuid4

from playwright.sync_api import sync_playwright

from gamenight.web.cookies import seat_cookie
from scripts.programs import find_chromium
from tests.benchmarks.sides import HERE, node_environment
from tests.support.browser import PHONE
from tests.support.server import ROOT

SLOWDOWN, ROUNDS, TAPS, WARM_UP, PRESS_MS = 4, 4, 14, 2, 70
OWN, GAUGE = "#mine .hero", ":is(.gauge.health, .gauge.wounds)"

# An urgent task that is posted from a frame's callback runs as soon as the page has painted that frame.
WATCH = """(number) => {
    const clock = (time) => performance.timeOrigin + time;
    const shown = () => number.dataset.expected ?? number.firstElementChild.textContent;
    const confirmed = () => (number.dataset.expected ? was.confirmed : shown());
    const was = { shown: shown(), confirmed: shown() };
    window.times = {};
    const note = (name) => scheduler.postTask(() => (times[name] ??= clock(performance.now())), { priority: "user-blocking" });
    addEventListener("pointerup", (event) => (times.tap = clock(event.timeStamp)), true);
    new MutationObserver(() => {
        for (const [name, now] of Object.entries({ shown: shown(), confirmed: confirmed() })) {
            if (now !== was[name]) requestAnimationFrame(() => note(name));
            was[name] = now;
        }
    }).observe(number, { subtree: true, childList: true, characterData: true, attributes: true });
}"""

FOR_THE_PEER = """(gauge) => {
    const page = document.documentElement.cloneNode(true), live = page.querySelector("#live");
    page.querySelector(`${gauge} .amount b`).dataset.number = "";
    for (const [button, by] of [[".less", -1], [".more", 1]]) page.querySelector(`${gauge} ${button}`)?.setAttribute("data-by", by);
    for (const each of page.querySelectorAll("script")) each.remove();
    for (const each of page.querySelectorAll("[data-settling]")) delete each.dataset.settling;
    live.outerHTML = `<div id="live"></div><template>${live.innerHTML}</template><script src="/client.js"></script>`;
    return `<!doctype html>${page.outerHTML}`;
}"""


class Phones:
    """The one that taps and another, each with the selector of the gauge that it shows."""

    def __init__(self, pages, gauges):
        self.pages, self.gauges, self.times = pages, gauges, defaultdict(list)
        for page, gauge in zip(pages, gauges, strict=True):
            page.locator(gauge).scroll_into_view_if_needed()
            page.locator(f"{gauge} .amount").evaluate(WATCH)
        boxes = [pages[0].locator(f"{gauges[0]} {button}").bounding_box() for button in (".less", ".more")]
        self.points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
        self.finger = pages[0].context.new_cdp_session(pages[0])

    @contextmanager
    def slowed(self):
        """A slowed page keeps a core busy even at rest, so only one side's are slowed at a time."""
        sessions = [page.context.new_cdp_session(page) for page in self.pages]
        for session in sessions:
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield
        for session in sessions:
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            session.detach()

    def tap(self, count, luck):
        """The odd milliseconds of the press put each tap elsewhere between two frames."""
        own = self.pages[0]
        self.finger.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [self.points[count % 2]]}
        )
        own.wait_for_timeout(PRESS_MS + luck.uniform(0, 17))
        self.finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        # Long enough for the flash to end.
        own.wait_for_timeout(850)
        mine, others = (page.evaluate("[times, (times = {})][0]") for page in self.pages)
        painted = {"own": mine["shown"], "confirmed": mine["confirmed"], "other": others["shown"]}
        return {name: time - mine["tap"] for name, time in painted.items()}


def our_phones(browser, table):
    pages, (tapper, other) = [], table.players[1:3]
    counter = next(o for o in tapper.read()["offers"] if o["key"].endswith(("-health", "-wounds")))
    assert tapper.send(counter["key"], {"by": 99}).status_code == 200
    for player in (tapper, other):
        context = browser.new_context(**PHONE)
        context.add_cookies(
            [{"name": seat_cookie(table.code), "value": player.token, "url": table.server.url}]
        )
        pages.append(page := context.new_page())
        page.goto(f"{table.server.url}/t/{table.code}", wait_until="networkidle")
    hero = pages[0].locator(OWN).get_attribute("id").removeprefix("mine-")
    return Phones(pages, [f"{OWN} {GAUGE}", f"#others-{hero} {GAUGE}"])


def peers_phones(browser, ours, modules, folder, port):
    site, match, pages = Path(folder, "site"), uuid4().hex, []
    shutil.copytree(ROOT / "static", site / "static")
    accents = ours.pages[0].evaluate("fetch('/static/css/accents.css').then((answer) => answer.text())")
    (site / "static/css/accents.css").write_text(accents)
    bundle = [
        HERE / "peer_client.js",
        "--bundle",
        "--minify",
        f"--outfile={site / 'client.js'}",
        "--log-level=error",
    ]
    subprocess.run(
        [Path(modules, "node_modules/.bin/esbuild"), *bundle], env=node_environment(modules), check=True
    )
    for player, (model, gauge) in enumerate(zip(ours.pages, ours.gauges, strict=True)):
        (site / f"{player}.html").write_text(model.evaluate(FOR_THE_PEER, gauge), "utf-8")
        pages.append(page := browser.new_context(**PHONE).new_page())
        page.goto(f"http://127.0.0.1:{port}/{player}.html?match={match}&player={player}")
        page.locator(gauge).wait_for()
    return Phones(pages, ours.gauges)


def measure(table, released_table, modules, folder, port):
    """For this checkout, the release and the peer: the elements of a phone, and every tap's milliseconds."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--no-proxy-server"])
        sides, luck = [our_phones(browser, each) for each in (table, released_table)], Random(1)
        sides.append(peers_phones(browser, sides[0], modules, folder, port))
        for side in sides * ROUNDS:
            with side.slowed():
                for times in [side.tap(count, luck) for count in range(TAPS)][WARM_UP:]:
                    for name, time in times.items():
                        side.times[name].append(time)
        elements = [side.pages[0].locator("#live *").count() for side in sides]
    return elements, [side.times for side in sides]
