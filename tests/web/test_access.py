import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from gamenight.engine.refusals import TooFast
from gamenight.tables.tokens import new_code
from gamenight.testing.api import Actor, drain, refusal
from gamenight.web.throttle import Throttle
from tests.support.api import Table
from tests.support.server import Server


def cookie_of(response):
    return response.headers["set-cookie"].partition(";")[0]


def test_without_the_host_key_nobody_creates_exports_corrects_or_rewinds(server):
    table = Table.started(server)
    table.pick_out(1)
    before, file = table.public.view, table.export()
    commands = {
        "set_wins:green": {"wins": 5},
        "rewind": {"before": table.host.choices("rewind")[0]},
        table.host.offer("skip")["key"]: {},
        "hand_over:1": {"to": "bot"},
        "next_game": {"game": "draco-magi"},
    }
    gold = table.gold
    for token in (None, "", "wrong", "ü", gold.token, server.key.upper()):
        headers = {} if token is None else {"Authorization": f"Bearer {token}".strip().encode()}
        at_table = f"/api/tables/{table.code}"
        answers = [
            server.request("POST", "/api/tables", headers=headers, json={"game": "draco-magi"}),
            server.request("POST", "/api/tables/import", headers=headers, content=file),
            server.request("GET", "/api/tables", headers=headers),
            server.request("GET", f"{at_table}/export", headers=headers),
            server.request("GET", f"{at_table}?seat={table.green.seat}", headers=headers),
            server.request("GET", f"{at_table}?as=host", headers=headers),
            server.request("GET", f"/t/{table.code}/host", headers=headers),
            server.request("GET", f"/t/{table.code}?seat={table.green.seat}", headers=headers),
            server.request("POST", "/tables", headers=headers, data={"game": "draco-magi"}),
            server.request("POST", "/tables/import", headers=headers, files={"file": file}),
            server.request("POST", f"/tables/{table.code}", headers=headers, data={"offer": "archive"}),
            server.request("POST", "/address", headers=headers, data={"address": "localhost"}),
        ]
        for key, values in commands.items():
            body = {"id": key, "offer": key, "values": values}
            answers.append(server.request("POST", f"{at_table}/commands", headers=headers, json=body))
        assert {answer.status_code for answer in answers} <= {401, 403}
    assert table.public.view == before
    assert table.code not in server.request("GET", "/").text


def test_a_token_opens_its_own_table_only(server):
    one, other = Table.started(server), Table.started(server)
    assert refusal(Actor(other, one.green.token).get("/api/tables/{code}"), 401) == "wrong_token"


def test_the_host_link_becomes_a_cookie_and_leaves_the_address_bar(server):
    response = server.request("GET", f"/?key={server.key}")
    assert (response.status_code, response.headers["location"]) == (303, "/")
    assert "New table" in server.request("GET", "/", headers={"Cookie": cookie_of(response)}).text
    assert server.request("GET", "/?key=wrong").status_code == 401
    assert server.output.count(server.key) == 1


def test_a_seats_cookie_is_http_only_and_its_token_is_stored_hashed(server):
    table = Table.create(server)
    response = server.request("POST", f"/t/{table.code}/join", data={"name": "Ann"})
    assert re.search("HttpOnly.*SameSite=lax", response.headers["set-cookie"])
    assert "Secure" not in response.headers["set-cookie"]
    cookie = cookie_of(response)
    assert server.request("GET", f"/api/tables/{table.code}", headers={"Cookie": cookie}).json()["seat"] == 1
    with closing(sqlite3.connect(server.data / "gamenight.db")) as db:
        (sitting,) = db.execute("SELECT sitting FROM game_table WHERE code = ?", [table.code]).fetchone()
    assert cookie.partition("=")[2] not in sitting + server.output


def test_the_front_page_leads_a_seated_phone_back_and_nobody_else(server):
    table = Table.started(server)
    for token, listed in ((table.green.token, True), ("made-up", False)):
        page = server.request("GET", "/", headers={"Cookie": f"gamenight_{table.code}={token}"})
        assert (f'href="/t/{table.code}"' in page.text) is listed


def test_behind_a_tls_proxy_cookies_are_secure(server):
    proxied = {"Host": "games.test", "Origin": "https://games.test", "X-Forwarded-Proto": "https"}
    response = server.request(
        "POST", f"/t/{Table.create(server).code}/join", None, proxied, data={"name": "Ann"}
    )
    assert "Secure" in response.headers["set-cookie"]


def test_the_dashboard_and_the_tv_ignore_seat_cookies(server):
    table = Table.started(server, method="closed")
    table.green.do("lock_picks", dragons=table.green.choices("lock_picks")[:10])
    cookies = {"Cookie": f"gamenight_host={server.key}; gamenight_{table.code}={table.green.token}"}
    for path, plain in (("/t/{code}/host", table.host), ("/t/{code}/tv", table.public)):
        assert (
            server.request("GET", path.format(code=table.code), headers=cookies).text == plain.get(path).text
        )
    assert "Clockwork" in server.request("GET", f"/t/{table.code}", headers=cookies).text


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1", "http://["])
def test_posts_and_sockets_from_another_origin_are_refused(server, origin):
    table = Table.create(server)
    assert (
        refusal(table.post("seats", json={"name": "Ann"}, headers={"Origin": origin}), 403)
        == "foreign_origin"
    )
    with pytest.raises(InvalidStatus, match="403"), table.public.socket("tv", origin=origin):
        pass
    assert table.post("seats", json={"name": "Ann"}, headers={"Origin": server.url}).status_code == 201
    with table.public.socket("tv", origin=server.url) as socket:
        assert "Ann" in socket.recv(10)


def test_a_socket_without_its_credential_gets_no_screen(server):
    table = Table.started(server)
    for actor, screen in (
        (table.green, "dashboard"),
        (table.public, "phone"),
        (Actor(table, query="?seat=1"), "phone"),
    ):
        with actor.socket(screen) as socket:
            assert socket.recv(10).startswith('{"go":')


def test_codes_are_read_in_any_case_and_hold_no_look_alikes(server):
    table = Table.create(server)
    typed = f" {table.code[:2].lower()} {table.code[2:]}"
    assert server.request("POST", "/join", data={"code": typed}).headers["location"] == f"/t/{table.code}"
    assert server.request("GET", f"/api/tables/{table.code.lower()}").status_code == 200
    assert set("".join(new_code() for _ in range(500))).isdisjoint("0OQD1IL2Z5S6G8BUV")


def test_the_terminals_join_link_leads_to_the_table_being_hosted(own_server):
    link = re.search(r"/join/\w+", own_server.output)[0]
    table = Table.create(own_server)
    assert "not opened a table yet" in own_server.request("GET", link).text
    with table.host.socket("dashboard") as socket:
        drain(socket)
        assert own_server.request("GET", link).headers["location"] == f"/t/{table.code}"
        assert own_server.request("GET", "/join/guess").status_code == 404


def test_the_rate_limits_refuse_by_name_and_spare_those_already_seated(tmp_path):
    with Server(tmp_path, rate_limits=None) as server:
        table = Table.started(server)
        green, gold = table.green, table.gold
        answers = []
        while len(answers) < 2000 and (not answers or answers[-1].status_code != 429):
            answers.append(green.send("nonsense"))
        assert len(answers) > 60
        assert "20 commands a second" in answers[-1].json()["message"]
        gold.do("star", dragon="sun")

        assert {Actor(table, "stale").get("/api/tables/{code}").status_code for _ in range(40)} == {401}
        guesses = [server.request("GET", f"/api/tables/000{number:02}") for number in range(30)]
        assert [guess.status_code for guess in guesses] == [404] * 29 + [429]
        assert "30 wrong" in table.public.get("/api/tables/{code}").json()["message"]
        gold.do("star", dragon="moon")
        table.host.do("set_wins", "gold", wins=1)


def test_a_sender_gets_bursts_of_60_and_then_20_a_second():
    now = 0.0
    throttle = Throttle(clock=lambda: now)
    for now, allowed in ((0.0, 60), (1.0, 20), (500.0, 60)):  # noqa: B007
        for _ in range(allowed):
            throttle.spend_command("Ann")
        with pytest.raises(TooFast):
            throttle.spend_command("Ann")


def test_wrong_guesses_are_counted_per_address_and_forgiven_after_a_minute():
    now = 0.0
    throttle = Throttle(clock=lambda: now)
    for guess in range(30):
        throttle.wrong_guess("phone", str(guess))
    assert (throttle.is_locked("phone"), throttle.is_locked("another")) == (True, False)
    now = 61.0
    assert not throttle.is_locked("phone")
