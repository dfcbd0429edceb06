"""Double taps on a copy of a screen, so that the tour that it comes from goes on undisturbed."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from gamenight.tables.tokens import hash_token, new_code
from gamenight.web.cookies import HOST_COOKIE, seat_cookie
from tests.support.browser import PHONE

GAP = 150
# These may take the other controls away, which then need a new copy.
LATE_SORTS = {"question": 1, "command": 2, "a": 3}
COPIED = ("game_table", "moment", "log_line", "frame")
TABLE_CODE = re.compile("/t/([A-Z0-9]{5})")
BUSY = "document.querySelector('.starting, [data-busy]')"

TAKE_NOTES = """() => ["pressed", "acted", "sent"].map((name) => {
    const notes = JSON.parse(sessionStorage.getItem(name) ?? "[]");
    sessionStorage.removeItem(name);
    return notes;
})"""


def copy_of_table(server, code, token):
    """With its history and its requests for seats. Only `token` plus the new code is a token there."""
    copy = new_code()
    with closing(sqlite3.connect(server.data / "gamenight.db", timeout=30)) as db, db:
        for table in COPIED:
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "code"]
            listed = ", ".join(columns)
            db.execute(
                f"INSERT INTO {table} (code, {listed}) SELECT ?, {listed} FROM {table} WHERE code = ?",
                (copy, code),
            )
        sitting = json.loads(
            db.execute("SELECT sitting FROM game_table WHERE code = ?", (copy,)).fetchone()[0]
        )
        for holder in [each for each in sitting["seats"] + sitting["claims"] if each["token_hash"]]:
            is_own = holder["token_hash"] == hash_token(token)
            holder["token_hash"] = hash_token((token if is_own else holder["token_hash"]) + copy)
        db.execute("UPDATE game_table SET sitting = ? WHERE code = ?", (json.dumps(sitting), copy))
    return copy


def makings_of_copy(server, page):
    """All that a copy of this screen is made from, or None if it is no table's."""
    if not (at_table := TABLE_CODE.search(page.url)):
        return None
    with closing(sqlite3.connect(server.data / "gamenight.db", timeout=30)) as db:
        rows = [
            tuple(db.execute(f"SELECT * FROM {table} WHERE code = ?", (at_table[1],))) for table in COPIED
        ]
    box = sorted((path, path.stat().st_mtime_ns) for path in (server.data / "box").rglob("*"))
    cookies = sorted((cookie["name"], cookie["value"]) for cookie in page.context.cookies())
    return page.url, *page.viewport_size.values(), *cookies, *box, *rows


class Met:
    """The kinds of control that have been tried, in a file that all workers add to."""

    def __init__(self, file):
        self.file = file
        file.touch()

    def add(self, where, kind):
        with self.file.open("a", encoding="utf-8") as lines:
            lines.write(f"{where}\t{kind}\n")

    def kinds_in(self, where):
        lines = (line.partition("\t") for line in self.file.read_text("utf-8").splitlines())
        return {kind for place, _, kind in lines if place == where}


class DoubleTapper:
    """At each stop it tries every sort of control, and every kind that no earlier stop has had."""

    def __init__(self, room, met):
        self.room, self.met, self.pages, self.copied = room, met, {}, set()
        self.faults, self.tried, self.missed = [], [], []

    def try_all(self, name, original):
        # A copy opens with no sheet, so stops in the sheets of one screen would repeat the same taps.
        if makings := makings_of_copy(self.room.server, original):
            if makings in self.copied:
                return
            self.copied.add(makings)
        self.name, self.original = name, original
        is_phone = original.viewport_size["width"] < 700
        if is_phone not in self.pages:
            self.pages[is_phone] = page = self.room.device(PHONE if is_phone else {})
            page.context.add_init_script(path=Path(__file__).with_suffix(".js"))
        self.page = self.pages[is_phone]
        self.press = self.page.touchscreen.tap if is_phone else self.page.mouse.click
        self.page.set_viewport_size(original.viewport_size)
        self._open_afresh()
        if is_front_page := self.url == f"{self.room.url}/":
            # The tour needs its server after Quit has been tried.
            self.page.route("**/quit", lambda route: route.fulfill(status=204))
        self._try_each(())
        if is_front_page:
            self.page.unroute("**/quit")

    def _open_afresh(self):
        url, cookies = self.original.url, {c["name"]: c["value"] for c in self.original.context.cookies()}
        kept = {name: value for name, value in cookies.items() if name == HOST_COOKIE}
        if at_table := TABLE_CODE.search(url):
            token = cookies.get(seat_cookie(at_table[1]), "")
            if copy := at_table[1] != "XXXXX" and copy_of_table(self.room.server, at_table[1], token):
                url, kept = (
                    url.replace(at_table[1], copy),
                    kept | ({seat_cookie(copy): token + copy} if token else {}),
                )
        self.page.context.clear_cookies()
        self.page.context.add_cookies(
            [{"name": n, "value": value, "url": self.room.url} for n, value in kept.items()]
        )
        self.page.goto(url)
        self.url = self.page.url
        self._rest()

    def _rest(self):
        self.page.wait_for_function(f"() => !{BUSY}")

    def _dialog(self):
        return self.page.evaluate("[...document.querySelectorAll('dialog[open]')].at(-1)?.id ?? ''")

    def _try_each(self, openers):
        where, sorts, chosen = self._dialog(), set(), []
        kinds, met = self.page.evaluate("kinds()"), self.met.kinds_in(where)
        if openers:
            kinds = [
                kind for kind in kinds if kind.split()[0] in ("command", "question", "button", "stepper")
            ]
        for kind in sorted(kinds, key=lambda kind: kind in met):
            sort = kind.split()[0]
            if kind not in met or (sort not in sorts and (not openers or sort == "command" or "yes" in kind)):
                chosen.append(kind)
                sorts.add(sort)
        for kind in sorted(chosen, key=lambda kind: LATE_SORTS.get(kind.split()[0], 0)):
            if not self._double_tap(openers, kind):
                self.missed.append(f"{self.name}: {' > '.join([*openers, kind])}")
                continue
            self.met.add(where, kind)
            if self._dialog() not in ("", where) and len(openers) < 2:
                self._try_each((*openers, kind))

    def _reach(self, openers, kind):
        """On the page as the last taps left it if possible, and otherwise on a new copy."""
        for afresh in (self.page.url != self.url, True):
            if afresh:
                self._open_afresh()
            for _ in range(3):
                if not self._dialog():
                    break
                self.page.keyboard.press("Escape")
            for step in (*openers, kind):
                if not (point := self.page.evaluate("kind => aimAt(kind)", step)):
                    break
                if step is kind:
                    return point
                self.press(*point)
                self._fill_in()
            if afresh:
                return None
        return None

    def _fill_in(self):
        """The laptop draws some sheets only once they are open."""
        self.page.wait_for_function(
            "() => !document.querySelector('#live dialog[open] .when-offline + .sheet-body:not(:has(*))')"
        )

    def _double_tap(self, openers, kind):
        if not (point := self._reach(openers, kind)):
            return False
        self.page.evaluate(TAKE_NOTES)
        self.press(*point)
        self.page.wait_for_timeout(GAP)
        self.page.wait_for_function(f"() => (pass({GAP}), true)")
        self.press(*point)
        # A string outlives the page, which the tap may be about to leave.
        notes = self.page.wait_for_function(f"() => !{BUSY} && JSON.stringify(({TAKE_NOTES})())")
        _, acted, sent = json.loads(notes.json_value())
        self.tried.append((kind, len(sent)))
        if not kind.startswith("stepper") and (sent[1:] or {1, 2} <= set(acted)):
            self.faults.append(f"{self.name}: {' > '.join([*openers, kind])} acted twice, and sent {sent}")
        self._fill_in()
        return True
