"""The photo picker, on plain http."""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.support.box import Host
from tests.support.box_setup import card_picture, guest_phone, save_and_next, take_photo, tap_value
from tests.support.browser import AT_REST, button
from tests.support.files import saved

DRACO = "draco-magi"
HEIC = Path(__file__).parents[1] / "boxes" / "on-its-side.heic"


def photo_of(server, key):
    host = Host(server)
    return Image.open(io.BytesIO(host.get(f"/photos/{host.entry(DRACO, key).photo}.jpg").content))


def test_a_photo_is_shrunk_turned_and_cropped_before_it_is_sent_and_heic_is_taken(room):
    room.painted = False
    phone, sent = guest_phone(room, DRACO, "Special dragons"), []
    phone.on("request", lambda request: sent.append(request) if request.url.endswith("/photos") else None)
    assert not phone.evaluate("isSecureContext")
    halves = Image.new("RGB", (4000, 3000), "blue")
    halves.paste("red", (0, 0, 2000, 3000))
    take_photo(phone, saved(halves, "JPEG"))
    button(phone, "Turn").click()
    button(phone, "Crop").click()
    phone.wait_for_function(AT_REST)
    box = phone.locator(".photo-canvas").bounding_box()
    phone.mouse.move(box["x"] + box["width"] - 1, box["y"] + box["height"] - 1)
    phone.mouse.down()
    phone.mouse.move(box["x"] + box["width"] + 5, box["y"] + 0.45 * box["height"], steps=3)
    phone.mouse.up()
    save_and_next(phone)
    photo = photo_of(room.server, "dragons.battle")
    assert (photo.width, round(photo.height / 100), len(sent)) == (1000, 6, 1)
    assert sent[0].sizes()["requestBodySize"] < 100_000
    assert photo.getextrema()[2][1] < 20, "only the red half is left"

    # A phone that is held upright marks its picture as lying on its side.
    exif = Image.Exif()
    exif[0x112] = 6
    take_photo(phone, saved(halves.reduce(10), "JPEG", exif=exif))
    save_and_next(phone)
    assert photo_of(room.server, "dragons.blood").size == (300, 400)

    take_photo(phone, HEIC.read_bytes(), "IMG_0001.HEIC", "image/heic")
    save_and_next(phone)
    photo = photo_of(room.server, "dragons.bloodhorn")
    assert photo.height > photo.width


def test_a_card_is_not_lost_to_an_outage_a_restart_or_a_double_tap(own_room):
    own_room.painted = False
    phone = guest_phone(own_room, DRACO, "Special dragons")
    take_photo(phone, card_picture("Battle"))
    tap_value(phone, "Breath", 0)
    tap_value(phone, "Shield", 3)
    tap_value(phone, "Melee", 1)
    phone.get_by_label("Melee: another number").fill("7")
    expect(phone.locator("[name=melee]:checked")).to_have_count(0)
    phone.context.set_offline(True)
    button(phone, "Save, and next").click()
    expect(phone.locator("#notices")).to_contain_text("did not answer")
    own_room.server.restart()
    phone.context.set_offline(False)
    phone.wait_for_function(AT_REST)
    button(phone, "Save, and next").dblclick()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Blood")
    host = Host(own_room.server)
    battle = host.entry(DRACO, "dragons.battle")
    assert (battle.shield, battle.melee, bool(battle.photo), host.entry(DRACO, "dragons.blood")) == (
        3,
        7,
        True,
        None,
    )

    phone.get_by_role("link", name="Change it").click()
    button(phone, "Turn").click()
    save_and_next(phone)
    assert photo_of(own_room.server, "dragons.battle").size == (880, 630)

    host.post(f"/setup/{DRACO}/guests?end=true")
    take_photo(phone, card_picture("Blood"))
    button(phone, "Save, and next").click()
    expect(phone.locator("#notices")).to_contain_text(re.compile("link has ended"))
