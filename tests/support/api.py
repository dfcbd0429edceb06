"""A table and the people at it, driven through the JSON API."""

import json
from contextlib import contextmanager
from uuid import uuid4

from websockets.sync.client import connect


def _about(offer):
    return offer["key"].partition(":")[2].partition("@")[0]


class Actor:
    def __init__(self, table, token=None, seat=None, query=""):
        self.table, self.token, self.seat, self.query = table, token, seat, query

    def get(self, path):
        return self.table.server.request("GET", path.format(code=self.table.code) + self.query, self.token)

    def read(self):
        response = self.get("/api/tables/{code}")
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def view(self):
        return self.read()["view"]

    @property
    def log(self):
        return [line["text"] for line in self.read()["log"]]

    @property
    def commands(self):
        return [offer["command"] for offer in self.read()["offers"]]

    def offer(self, command, about=None):
        offers = self.read()["offers"]
        found = [
            o
            for o in offers
            if o["command"] == command and about in (None, _about(o), o["key"].partition(":")[2])
        ]
        assert found, f"No {command} among {[offer['key'] for offer in offers]}"
        return found[0]

    def send(self, key, values=None, id=None):
        body = {"id": id or uuid4().hex, "offer": key, "values": values or {}}
        path = f"/api/tables/{self.table.code}/commands{self.query}"
        return self.table.server.request("POST", path, self.token, json=body)

    def attempt(self, command, about=None, /, **values):
        return self.send(self.offer(command, about and str(about))["key"], values)

    def do(self, command, about=None, /, **values):
        response = self.attempt(command, about, **values)
        assert response.status_code == 200, response.text

    def choices(self, command, field=0):
        return [choice["value"] for choice in self.offer(command)["fields"][field]["choices"]]

    @contextmanager
    def socket(self, screen, **arguments):
        url = f"ws://127.0.0.1:{self.table.server.port}/t/{self.table.code}/socket?screen={screen}"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with connect(
            url + self.query.replace("?", "&"), additional_headers=headers, proxy=None, **arguments
        ) as socket:
            yield socket


class Table:
    def __init__(self, server, code):
        self.server, self.code = server, code
        self.host = Actor(self, server.key)
        self.public = Actor(self)
        self.players = []

    @classmethod
    def create(cls, server, game="draco-magi", seed=1, **options):
        response = server.request(
            "POST", "/api/tables", server.key, json={"game": game, "seed": seed, "options": options}
        )
        assert response.status_code == 201, response.text
        return cls(server, response.json()["code"])

    @classmethod
    def started(cls, server, game="draco-magi", names=("Ann", "Bo"), seed=1, **options):
        table = cls.create(server, game, seed, **options)
        for name in names:
            table.join(name)
        table.host.do("start")
        return table

    @classmethod
    def imported(cls, server, file):
        response = server.request("POST", "/api/tables/import", server.key, content=file)
        assert response.status_code == 201, response.text
        return cls(server, response.json()["code"])

    def post(self, path, token=None, **arguments):
        return self.server.request("POST", f"/api/tables/{self.code}/{path}", token, **arguments)

    def join(self, name):
        response = self.post("seats", json={"name": name})
        assert response.status_code == 201, response.text
        self.players.append(Actor(self, response.json()["token"], response.json()["seat"]))
        return self.players[-1]

    def reclaimed(self):
        """After an import, every seat asks for its place again."""
        for seat in self.public.read()["seats"]:
            token = self.post("claims", json={"seat": seat["seat"]}).json()["token"]
            self.host.do("approve_claim")
            self.players.append(Actor(self, token, seat["seat"]))
        return self

    def rearranged(self, change):
        """A new table with the same seats, whose saved state `change` has edited. It has no private lines."""
        file = json.loads(self.export())
        change(file["snapshot"]["saved"]["state"])
        file["log"] = [line for line in file["log"] if line["to"] is None]
        return Table.imported(self.server, json.dumps(file)).reclaimed()

    def host_as(self, seat):
        return Actor(self, self.server.key, seat, f"?seat={seat}")

    def export(self):
        response = self.host.get("/api/tables/{code}/export")
        assert response.status_code == 200, response.text
        return response.content

    def seat_of(self, role):
        return next(seat["seat"] for seat in self.public.read()["seats"] if seat["role"] == role)

    def playing(self, role):
        seat = self.seat_of(role)
        return next(player for player in self.players if player.seat == seat)

    @property
    def green(self):
        return self.playing("green")

    @property
    def gold(self):
        return self.playing("gold")

    def pick_out(self, picks=20):
        """Take turns picking the first dragon on offer."""
        for _ in range(picks):
            player = next(player for player in self.players if "pick" in player.commands)
            player.do("pick", dragon=player.choices("pick")[0])


def drain(socket):
    """Every push so far. A heartbeat's answer comes after them, so nothing here waits on a clock."""
    socket.send("ping")
    return list(iter(lambda: socket.recv(10), "{}"))


def refusal(response, status=None):
    """The error code of an answer that must be a 4xx with a sentence."""
    assert response.status_code == status if status else 400 <= response.status_code < 500, response.text
    body = response.json()
    assert set(body) == {"error", "message"}
    assert " " in body["message"]
    return body["error"]
