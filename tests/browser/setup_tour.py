"""The tour's walk through Set up my box."""

from playwright.sync_api import expect

from tests.support.box_setup import card_picture, guest_phone, save_and_next, take_photo, tap_value
from tests.support.browser import button


def box_setup(room, names=("Ann", "Bo")):
    host, _code = room.new_table()
    host.get_by_role("link", name="Set up my box").click()
    expect(host.locator("#steps")).to_be_visible()
    yield "setup-steps-laptop", host
    button(host, "Show a QR code").click()
    expect(host.locator(".qr")).to_be_visible()
    phone = guest_phone(room, "draco-magi", "Special dragons")
    yield "setup-card-narrow", phone
    take_photo(phone, card_picture("Battle"))
    for field, number in (("Breath", 2), ("Shield", 3), ("Melee", 1)):
        tap_value(phone, field, number)
    yield "setup-photo-narrow", phone
    button(phone, "Crop").click()
    phone.locator(".photo-canvas").click(position={"x": 14, "y": 14})
    yield "setup-crop-narrow", phone
    save_and_next(phone)
    yield "setup-next-narrow", phone
    expect(host.locator("#step-specials")).to_contain_text("1 of 24")
    yield "setup-guests-laptop", host
    phone.get_by_role("link", name="All steps").click()
    expect(phone.locator("#steps")).to_be_visible()
    yield "setup-steps-narrow", phone
    host.locator("#step-specials a").click()
    take_photo(host, card_picture("Blood"))
    yield "setup-card-laptop", host
    phone = guest_phone(room, "massive-darkness", "Draconic skills")
    take_photo(phone, card_picture(names[0]))
    yield "setup-skill-narrow", phone
