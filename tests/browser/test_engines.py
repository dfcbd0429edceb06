"""Every game in WebKit, which is Safari's engine, and in Firefox. The browser has one seat, and the API plays the others."""

import pytest
from selenium.webdriver import ActionChains

from tests.browser.tour import GOLDS, GREENS
from tests.support.api import Table
from tests.support.descent_night import arranged
from tests.support.engines import LAPTOP, WatchedServer, firefox, webkit


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with WatchedServer(tmp_path_factory.mktemp("watched")) as server:
        yield server


@pytest.fixture(scope="module", params=[webkit, firefox])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as engine:
        yield engine


def join_and_draft(phone, server):
    table = Table.create(server, method="closed")
    phone.visit(server, "/")
    phone.type("[name=code]", table.code.lower())
    phone.press("Go to the table")
    phone.sees("#name")
    phone.type("#name", "Zoë")
    phone.press("Take a seat")
    phone.sees("#prompt", "Waiting for the host to start")
    rival = table.join("Bo")
    phone.sees("#lobby-seats", "Bo")
    table.host.do("start")
    for dragon in GREENS:
        phone.tap(f'.dragons input[value="{dragon}"]')
    rival.do("lock_picks", dragons=GOLDS)
    phone.press("Lock my")
    listed = phone.sees(".pull").find_elements("name", "pulled")
    assert sorted(box.get_dom_attribute("value") for box in listed) == sorted(GREENS)
    assert [side["specials"] for side in table.public.view["sides"]] == [None, None]
    phone.press("Note on Hydra")
    assert phone.sees("dialog[open] #note-hydra") == phone.driver.switch_to.active_element


def massive_darkness(phone, server):
    table = Table.started(server, "massive-darkness", seed=2)
    phone.sit(table.players[0])
    phone.press("Begin round 1")
    phone.press("Spawn")
    phone.press("Spawn the Cultists")
    phone.tap(".enemy .body")
    phone.tap("dialog[open] .wounds button", "3")
    phone.press("Health −1")
    phone.sees(".value.health b", "7")
    phone.press("Next: Enemy Phase")
    phone.sees(".phases [aria-current]", "Enemy")
    assert [hero["health"] for hero in table.public.view["heroes"]] == [7, 8]


def darkest_dungeon(phone, server):
    def stack(state):
        state["deck"] = [
            "traps.knocking-below",
            "monsters.ore-beetle",
            "bosses.the-salt-widow",
            *["empty"] * 7,
        ]

    table = Table.started(server, "darkest-dungeon", ["Ann"])
    table.host.do("enter")
    table = table.rearranged(stack)
    phone.sit(table.players[0])
    for _ in range(2):
        phone.press("Flip")
        phone.tap(".animation .skip")
    view = table.public.view
    aim = next(aim for aim in view["fight"]["aims"] if aim["unit"] == view["foes"][0]["id"] and aim["high"])
    phone.tap(f"label:has(.a{aim['slot']})")
    phone.tap(f"#u{aim['unit']} .aim.a{aim['slot']}")
    phone.tap(".animation .skip")
    after = table.public.view
    assert after["fight"]["acting"] != view["fight"]["acting"]
    phone.sees(f"#u{aim['unit']} .meter", f"{after['foes'][0]['hp']}/")


def descent_on_a_map(phone, server):
    table = arranged(server, heroes=["silhouette", "mordrog"], map="starter")
    lord, hero, other = table.players
    phone.sit(hero)
    phone.press("Buy Crossbow")
    phone.press("I am ready")
    lord.do("ready")
    other.do("ready")
    phone.press("Advance")
    phone.sees(".mode-layer.shown [data-value]")
    phone.at_rest()

    def view_box():
        return [float(n) for n in phone.sees("#map").get_dom_attribute("viewBox").split()]

    before, moves = view_box(), len(table.public.log)
    ActionChains(phone.driver).drag_and_drop_by_offset(phone.sees("#map"), -60, 0).perform()
    phone.until(lambda: view_box()[0] > before[0], "The drag does not move the map.")
    assert len(table.public.log) == moves
    phone.tap("[data-zoom=out]")
    phone.until(lambda: view_box()[2] > before[2] * 1.3, "The map does not zoom.")
    if phone.has_fingers:
        wide = view_box()[2]
        phone.spread_fingers(phone.sees("#map"))
        phone.until(lambda: view_box()[2] < wide / 1.2, "The pinch does not zoom.")
    phone.tap("[data-zoom=all]")
    phone.tap('.mode-layer.shown [data-value="7,2"] rect')
    for left in (1, 2):
        phone.press("+1 move")
        phone.sees("#turn-left", f"{left} to move")
    phone.press("Open the door")
    phone.sees("[data-figure^=m]")
    assert [piece["at"][:2] for piece in table.public.view["map"]["pieces"] if piece["id"] == "h1"] == [
        [7, 2]
    ]

    phone.visit(server, f"/t/{table.code}/tv", LAPTOP)
    hero.do("end_turn")
    phone.sees("#prompt", "Waiting for Cy")
    phone.visit(server, f"/t/{table.code}/host?key={server.key}", LAPTOP)
    phone.press("Seats")
    phone.sees("dialog[open] summary", "Cy")


def an_outage(phone, server):
    table = Table.started(server)
    first, second = sorted(table.players, key=lambda player: "pick" not in player.commands)
    phone.sit(first)
    phone.sees("body[data-transport=socket]")
    phone.run("window.neverReloaded = true")
    server.kill()
    phone.sees("#offline", "Offline")
    phone.tap('.dragons input[value="hydra"]')
    phone.press("Pick Hydra")
    phone.sees("#offline", "1 tap is waiting")
    server.start()
    phone.misses("#offline")
    phone.sees("#grid-hydra.mine")
    phone.sees("body[data-transport=socket]")
    second.do("pick", dragon="moon")
    phone.sees("#latest", "picks Moon")
    assert sum("picks Hydra" in line for line in table.public.log) == 1
    assert phone.run("return window.neverReloaded")


def the_collector_notices_faults(phone, server):
    phone.visit(server, "/credits")
    phone.run("""document.body.insertAdjacentHTML("beforeend", '<i style="color: red" data-open="nothing"></i>');
        document.body.lastChild.click()""")
    found = []
    phone.until(lambda: found.extend(phone.faults()) or len(found) == 2, found)
    assert sorted(fault.startswith("CSP") for fault in found) == [False, True]


def test_an_evening(engine, server):
    """One test, so that parallel workers do not each start a browser."""
    for part in (
        join_and_draft,
        massive_darkness,
        darkest_dungeon,
        descent_on_a_map,
        an_outage,
        the_collector_notices_faults,
    ):
        part(engine, server)
        assert not engine.run("return document.querySelector('.unsupported')")
        assert engine.faults() == [], part.__name__
        assert "Traceback" not in server.output
