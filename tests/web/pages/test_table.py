import re
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from gamenight.languages.catalogues import PSEUDO
from gamenight.testing.api import drain
from tests.support.api import Table
from tests.support.server import ROOT


def screens(table):
    pages = [table.players[0].get("/t/{code}"), table.public.get("/t/{code}")]
    return [*pages, table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")]


def test_every_table_page_arrives_rendered_names_all_seats_and_has_a_strict_csp(server):
    table = Table.create(server, method="complete")
    table.join("Annika")
    table.join("Boris")
    pages = screens(table)
    table.host.do("start")
    pages += screens(table)
    table.host.do("record_winner", winner="gold")
    for page in pages + screens(table):
        assert [word for word in ("Annika", "Boris", "Fixed shuffle") if word not in page.text] == []
        assert page.headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in page.headers["content-security-policy"]
        assert page.headers["cache-control"] == "no-store"
        ids = re.findall(r'\sid="(.*?)"', page.text)
        assert len(ids) == len(set(ids))


def test_the_openapi_page_is_served_locally_and_describes_the_contract(server):
    addresses = re.findall('(?:src|href)="(.*?)"', server.request("GET", "/docs").text)
    assert {
        server.request("GET", address).status_code for address in addresses if address.startswith("/")
    } == {200}
    assert all(address.startswith("/static/") for address in addresses)
    schema = server.request("GET", "/openapi.json")
    at_table = {f"/api/tables/{{code}}{rest}" for rest in ("", "/seats", "/commands", "/export")}
    assert {"/healthz", "/api/tables", "/api/tables/import", *at_table} <= set(schema.json()["paths"])
    references = set(re.findall(r'"\$ref":"(.*?)"', schema.text))
    assert references <= {f"#/components/schemas/{name}" for name in schema.json()["components"]["schemas"]}


def test_the_platform_names_no_game():
    platform = [
        *ROOT.glob("server/gamenight/*.py"),
        *ROOT.glob("templates/*.html"),
        *ROOT.glob("static/js/*.js"),
    ]
    platform += [*ROOT.glob("templates/table/*"), *ROOT.glob("server/gamenight/*/**/*.py")]
    # The table of released names has those of the games too.
    platform = [file for file in platform if not {"games", "released"} & set(file.relative_to(ROOT).parts)]
    assert [
        file.name
        for file in platform
        if re.search("(?i)draco|darkness|dragon|descent|darkest", file.read_text("utf-8"))
    ] == []


def test_a_socket_gets_a_whole_screen_and_then_only_what_changed(server):
    table = Table.started(server)
    with table.public.socket("tv") as socket:
        assert socket.recv(10).startswith('<hx-partial id="screen"')
        table.green.do("pick", dragon="hydra")
        (push,) = drain(socket)
    assert "Hydra" in push
    assert "Turtle" not in push


def test_a_private_action_sends_the_others_nothing_at_all(server):
    table = Table.started(server)
    watching = [
        (table.gold, "phone"),
        (table.green, "phone"),
        (table.host, "dashboard"),
        (table.public, "tv"),
    ]
    with ExitStack() as stack:
        sockets = [stack.enter_context(actor.socket(screen)) for actor, screen in watching]
        for socket in sockets * 2:
            drain(socket)
        listed = table.host.get("/api/tables").text
        table.gold.do("star", dragon="sun")
        assert [len(drain(socket)) for socket in sockets] == [1, 0, 0, 0]
        assert table.host.get("/api/tables").text == listed


def test_the_dashboard_shows_who_is_connected(server):
    table = Table.create(server)
    ann = table.join("Ann")
    with table.host.socket("dashboard") as dashboard:
        assert "Not connected" in dashboard.recv(10)
        with ann.socket("phone"):
            assert "presence on" in dashboard.recv(10)
        assert "Not connected" in dashboard.recv(10)


def test_a_frame_over_4_kb_closes_the_socket(server):
    with Table.create(server).public.socket("tv", compression=None) as socket:
        socket.recv(10)
        socket.send("x" * 4096)
        assert socket.recv(10) == "{}"
        socket.send("x" * 4097)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(10)


def test_the_65th_socket_is_refused_unless_it_is_a_players(server):
    table = Table.started(server)
    with ExitStack() as stack:
        onlookers = [stack.enter_context(table.public.socket("tv")) for _ in range(64)]
        for socket in onlookers:
            socket.recv(10)
        with table.public.socket("tv") as extra:
            assert "limit of 64" in extra.recv(10)
        with table.green.socket("phone") as player:
            assert "Your move" in player.recv(10)
        assert "limit of 64" in onlookers[0].recv(10)


def test_a_refusal_of_the_dashboards_delete_is_a_notice_in_its_language(server):
    table = Table.started(server)
    with table.host.socket("dashboard&sheet=table-sheet", PSEUDO) as socket:
        address = re.search(r"hx-delete=\W+?(/[\w/?=-]+)", socket.recv(10, decode=True))[1]
    refusal = server.request("DELETE", address, headers={"HX-Request": "true", "Accept-Language": PSEUDO})
    assert (refusal.status_code, refusal.headers["hx-retarget"]) == (401, "#notices")
    assert "⟦" in refusal.text


def test_an_icon_sheet_opened_by_itself_is_under_the_policy_and_no_file_is_sniffed(server):
    sheet, script = (
        server.request("GET", f"/static/{path}") for path in ("vendor/game-icons/table.svg", "js/taps.js")
    )
    assert sheet.headers["content-security-policy"].startswith("default-src 'self';")
    assert sheet.headers["x-content-type-options"] == script.headers["x-content-type-options"] == "nosniff"


def test_the_api_refuses_in_json_even_when_htmx_asks(server):
    refusal = server.request("GET", "/api/tables", headers={"HX-Request": "true"})
    assert (refusal.status_code, set(refusal.json())) == (401, {"error", "message"})
