"""WebKit and Firefox, driven by Selenium over plain http on an origin that is not secure.

Every program is named by its path, so Selenium never starts its manager, which downloads and reports.
"""

import os
import re
import shutil
import subprocess
import warnings
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException, WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from gamenight.resources import STATIC
from gamenight.web.cookies import seat_cookie
from tests.support.browser import AT_REST, HOST_NAME
from tests.support.forked import ServerWithDiceRace
from tests.support.programs import needs

# Neither browser's window goes much narrower.
PHONE, LAPTOP = (500, 760), (1280, 720)

QUIET_FIREFOX = {
    "network.dns.localDomains": HOST_NAME,
    # No other name resolves, which stops whatever the rest of these miss.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    # Spare processes only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "ui.prefersReducedMotion": 1,
}
FIND = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && !each.disabled)
    .find((each) => `${each.ariaLabel ?? ""} ${each.textContent}`.replace(/\\s+/g, " ").includes(words));"""

COLLECTOR = b"""{
    const before = () => JSON.parse(localStorage.faults ?? "[]");
    const note = (fault) => (localStorage.faults = JSON.stringify([...before(), fault]));
    addEventListener("error", (event) => note(`${event.message} in ${event.filename}`));
    addEventListener("unhandledrejection", (event) => note(`Unhandled: ${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => note(`CSP: ${event.violatedDirective}`));
}
"""


class WatchedServer(ServerWithDiceRace):
    """Its copy of each page's first script begins with a collector of faults.

    WebKit's driver can neither read the console nor run a script before the page's own.
    """

    def start(self):
        static = shutil.copytree(STATIC, self.folder / "static", dirs_exist_ok=True)
        first = static / "vendor/htmx/htmx.min.js"
        first.write_bytes(COLLECTOR + first.read_bytes())
        return super().start()


def at_home_in(folder):
    """An environment in which a browser keeps its files here, and has no proxy."""
    kept = {name: value for name, value in os.environ.items() if not re.search("^XDG_|_proxy$", name, re.I)}
    return kept | {"HOME": str(folder), "NO_AT_BRIDGE": "1"}


@contextmanager
def virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    driver_path, xvfb = needs("WebKitWebDriver", "Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with virtual_screen(xvfb) as display:
        env = at_home_in(folder) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=env)
        # Selenium's driver for WebKit calls Selenium in a way that Selenium has deprecated.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            # It cannot be taught a host name. This is loopback too, but does not count as secure.
            yield Engine(driver, "[::ffff:7f00:1]")


@contextmanager
def firefox(folder):
    driver_path, binary = needs("geckodriver", "firefox" if shutil.which("firefox") else "firefox-esr")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_path, env=at_home_in(folder))) as driver:
        yield Engine(driver, HOST_NAME, has_fingers=True)


class Engine:
    """One window, for a `WatchedServer`."""

    def __init__(self, driver, host, has_fingers=False):
        self.driver, self.host, self.has_fingers = driver, host, has_fingers

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what=""):
        # A page that is being replaced answers with errors.
        wait = WebDriverWait(self.driver, 30, 0.05, [WebDriverException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(
                f"{what}\n{self.faults()}\n{self.run('return document.body.innerText')}"
            ) from None

    def faults(self):
        """Every script error and CSP violation since this was last asked."""
        return self.run(
            "const all = localStorage.faults; delete localStorage.faults; return JSON.parse(all ?? '[]')"
        )

    def visit(self, server, path, size=PHONE):
        self.driver.set_window_size(*size)
        self.driver.get(f"http://{self.host}:{server.port}{path}")
        assert self.run("return isSecureContext") is False

    def sit(self, player, size=PHONE):
        """For a seat that was taken through the API."""
        server, code = player.table.server, player.table.code
        self.visit(server, "/credits", size)
        self.run("document.cookie = arguments[0]", f"{seat_cookie(code)}={player.token}; path=/")
        self.visit(server, f"/t/{code}", size)

    def sees(self, selector, words=""):
        return self.until(lambda: self.run(FIND, selector, words), f"No {selector} says “{words}”.")

    def misses(self, selector):
        self.until(lambda: not self.run(FIND, selector, ""), f"{selector} is still there.")

    def at_rest(self):
        self.until(lambda: self.run(f"return ({AT_REST})()"), "The controls do not settle.")

    def tap(self, selector, words=""):
        """Once the control takes taps."""
        while True:
            control = self.sees(selector, words)
            try:
                self.run("arguments[0].scrollIntoView({block: 'nearest'})", control)
                if not self.run("return arguments[0].closest('.starting, [data-settling]')", control):
                    return control.click()
            except StaleElementReferenceException:
                continue
            self.at_rest()

    def press(self, words):
        self.tap("button:not(.undo *)", words)

    def spread_fingers(self, element):
        actions = ActionBuilder(self.driver, duration=0)
        for way in (-1, 1):
            finger = actions.add_pointer_input("touch", f"finger {way}")
            finger.create_pointer_move(0, 20 * way, 0, element)
            finger.create_pointer_down(button=0)
            finger.create_pointer_move(100, 45 * way, 0, element)
            finger.create_pointer_up(0)
        actions.perform()

    def type(self, selector, text):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)
