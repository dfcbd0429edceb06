"""A table and the people at it, driven through the JSON API."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self
from uuid import uuid4

from httpx import Response
from websockets.sync.client import ClientConnection, connect

from gamenight.testing.server import Server

Json = Any


def _about(offer: Json) -> str:
    return str(offer["key"]).partition(":")[2].partition("@")[0]


class Actor:
    """Somebody at a table: a seat, the host, or with no token anyone."""

    def __init__(
        self, table: Table, token: str | None = None, seat: int | None = None, query: str = ""
    ) -> None:
        self.table, self.token, self.seat, self.query = table, token, seat, query

    def get(self, path: str) -> Response:
        return self.table.server.request("GET", path.format(code=self.table.code) + self.query, self.token)

    def read(self) -> Json:
        response = self.get("/api/tables/{code}")
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def view(self) -> Json:
        return self.read()["view"]

    @property
    def log(self) -> list[str]:
        return [line["text"] for line in self.read()["log"]]

    @property
    def commands(self) -> list[str]:
        return [offer["command"] for offer in self.read()["offers"]]

    def offer(self, command: str, about: object = None) -> Json:
        offers = self.read()["offers"]
        found = [
            o
            for o in offers
            if o["command"] == command and about in (None, _about(o), o["key"].partition(":")[2])
        ]
        assert found, f"No {command} among {[offer['key'] for offer in offers]}"
        return found[0]

    def send(self, key: str, values: Json = None, id: str | None = None) -> Response:
        body = {"id": id or uuid4().hex, "offer": key, "values": values or {}}
        path = f"/api/tables/{self.table.code}/commands{self.query}"
        return self.table.server.request("POST", path, self.token, json=body)

    def attempt(self, command: str, about: object = None, /, **values: object) -> Response:
        return self.send(self.offer(command, about and str(about))["key"], values)

    def do(self, command: str, about: object = None, /, **values: object) -> None:
        response = self.attempt(command, about, **values)
        assert response.status_code == 200, response.text

    def choices(self, command: str, field: int = 0) -> list[str]:
        return [choice["value"] for choice in self.offer(command)["fields"][field]["choices"]]

    @contextmanager
    def socket(self, screen: str, language: str = "", **arguments: Any) -> Iterator[ClientConnection]:
        url = f"ws://127.0.0.1:{self.table.server.port}/t/{self.table.code}/socket?screen={screen}"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Accept-Language": language} if language else {}
        with connect(
            url + self.query.replace("?", "&"), additional_headers=headers, proxy=None, **arguments
        ) as socket:
            yield socket


class Table:
    def __init__(self, server: Server, code: str) -> None:
        self.server, self.code = server, code
        self.host = Actor(self, server.key)
        self.public = Actor(self)
        self.players: list[Actor] = []

    @classmethod
    def create(cls, server: Server, game: str, seed: int | None = 1, **options: object) -> Self:
        response = server.request(
            "POST", "/api/tables", server.key, json={"game": game, "seed": seed, "options": options}
        )
        assert response.status_code == 201, response.text
        return cls(server, response.json()["code"])

    @classmethod
    def started(
        cls,
        server: Server,
        game: str,
        names: Iterable[str] = ("Ann", "Bo"),
        seed: int | None = 1,
        **options: object,
    ) -> Self:
        table = cls.create(server, game, seed, **options)
        for name in names:
            table.join(name)
        table.host.do("start")
        return table

    @classmethod
    def imported(cls, server: Server, file: bytes | str) -> Self:
        response = server.request("POST", "/api/tables/import", server.key, content=file)
        assert response.status_code == 201, response.text
        return cls(server, response.json()["code"])

    def post(self, path: str, token: str | None = None, **arguments: Any) -> Response:
        return self.server.request("POST", f"/api/tables/{self.code}/{path}", token, **arguments)

    def join(self, name: str) -> Actor:
        response = self.post("seats", json={"name": name})
        assert response.status_code == 201, response.text
        self.players.append(Actor(self, response.json()["token"], response.json()["seat"]))
        return self.players[-1]

    def reclaimed(self) -> Self:
        """After an import, every seat asks for its place again."""
        for seat in self.public.read()["seats"]:
            token = self.post("claims", json={"seat": seat["seat"]}).json()["token"]
            self.host.do("approve_claim")
            self.players.append(Actor(self, token, seat["seat"]))
        return self

    def rearranged(self, change: Callable[[Json], object]) -> Self:
        """A new table with the same seats, whose saved state `change` has edited. It has no private lines."""
        file = json.loads(self.export())
        change(file["snapshot"]["saved"]["state"])
        file["log"] = [line for line in file["log"] if line["to"] is None]
        return self.imported(self.server, json.dumps(file)).reclaimed()

    def host_as(self, seat: int) -> Actor:
        return Actor(self, self.server.key, seat, f"?seat={seat}")

    def export(self) -> bytes:
        response = self.host.get("/api/tables/{code}/export")
        assert response.status_code == 200, response.text
        return response.content

    def seat_of(self, role: str) -> int:
        return next(int(seat["seat"]) for seat in self.public.read()["seats"] if seat["role"] == role)

    def playing(self, role: str) -> Actor:
        seat = self.seat_of(role)
        return next(player for player in self.players if player.seat == seat)


def drain(socket: ClientConnection) -> list[str]:
    """Every push so far. A heartbeat's answer comes after them, so nothing here waits on a clock."""
    socket.send("ping")
    return list(iter(lambda: socket.recv(10, decode=True), "{}"))


def refusal(response: Response, status: int | None = None) -> str:
    """The error code of an answer that must be a 4xx with a sentence."""
    assert response.status_code == status if status else 400 <= response.status_code < 500, response.text
    body = response.json()
    assert set(body) == {"error", "message"}, body
    assert " " in body["message"], body
    return str(body["error"])
