"""The tour's walk past Descent's skills, treasures and the Overlord's hand, on a map."""

import json

from playwright.sync_api import expect

from tests.games.descent.maps import quest, thing
from tests.games.descent.tables import GAME
from tests.support.box_setup import with_photos
from tests.support.browser import LAPTOP, TV, Screens, button, opened
from tests.support.descent_night import arranged
from tests.support.descent_photos import updated

HAND = [
    *("skeleton-patrol", "spiked-pit", "explosive-door", "rage"),
    *("doom", "curse-of-the-monkey-god", "crushing-block", "aim"),
]
PHOTOGRAPHED = [
    *(f"cards.{id}" for id in HAND),
    *("heroes.grey-ker", "skills.knight", "shop.axe", "shop.ghost-armor", "monsters.beastman"),
    *("treasures.great-bow", "treasures.plate-mail"),
]
HALL = ("..........", ".G..R.....", "......B...", "..........", "..~~......", "..........")
CHEST = thing("chest", 3, 1, loot={"coins": 100, "treasures": 1, "conquest": 1})


def dealt(room, names, heroes, skills, gear=(), treasures=(), **arrangement):
    """A table in its setup, in a hall with a beastman and a chest.

    `skills` has a list for each hero, `gear` is the first one's, and `treasures` are the next to be drawn.
    """
    pack = GAME.built_in_pack()

    def change(state):
        held = [id for ids in skills for id in ids]
        for hero, ids in zip(state["heroes"], skills, strict=True):
            hero["skills"] = [{"deck": pack.skills[id].deck, "card": id} for id in ids]
        for deck in ("fighting", "subterfuge", "wizardry"):
            state["decks"][deck] = [id for id in pack.hero_decks[deck] if id not in held]
        for id in reversed(treasures):
            state["decks"]["copper"].remove(id)
            state["decks"]["copper"].insert(0, id)
        for item in gear:
            state["things_ever"] += 1
            state["heroes"][0]["gear"].append({"id": state["things_ever"], "item": item, "equipped": True})
            if (id := item.removeprefix("treasures.")) != item:
                state["decks"][pack.treasures[id].grade].remove(id)
                state["treasures_drawn"].append(id)

    table = arranged(room.server, names, heroes=heroes, change=change, cards="app", **arrangement)
    file = quest(*HALL, things=[CHEST], B="beastman")
    file["quest"] |= {"name": "The Ashen Gate", "objective": "Open the gate"}
    file["areas"] = [{"name": "The flooded crypt", "story": "Black water laps at the steps. Bones stir."}]
    table.players[0].do("load_preparation", prepared=json.dumps(file))
    return table


def begin(table):
    for player in table.players:
        player.do("ready")


def stop(name, page, waits_for):
    expect(page.locator(waits_for).first).to_be_visible()
    page.evaluate("document.getElementById('effects').replaceChildren()")
    yield f"cards-{name}", page


def on_a_laptop(name, phone):
    size = phone.viewport_size
    phone.set_viewport_size(LAPTOP["viewport"])
    yield f"cards-{name}-wide", phone
    phone.set_viewport_size(size)


def show(phone, page):
    if not phone.locator("#page-tabs").is_visible():
        phone.locator("#switch").click()
    phone.locator(f'#page-tabs [data-shows-page="{page}"]').click()


def cards(room, names=("Ann", "Bo")):
    table = dealt(
        room,
        names,
        heroes=["grey-ker", "mordrog"],
        skills=[["knight", "alertness", "boggs-the-rat"], ["cleaving", "unmovable", "mighty"]],
        gear=["shop.axe", "treasures.minor-healing", "treasures.crystal-of-tival"],
        treasures=["great-bow", "plate-mail"],
        hand=HAND,
        threat=9,
    )
    night = Screens(room, table, table.players)
    (lord, bo), (lord_phone, phone) = table.players, night.phones
    yield from stop("setup-phone", phone, "[data-offer^=swap_skill]")
    bo.do("adjust", "h1-wounds", by=-3)
    begin(table)
    yield from stop("declare-phone", phone, "[data-offer^=declare]")
    bo.do("declare", "h1", action="advance")
    bo.do("move", to="3,1")
    yield from stop("turn-phone", phone, "[data-offer^=open_chest]")
    yield from on_a_laptop("turn", phone)
    yield from opened(phone, phone.locator(".use", has_text="action"), "cards-ways-phone")
    yield from stop("trap-phone", lord_phone, ".under-map")
    bo.do("open_chest")
    bo.do("take_loot")
    yield from stop("chest-phone", phone, ".hero-news")
    yield from stop("turn-laptop", night.host, ".use")
    yield from stop("turn-tv", night.tv, "article.hero")
    button(phone, "Put this news away").click()
    show(phone, "hero")
    yield from stop("hero-phone", phone, "#gear-h1")
    bo.do("stop_moves")
    bo.do("end_turn")
    table.host.do("put_figure", figure="h2", x=5, y=2)
    bo.do("declare", "h2", action="battle")
    yield from stop("guard-only-phone", phone, "[data-offer^=place_order]")
    bo.do("attack", target=bo.choices("attack")[0])
    yield from stop("attack-phone", phone, "#attack")
    bo.do("enter_roll", **{f["name"]: f["choices"][0]["value"] for f in bo.offer("enter_roll")["fields"]})
    bo.do("end_turn")
    lord.do("collect")
    yield from stop("hand-phone", lord_phone, ".card.unaffordable")
    yield from on_a_laptop("hand", lord_phone)
    while "end_turn" not in lord.commands:
        lord.do("discard", card=lord.choices("discard")[-1])
    yield from stop("overlord-phone", lord_phone, "#map-panel")
    show(lord_phone, "party")
    yield from stop("heroes-phone", lord_phone, ".opens-kit")
    lord_phone.locator(".opens-kit").first.click()
    yield from stop("kit-phone", lord_phone, "dialog .skill-cards")
    lord_phone.keyboard.press("Escape")
    lord.do("activate", target=lord.choices("activate")[0])
    yield from stop("monster-phone", lord_phone, "[data-mode^=move]")
    lord.do("move", to="4,2")
    yield from stop("alert-phone", phone, "[data-offer^=hold_back]")
    bo.do("hold_back")
    lord.do("damage", target="h2", damage=23)
    yield from stop("death-phone", phone, ".hero-news .death")
    table.host.do("declare_result", winner="heroes")
    yield from stop("over-phone", phone, "#ending")
    yield from with_the_hosts_photos(room, names)


def photographed_table(room, names=("Ann", "Bo")):
    """In its setup. Returns it with the photos' names."""
    photos = with_photos(room.server, "descent", PHOTOGRAPHED)
    skills, finds = [["knight", "swift"], ["mighty"]], ["great-bow", "plate-mail"]
    table = dealt(room, names, ["grey-ker", "mordrog"], skills, ["shop.axe"], finds, hand=HAND, threat=9)
    return updated(table), photos


def with_the_hosts_photos(room, names):
    table, _photos = photographed_table(room, names)
    bo, (lord_phone, phone) = table.players[1], map(room.phone_of, table.players)
    yield from stop("photos-setup-phone", phone, "#skills-h1 .thumbnail")
    show(lord_phone, "hand")
    yield from stop("photos-hand-phone", lord_phone, ".hand .thumbnail")
    begin(table)
    bo.do("declare", "h1", action="run")
    bo.do("move", to="3,1")
    bo.do("open_chest")
    bo.do("take_loot")
    yield from stop("photos-chest-phone", phone, ".hero-news .thumbnail")
    yield from stop("photos-tv", room.device(TV, f"/t/{table.code}/tv"), ".finds .thumbnail")
