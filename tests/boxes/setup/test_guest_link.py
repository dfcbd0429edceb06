"""The link lets a phone help with one box for a while, and grants nothing else."""

import asyncio
import re
import time
from pathlib import Path

import httpx
import pytest
from fastapi.routing import APIRoute

from gamenight import limits
from gamenight.boxes.setup import guest_links
from gamenight.store.worker import Store
from gamenight.web import app
from tests.support.api import Table
from tests.support.box_setup import Helper, card_picture, guest_path

DRACO = "draco-magi"
ROUTERS = [value.router for value in vars(app).values() if hasattr(value, "router")]
HEIC = Path(__file__).parents[1] / "on-its-side.heic"


def every_route(code):
    values = {
        "game": DRACO,
        "game_id": DRACO,
        "kind": "dragons",
        "format": "csv",
        "code": code,
        "step_id": "base",
    }
    for route in (route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)):
        if not route.path.startswith(("/guest/", "/t/{code}/polls")):
            path = re.sub(r"\{(\w+)[^}]*\}", lambda name: values.get(name[1], "x"), route.path)
            yield from ((method, path) for method in route.methods)


def test_on_every_other_route_the_link_is_worth_no_more_than_a_wrong_key(server, guests):
    ann, _ = guests(DRACO)
    ann.open("specials")
    token, code = ann.path.rpartition("/")[2], Table.started(server, DRACO, ("Ann", "Bo")).code

    def status(method, path, key, cookies):
        headers = {"Authorization": f"Bearer {key}", "Cookie": f"gamenight_host={key}; {cookies}"}
        return httpx.request(
            method, server.url + path, headers=headers, params={"key": key}, trust_env=False
        ).status_code

    own, refused = f"gamenight_setup={ann.client.cookies['gamenight_setup']}", set()
    for method, path in every_route(code):
        answer = status(method, path, token, own)
        assert answer == status(method, path, "wrong", "gamenight_setup=other"), (method, path)
        refused |= {path} if answer in (401, 403) else set()
    hosts = {
        "/box",
        "/api/box",
        "/backups",
        "/quit",
        "/api/tables",
        f"/t/{code}/host",
        f"/api/tables/{code}/export",
    }
    assert hosts | {f"/setup/{DRACO}", f"/setup/{DRACO}/guests", f"/box/{DRACO}/versions"} <= refused


def test_it_reaches_no_other_games_box_and_none_of_the_hosts_tools(server, guests):
    ann, _ = guests(DRACO)
    guests("massive-darkness")
    table = Table.started(server, DRACO, ("Ann", "Bo"))
    assert ann.client.get(ann.path.replace(DRACO, "massive-darkness")).status_code == 403
    for tool in ("guests?end=true", f"tables/{table.code}"):
        assert ann.client.post(f"{ann.path}/{tool}").status_code == 404
    pages = ann.client.get(ann.path).text + ann.open("specials").text
    assert table.code not in pages
    assert all(link.startswith((ann.path, "/static/")) for link in re.findall(r'href="([^"]+)"', pages))
    assert (
        ann.client.post(f"{ann.path}/steps/specials?card=dragons.red", data={"breath": "1"}).status_code
        == 404
    )


def test_it_is_refused_once_the_host_ends_it_and_a_new_link_does_not_revive_it(host, guests):
    ann, _ = guests(DRACO)
    form, photo = ann.open("specials"), ann.photo("Battle")
    assert guest_path(host.server, DRACO) == ann.path
    host.post(f"/setup/{DRACO}/guests?end=true")
    for _ in range(2):
        answers = [
            ann.client.get(ann.path),
            ann.client.get(form.address),
            ann.upload(b"x"),
            form.save(photo=photo),
        ]
        assert [answer.status_code for answer in answers] == [403] * 4
        assert "This link has ended" in answers[0].text
        assert guest_path(host.server, DRACO) != ann.path
    assert host.entry(DRACO, "dragons.battle") is None


def test_it_ends_by_itself(tmp_path, blank_data, monkeypatch):
    (tmp_path / "gamenight.db").write_bytes((blank_data / "gamenight.db").read_bytes())

    async def is_open_after(*hours):
        store, began, found = Store(tmp_path / "gamenight.db"), time.time(), []
        await guest_links.begin(store, DRACO)
        for each in hours:
            monkeypatch.setattr(guest_links.time, "time", lambda each=each: began + each * 3600)
            found.append(bool(await guest_links.current(store, DRACO)))
        store.close()
        return found

    assert asyncio.run(is_open_after(1.9, 2.1)) == [True, False]


def test_an_open_form_outlives_a_restart(own_server):
    ann = Helper(own_server, guest_path(own_server, DRACO))
    form, photo = ann.open("specials"), ann.photo("Battle")
    own_server.restart()
    assert form.save(photo=photo).status_code == 303
    assert "1 of 24" in ann.client.get(ann.path).text


def test_a_heic_photo_is_taken(guests):
    assert guests(DRACO)[0].upload(HEIC.read_bytes()).json().keys() == {"photo"}


@pytest.mark.parametrize(
    ("data", "says"), [(b"", "not a whole JPEG"), (b"id,name\nred,Red", "looks like a CSV")]
)
def test_what_is_no_picture_is_refused_in_words(guests, data, says):
    answer = guests(DRACO)[0].upload(data)
    assert (answer.status_code, says in answer.json()["message"]) == (422, True)


def test_uploads_keep_their_limits(guests):
    ann, _ = guests(DRACO)
    assert ann.upload(card_picture("Sun").ljust(limits.PHOTO_BYTES + 1, b"\0")).status_code == 413
    assert ann.open("specials").save(text="x" * limits.COMMAND_BYTES).status_code == 413
