"""The tour's walk over Draco Magi's battlefields."""

from playwright.sync_api import expect

from tests.games.draco_magi.battles import dealt
from tests.games.draco_magi.own_box import fill_box
from tests.support.api import Table
from tests.support.browser import Screens, button, opened, tap_dragon


def battle(room, names=("Ann", "Bo")):
    hands = (
        ["blood", "ruby", "star", "shadow", "turtle", "clockwork", "red"],
        ["platinum", "sun", "bloodhorn", "ice"],
    )
    table = dealt(room.server, *hands, names=names)
    green, gold = table.green, table.gold
    for dragon in ("ruby", "clockwork", "bloodhorn", "black", "star"):
        green.do(
            "enter_dragon", dragon, breath=dragon.count("r"), shield=3, melee=2, text="Its own text. " * 4
        )
    green.do("enter_battlefield", 2, name="The Ashen Gate", gem="blue", text="Its own text. ")
    green.do("bring_turtle")
    green.do("place", "1-green", dragon="ruby")
    night = Screens(room, table, phones=[green])
    (phone,) = night.phones
    yield "dm-turtle-phone", phone
    green.do("place_turtle", 3)
    gold.do("place", "1-gold", dragon="sun")
    gold.do("hold_fire")
    for ours, theirs, field in (("clockwork", "bloodhorn", 1), ("black", "ice", 2)):
        for player, dragon, side in ((green, ours, "green"), (gold, theirs, "gold")):
            player.do("place", f"{field}-{side}", dragon=dragon)
            if "hold_fire" in player.commands:
                player.do("hold_fire")
    green.do("change_gems", "green-1", gem="purple")
    night.settled(".gems .gem-purple")
    phone.locator('#hand input[value="shadow"]').click()
    expect(phone.locator("#gist")).to_contain_text("either side")
    yield from (("dm-place-phone", phone), ("dm-place-tv", night.tv))
    yield from opened(phone, button(phone, "Cards"), "dm-cards-phone")
    yield from opened(phone, phone.locator("#ground-1"), "dm-field-phone")
    phone.locator('#hand input[value="star"]').click()
    night.tap(button(phone, "Place at battlefield 1 (Canyon)"))
    expect(button(phone, "Do not")).to_be_visible()
    yield "dm-ability-phone", phone
    green.do("decline")
    expect(button(phone, "Hit")).to_be_visible()
    yield "dm-shot-phone", phone
    while "resolve_melee" not in table.host.commands:
        table.host.do(
            next(each for each in ("hold_fire", "shoot_back", "skip") if each in table.host.commands)
        )
    night.settled(".fighting")
    expect(night.tv.locator(".effect")).to_have_count(0)
    yield from (("dm-melee-phone", phone), ("dm-melee-laptop", night.host), ("dm-melee-tv", night.tv))
    green.do("declare_winner", winner="green")
    expect(button(phone, "Rematch, same decks")).to_be_visible()
    yield "dm-won-phone", phone
    green.do("rematch")
    expect(button(phone, "No gem")).to_be_visible()
    yield "dm-laying-phone", phone
    for gem in ("red", "none", "yellow"):
        green.do("lay_battlefield", site="other", gem=gem)
    expect(phone.locator("#answers")).to_contain_text("starts")
    yield "dm-deal-phone", phone
    yield from _draft_with_own_cards(room, names)


def _draft_with_own_cards(room, names):
    fill_box(room.server)
    table = Table.started(room.server, names=names)
    table.pick_out(8)
    night = Screens(room, table, phones=[table.green])
    (phone,) = night.phones
    tap_dragon(phone, "hydra")
    yield from (("dm-own-draft-phone", phone), ("dm-own-draft-tv", night.tv))
    yield from opened(phone, phone.locator("#deck-sum"), "dm-deck-phone")
    tap_dragon(phone, "lava")
    yield from opened(phone, button(phone, "Enter card"), "dm-enter-phone")
