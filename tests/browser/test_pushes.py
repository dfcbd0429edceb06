"""A page that has applied every push equals a fresh rendering."""

from difflib import unified_diff

import pytest

from tests.support.browser import Screens
from tests.support.twin import WITH_ANY_GAME, Twin, send

# What a script keeps for this device alone is left out: the map's camera, lights and caption, and the guard.
OUTLINE = """() => {
    const own = /^(data-(htmx-powered|settling|busy)|viewBox)$/, lines = [];
    const walk = (node) => {
        if (node.nodeType === Node.TEXT_NODE && node.data.trim()) lines.push(node.data.trim().replace(/\\s+/g, " "));
        if (node.nodeType !== Node.ELEMENT_NODE) return;
        const attributes = [...node.attributes].filter(({ name, value }) => !own.test(name) && (value || name !== "class"));
        const state = node.matches("input, select, textarea") ? [`is ${node.value} ${node.checked}`] : [];
        lines.push(`<${[node.localName, ...attributes.map(({ name, value }) => `${name}="${value.trim()}"`).sort(), ...state].join(" ")}>`);
        if (!node.matches("#map-look, #map-caption, .tv-recap")) node.childNodes.forEach(walk);
        lines.push(`</${node.localName}>`);
    };
    walk(document.getElementById("screen"));
    return lines;
}"""


def differences(page):
    fresh = page.context.new_page()
    fresh.goto(page.url)
    for _ in range(40):
        if not (
            found := list(unified_diff(fresh.evaluate(OUTLINE), page.evaluate(OUTLINE), n=1, lineterm=""))
        ):
            break
        page.wait_for_timeout(100)
    fresh.close()
    return found


@pytest.mark.parametrize("game", WITH_ANY_GAME)
def test_a_page_that_has_applied_every_push_equals_a_fresh_one(room, game):
    room.painted = False
    twin = Twin(room.server, game, *WITH_ANY_GAME[game], seed=3)
    table = twin.table
    screens = Screens(room, table, table.players[:2])
    pages = [*screens.phones, screens.host, screens.tv]
    for move in range(1, 91):
        if not (command := twin.next_command()):
            break
        assert send(*command).status_code == 200
        # A key skips any animation, and gives each page the time to take its pushes one by one.
        for page in pages:
            page.keyboard.press("Shift")
        if move % 30 == 0:
            assert [differences(page) for page in pages] == [[]] * 4, move
    table.host.do("rewind", before=table.host.choices("rewind")[-1])
    assert [differences(page) for page in pages] == [[]] * 4
    pages[0].evaluate("document.querySelector('#screen h1').append('!')")
    assert differences(pages[0])
