"""From a guest's camera to a draft between two friends who have never seen the cards."""

import re

from playwright.sync_api import expect

from gamenight.games.draco_magi.rules.components.dragons import SPECIALS
from tests.games.draco_magi.own_box import fill_box, numbers_of
from tests.support.api import Table
from tests.support.box_setup import Helper, card_picture, guest_phone, save_and_next, take_photo, tap_value
from tests.support.browser import Screens, button, tap_dragon
from tests.support.show import big_moment

COUNT_TAPS = """addEventListener("pointerdown", () => {
    sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def names(phone):
    return phone.locator(".dragons .card:visible .card-name")


def test_a_guest_photographs_24_dragons_in_two_taps_each_and_two_phones_draft_with_them(own_room):
    room, server = own_room, own_room.server
    room.painted = False
    guest = guest_phone(room, "draco-magi", "Special dragons")
    guest.context.add_init_script(COUNT_TAPS)
    guest.reload()
    for dragon in SPECIALS:
        expect(guest.locator("h1")).to_have_text(dragon.label)
        take_photo(guest, card_picture(dragon.label, (126, 176)))
        if dragon == "hydra":
            for field, number in (("Breath", 5), ("Shield", 1), ("Melee", 4)):
                tap_value(guest, field, number)
        save_and_next(guest)
    assert guest.evaluate("sessionStorage.taps") == str(2 * 24 + 3)
    host = Helper(server, "/setup/draco-magi", server.key)
    for dragon in set(SPECIALS) - {"hydra", "white"}:
        assert host.open("numbers", card=f"dragons.{dragon}").save(**numbers_of(dragon)).status_code < 400

    table = Table.started(server)
    green, gold = (room.phone_of(player) for player in (table.green, table.gold))
    room.show = True
    tv = room.device({"viewport": {"width": 1280, "height": 720}}, f"/t/{table.code}/tv")
    photo = f"/photos/{table.public.view['faces']['hydra']['photo']}.jpg"
    expect(green.locator(".dragons .photo")).to_have_count(24)
    green.get_by_label("Sort by").select_option("Breath")
    expect(names(green).first).to_have_text("Hydra")
    expect(names(green).last).to_have_text("White")
    button(gold, "Filter").click()
    tap_value(gold, "Shield", "5+")
    expect(gold.locator("#filter-result")).to_have_text("5 dragons fit. 1 has no numbers yet.")
    button(gold, "Done").click()
    sturdy = [each.label for each in SPECIALS if numbers_of(each)["shield"] == 5]
    expect(names(gold)).to_have_text(sturdy)

    tap_dragon(green, "hydra")
    green.locator("#read .whole").click()
    expect(green.locator("#large-card li")).to_have_text(["Breath 5", "Shield 1", "Melee 4"])
    expect(green.locator("#large-card img")).to_have_attribute("src", photo)
    green.locator("#large-card").get_by_role("button", name="Close").click()
    button(green, "Pick Hydra").click()
    expect(big_moment(tv, "green-pick").locator(".played-card img")).to_have_attribute("src", photo)
    expect(tv.locator("#side-green li img")).to_have_attribute("src", photo)
    expect(green.locator("#deck-sum b")).to_have_text(["5", "1", "4"])

    expect(gold.locator("#grid-hydra")).to_contain_text("taken by Green")
    expect(names(gold)).to_have_text(sturdy)
    tap_dragon(gold, "blue")
    button(gold, "Pick Blue").click()
    tap_dragon(green, "white")
    button(green, "Pick White").click()
    expect(green.locator("#deck-sum b")).to_have_text(["5+?", "1+?", "4+?"])
    expect(green.locator("#deck-sum")).to_contain_text("Sum of 1 of 2")
    expect(names(green).first).to_have_text("Hydra")


def test_a_closed_choice_is_sorted_and_summed_in_the_phone_and_outlives_an_entered_dragon(own_room):
    own_room.painted = False
    fill_box(own_room.server, size=(63, 88))
    table = Table.started(own_room.server, method="closed")
    night = Screens(own_room, table, [table.green], tv=False)
    (phone,), sent = night.phones, []
    phone.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    phone.on("websocket", lambda socket: socket.on("framesent", sent.append))
    phone.reload()
    phone.get_by_label("Sort by").select_option("Melee")
    for dragon in ("sun", "ice", "white"):
        tap_dragon(phone, dragon)
    phone.locator("#filter").click()
    phone.get_by_label("Words in its name or text").fill("own TEXT")
    button(phone, "Done").click()
    totals = [sum(numbers_of(each)[name] for each in ("sun", "ice")) for name in numbers_of("sun")]
    expect(phone.locator("#deck-sum b")).to_have_text([f"{total}+?" for total in totals])
    assert not [each for each in sent if re.search("commands|sun|ice|white|melee|own", each)]

    button(phone, "Enter card").click()
    expect(phone.locator("#enter-sheet")).to_contain_text("The whole table sees")
    take_photo(phone, card_picture("White", (63, 88)))
    tap_value(phone, "Breath", 0)
    button(phone, "Save the card").click()
    expect(phone.get_by_role("spinbutton", name="Shield")).to_be_focused()
    table.gold.do("enter_dragon", "silver", breath=1, shield=1, melee=1, text="")
    own_room.server.restart()
    table.gold.do("lock_picks", dragons=SPECIALS[:10])
    expect(phone.locator("#versus")).to_contain_text("Ready")
    tap_value(phone, "Shield", 1)
    phone.get_by_role("spinbutton", name="Melee").fill("7")
    button(phone, "Save the card").dblclick()
    expect(phone.locator("#enter-sheet")).to_be_hidden()
    assert sum("enters White: breath 0, shield 1, melee 7" in line for line in table.public.log) == 1
    expect(phone.locator("#read img")).to_be_visible()
    for _ in ("after the pushes", "after a reload"):
        expect(names(phone).first).to_have_text("White")
        expect(names(phone)).to_have_count(13)
        expect(phone.locator("#deck-sum b")).to_have_text(
            [str(totals[0]), str(totals[1] + 1), str(totals[2] + 7)]
        )
        expect(phone.get_by_role("button", name="Lock my ten 3/10")).to_be_visible()
        phone.reload()
