"""A German phone, a Polish phone and a French TV at one table."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from gamenight.resources import LOCALE
from gamenight.web.cookies import seat_cookie
from tests.browser.layout import LAYOUT_FAULTS
from tests.support.api import Table
from tests.support.browser import AT_REST, PHONE, TV, on_transport
from tests.support.legibility import CLIPPED
from tests.support.twin import NAMES, WITH_ANY_GAME, Twin, plays_on, send

LOOKS, COMMANDS_BETWEEN = 4, 10
TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("script, noscript, [translate=no]")) found.push(walker.currentNode.data.trim());
    return found;
}"""
# The controls that send this command, in order, if they are all on show.
CONTROLS = """({offer, values}) => {
    const isShown = (each) => each?.checkVisibility({visibilityProperty: true});
    for (const button of [...document.querySelectorAll(`button[data-offer="${offer}"]:not([data-confirm])`)].filter(isShown)) {
        const fixed = JSON.parse(button.dataset.values ?? "{}");
        const choices = Object.entries(values).filter(([name, value]) => String(fixed[name]) !== String(value))
            .map(([name, value]) => [...(button.form ?? [])].find((each) => each.type === "radio" && each.name === name && each.value === value)?.closest("label"));
        if (choices.every(isShown)) return [...choices, button];
    }
    return [];
}"""


@cache
def sentences(language):
    """Every form of every message, in English and in that language."""
    with (LOCALE / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    return [
        {
            form
            for each in messages
            for form in (getattr(each, side) if each.pluralizable else [getattr(each, side)])
        }
        for side in ("id", "string")
    ]


@cache
def foreign_to(language):
    """The messages that another language of the table has and this one has not, and the longer ones' beginnings."""
    others = set().union(*(each for other in ("de", "pl", "fr") for each in sentences(other)))
    own = sentences(language)[1]
    pieces = [
        {piece for each in side for piece in re.split(r"\{.*?\}", each) if len(piece) > 14}
        for side in (others, own)
    ]
    whole = "\n".join(own)
    return others - own - set(NAMES), [piece for piece in pieces[0] - pieces[1] if piece not in whole]


def faults_on(page, language, name):
    page.wait_for_function(AT_REST, polling=40)
    assert page.locator("html").get_attribute("lang") == language
    texts, (messages, pieces) = page.evaluate(TEXTS), foreign_to(language)
    shown = "\n".join(texts)
    foreign = [text for text in texts if text in messages and len(text) > 3] + [
        p for p in pieces if p in shown
    ]
    return foreign + page.evaluate(LAYOUT_FAULTS, name) + page.evaluate(CLIPPED)


def tapped(page, body):
    """Whether the page has plain buttons for this command. If so, they have sent it."""
    controls = [each.as_element() for each in page.evaluate_handle(CONTROLS, body).get_properties().values()]
    if controls:
        with page.expect_response(re.compile("/commands")) as answer:
            for control in controls:
                control.click()
        assert answer.value.ok
    return bool(controls)


@pytest.mark.parametrize("game", WITH_ANY_GAME)
def test_each_reads_only_its_own_language_and_nothing_is_clipped(room, game):
    room.painted = False
    seats, options = WITH_ANY_GAME[game]
    twin = Twin(
        room.server,
        game,
        min(seats, 3 if game == "descent" else 2),
        options,
        may_take=lambda offer: plays_on(offer) or offer.verb == "enter",  # Leaving camp asks first.
    )
    table, phones, have_tapped, faults = twin.table, {}, set(), {}
    if game == "any-game":
        # A table's name is saved text, the same for all. Left alone, it is the kit's in the host's language.
        table.host.do("rename_table", name="Skat")
    for player, language in zip(table.players[-2:], ("de", "pl"), strict=True):
        phone = room.device({**PHONE, "locale": language})
        phone.context.add_cookies([{"name": seat_cookie(table.code), "value": player.token, "url": room.url}])
        phone.goto(f"{room.url}/t/{table.code}")
        phones[player] = phone, language
    tv = room.device({**TV, "locale": "fr"}, f"/t/{table.code}/tv")

    def catch_up(player):
        latest = player.get(f"/api/tables/{{code}}?lang={phones[player][1]}").json()["log"][-1]["text"]
        expect(phones[player][0].locator("#latest")).to_have_text(latest)
        phones[player][0].keyboard.press("Shift")

    for count in range(1, 200):
        actor, body = twin.next_command()
        if actor in phones.keys() - have_tapped and (catch_up(actor) or tapped(phones[actor][0], body)):
            have_tapped.add(actor)
        else:
            assert send(actor, body).is_success
        if count % COMMANDS_BETWEEN == 0:
            for player, (phone, language) in phones.items():
                catch_up(player)
                faults[count, language] = faults_on(phone, language, "mixed-phone")
            tv.keyboard.press("Shift")
            faults[count, "fr"] = faults_on(tv, "fr", "mixed-tv")
            if count >= LOOKS * COMMANDS_BETWEEN and len(have_tapped) == 2:
                break
    assert len(have_tapped) == 2
    assert twin.agrees()
    assert {where: found for where, found in faults.items() if found} == {}


def test_a_guest_chooses_another_language_at_the_door_and_that_check_would_notice(room):
    room.painted = False
    table = Table.create(room.server)
    phone = room.device(PHONE, f"/t/{table.code}")
    assert "Take a seat" in foreign_to("de")[0] & set(phone.evaluate(TEXTS))
    phone.get_by_role("button", name="Language").click()
    phone.get_by_role("button", name="Deutsch").click()
    expect(phone.locator("html")).to_have_attribute("lang", "de")
    on_transport(phone, "socket")
    table.join("Ann")
    expect(phone.locator("#seated")).to_contain_text("Ann")
    assert faults_on(phone, "de", "door-phone") == []
    phone.locator("[data-open=display]").click()
    phone.locator("[data-display=language]").first.click()
    expect(phone.get_by_role("button", name="Take a seat")).to_be_visible()
