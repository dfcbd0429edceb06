"""Chromium as a host's laptop, phones and a TV, over plain http on a made-up host name."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from gamenight.web.cookies import seat_cookie
from scripts.programs import find_chromium
from tests.support.contexts import Contexts
from tests.support.server import ROOT

HOST_NAME = "gamenight.test"
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
TV = {"viewport": {"width": 1920, "height": 1080}}

AT_REST = "() => !document.querySelector('.starting, [data-settling], [data-busy]')"
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { background: none } body, dialog, ::backdrop, [popover] { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""

NO_HINTS = "if (location.pathname.startsWith('/t/')) localStorage.setItem('no-hints', 'yes')"
# The TV's big moments go by at once, or else stay for as long as `show.big_moment` holds one.
SHOW_TIMER = """{
    const later = setTimeout;
    window.setTimeout = (work, delay, ...more) => {
        if (work.name !== "showNext") return later(work, delay, ...more);
        return later(() => window.isShowHeld || work(), IS_SHOWN ? delay : 0);
    };
}"""

LOOPBACK_ONLY = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
FLAGS = [
    *LOOPBACK_ONLY,
    "--disable-gpu",
    # No page lives long enough to repay JavaScript's optimising compilers.
    "--js-flags=--max-opt=1",
    # A context's pages share one process, which `contexts.py` keeps for the next test.
    "--process-per-site",
    # This list replaces Playwright's, so it starts with those of Playwright's that touch a headless page.
    "--disable-features=AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,ThirdPartyStoragePartitioning,"
    # Each of these starts a process, a compositor or a thread's task that a test has no use for.
    "AudioServiceOutOfProcess,BackgroundResourceFetch,RenderDocument,SpareRendererForSitePerProcess",
]
# A page is styled, laid out and tapped as ever, but there is memory to fill in only a few of its pixels.
FEW_PIXELS = "--force-gpu-mem-available-mb=1"

expect.set_options(timeout=20_000)


def launch(playwright, for_screenshots=True):
    flags = FLAGS if for_screenshots else [*FLAGS, FEW_PIXELS]
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


@contextmanager
def chromium():
    """For benchmarks, which must run a page as a user's browser does."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=[*LOOPBACK_ONLY, "--disable-gpu"]
        )
        yield browser
        browser.close()


class Room:
    """Each device has its own cookies. Script errors, CSP violations and outside requests are collected."""

    def __init__(self, browser, server, lender=None):
        self.browser, self.server = browser, server
        self.lender = lender or Contexts(browser, HOST_NAME, most_kept=0)
        self.url = f"http://{HOST_NAME}:{server.port}"
        self.contexts = []
        self.faults = []
        self.motion = "reduce"
        """Drawing animations with no graphics card takes a fifth of a browser's time."""
        self.painted = True
        """An unpainted page is laid out and tapped as ever."""
        self.hints = False
        self.show = False
        """Whether the TV's big moments take their time."""

    def first_scripts(self, kind):
        yield SHOW_TIMER.replace("IS_SHOWN", str(self.show).lower())
        if not self.hints:
            yield NO_HINTS
        if not self.painted:
            yield UNPAINTED

    def device(self, kind, path=None):
        context = self.lender.lend(
            {"color_scheme": "dark", **kind, "reduced_motion": self.motion},
            list(self.first_scripts(kind)),
            lambda url: url.startswith((self.url, "data:")) or self.faults.append(url),
        )
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text)
        )
        if path:
            page.goto(self.url + path)
        return page

    def laptop(self):
        return self.device(LAPTOP, f"/?key={self.server.key}")

    def new_table(self, title="Draco Magi"):
        """The dashboard of a new table, and its code."""
        host = self.laptop()
        host.locator(".boxes").get_by_role("button", name=title).click()
        host.wait_for_url("**/host")
        return host, host.url.split("/")[-2]

    def join(self, code, name):
        phone = self.device(PHONE, f"/t/{code}")
        phone.get_by_label("Your name").fill(name)
        phone.get_by_role("button", name="Take a seat").click()
        expect(phone.get_by_text("Waiting for the host to start")).to_be_visible()
        return phone

    def seated(self, player):
        """A phone, on no page yet, with the cookie of a seat that was taken through the API."""
        phone, name = self.device(PHONE), seat_cookie(player.table.code)
        phone.context.add_cookies([{"name": name, "value": player.token, "url": self.url}])
        return phone

    def phone_of(self, player):
        phone = self.seated(player)
        phone.goto(f"{self.url}/t/{player.table.code}")
        return phone

    def close(self):
        while self.contexts:
            self.lender.take_back(self.contexts.pop())


_answered = set()


def _is_a_new_command(request):
    return "/commands" in request.url and request.post_data not in _answered


class Night:
    """Browsers at one table, which `table` reads through the API."""

    @property
    def view(self):
        return self.table.public.view

    def tap(self, target, scroll="auto"):
        """One tap, and the wait for the laptop's answer to it. A page may meanwhile repeat an earlier one."""
        with target.page.expect_request(_is_a_new_command) as sent:
            target.click(scroll=scroll)
        _answered.add(sent.value.post_data)
        answer = sent.value.response()
        assert answer.ok, answer.text()

    def taps(self, *targets):
        """Each must be in sight without scrolling, and the last sends a command. Returns how many it took."""
        for target in targets:
            expect(target).to_be_in_viewport(ratio=0.95)
            # While a control is guarded, Playwright would scroll it about between its tries.
            self.tap(target, scroll="none") if target is targets[-1] else target.click(scroll="none")
        return len(targets)


class Screens(Night):
    """The dashboard, a TV and these players' phones, at a table that was set up through the API."""

    def __init__(self, room, table, phones=(), tv=True):
        self.table = table
        self.host = room.device(LAPTOP, f"/t/{table.code}/host?key={room.server.key}")
        self.tv = tv and room.device(TV, f"/t/{table.code}/tv")
        self.phones = [room.phone_of(player) for player in phones]

    def settled(self, waits_for):
        """Every screen has the news, and any animation is skipped."""
        for page in filter(None, [*self.phones, self.host, self.tv]):
            expect(page.locator(f"#live {waits_for}").first).to_be_attached()
            page.keyboard.press("Shift")


def on_transport(page, transport):
    expect(page.locator("body")).to_have_attribute("data-transport", transport)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def opened(page, opener, name):
    """A stop of the tour, inside a sheet."""
    opener.click()
    expect(page.locator("dialog[open] .sheet-body :is(button, summary):visible").first).to_be_visible()
    yield name, page
    page.keyboard.press("Escape")


class DraftNight:
    """A host, two phones and a TV at a started table of Draco Magi."""

    def __init__(self, room, *options, names=("Ann", "Bo")):
        self.host, self.code = room.new_table()
        self.tv = room.device(TV, f"/t/{self.code}/tv")
        self.phones = [room.join(self.code, name) for name in names]
        for option in options:
            button = self.host.get_by_role("button").filter(has=self.host.get_by_text(option, exact=True))
            button.click()
            expect(button).to_have_attribute("aria-pressed", "true")

    def start(self):
        self.host.get_by_role("button", name="Start the game").click()
        for phone in self.phones:
            expect(phone.locator("#versus")).to_be_visible()
        self.green, self.gold = sorted(
            self.phones, key=lambda phone: not phone.locator("#top .pill.green").count()
        )
        return self


def tap_dragon(page, dragon):
    page.locator(f'.dragons input[value="{dragon}"]').click()


def pick(page, dragon):
    tap_dragon(page, dragon)
    page.get_by_role("button", name=f"Pick {dragon.replace('-', ' ')}").click()


def lock(phone, dragons):
    for dragon in dragons:
        tap_dragon(phone, dragon)
    phone.get_by_role("button", name="Lock my").click()


def confirm(page):
    page.locator("#confirm-yes").click()


def accessibility_faults(page, target_sizes=True, contrast=True):
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    options = {"runOnly": rules, "preload": False, "resultTypes": ["violations"], "selectors": False}
    options["rules"] = {"color-contrast": {"enabled": contrast}, "target-size": {"enabled": target_sizes}}
    faults = []
    for fault in _axe(page, options):
        nodes = fault["nodes"]
        is_contrast = fault["id"] == "color-contrast"
        faults += (
            _by_colours(nodes) if is_contrast else [f"{fault['id']}: {node['html'][:120]}" for node in nodes]
        )
    return faults


def contrast_faults(page):
    options = {
        "runOnly": ["color-contrast"],
        "preload": False,
        "resultTypes": ["violations"],
        "selectors": False,
    }
    return _by_colours([node for fault in _axe(page, options) for node in fault["nodes"]])


def _by_colours(nodes):
    said = "color-contrast: {fgColor} on {bgColor} is {contrastRatio}"
    by_colours = {said.format(**node["any"][0]["data"]): node["html"][:90] for node in nodes}
    return [f"{colours} in {html}" for colours, html in by_colours.items()]


def _axe(page, options):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "tests/browser/vendor/axe-core/axe.min.js").read_text("utf-8") + ";0")
    return page.evaluate("async options => (await axe.run(options)).violations", options)
