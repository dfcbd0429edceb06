"""A friend arrives in the middle of a quest, plays, sits out and comes back."""

from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.browser import PHONE, Screens, button


def test_a_late_guest_joins_plays_sits_out_and_comes_back(room):
    room.painted = False
    table = Table.started(room.server, "massive-darkness")
    table.host.do("next")
    table.host.do("spawn_cultists")
    night = Screens(room, table)
    host, tv = night.host, night.tv

    cy = room.device(PHONE, f"/t/{table.code}")
    cy.get_by_label("Your name").fill("Cy")
    button(cy, "Ask to join").click()
    night.tap(host.get_by_role("button", name="Approve: as a new hero"))
    expect(cy.locator("#reminders")).to_contain_text("Enemies in play keep their minions and Health")
    expect(tv.locator(".hero")).to_have_count(3)

    night.tap(cy.locator("#mine .gauge.health .less"))
    before = night.view["heroes"]
    assert before[2]["health"] == before[2]["max_health"] - 1

    night.tap(button(cy, "Sit out"))
    for page in (cy, host, tv):
        expect(page.locator(".sitting-out")).to_contain_text("Cy")
    expect(tv.locator(".hero")).to_have_count(2)
    night.taps(cy.get_by_role("button", name="Come back"))
    expect(tv.locator(".sitting-out")).to_have_count(0)
    assert night.view["heroes"] == before

    button(host, "Sit out…").click()
    night.tap(button(host, "Sit Cy out"))
    expect(cy.locator(".sitting-out")).to_be_visible()
    night.tap(host.get_by_role("button", name="Come back"))
    night.tap(cy.get_by_role("button", name="Next: Enemy Phase"))
