"""The host at the My box page, without a browser."""

from html.parser import HTMLParser

from gamenight.boxes.box import Box
from gamenight.games import GAMES


class Tab(HTMLParser):
    """The form that a page holds, as it stood when the page was loaded."""

    def __init__(self, host, path):
        super().__init__()
        self.host, self.cells, self._address, self._inside, self._name = host, {}, None, False, None
        self.text = host.get(path).text
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._inside = any(part in given.get("hx-post", "") for part in ("/entry?", "/track"))
            self._address = given["hx-post"] if self._inside else self._address
        if (
            not self._inside
            or "disabled" in given
            or (given.get("type") == "checkbox" and "checked" not in given)
        ):
            return
        if tag == "input":
            self.cells.setdefault(given["name"], given.get("value", ""))
        elif tag in ("select", "textarea"):
            self._name = given["name"]
        elif tag == "option" and ("selected" in given or self._name not in self.cells):
            self.cells[self._name] = given.get("value", "")

    def handle_data(self, data):
        if self._inside and self._name and self.lasttag == "textarea":
            self.cells.setdefault(self._name, data)

    def handle_endtag(self, tag):
        if tag == "textarea":
            self.cells.setdefault(self._name, "")
        if tag in ("select", "textarea"):
            self._name = None
        self._inside &= tag != "form"

    def save(self, **cells):
        self.cells |= cells
        return self.host.post(self._address, data=self.cells)


class Host:
    def __init__(self, server):
        self.server, self.box = server, Box(server.data)

    def get(self, path):
        return self.server.request("GET", path, self.server.key)

    def post(self, path, **arguments):
        return self.server.request("POST", path, self.server.key, **arguments)

    def save(self, game, kind, id="", /, **cells):
        return self.post(f"/box/{game}/{kind}/entry?id={id}", data=cells)

    def act(self, action, game, kind, id):
        return self.post(f"/box/{game}/{kind}/action?id={id}&action={action}")

    def entry(self, game, key):
        return dict(self.box.open(GAMES[game]).pack.entries()).get(key)

    def tab(self, game, query):
        return Tab(self, f"/box/{game}?{query}")
