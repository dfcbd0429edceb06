import pytest

from gamenight.boxes.box import Box
from gamenight.engine import HOST, Origin
from gamenight.games.darkest_dungeon.views.card_view import view_of_card
from tests.games.darkest_dungeon.expedition import GAME, PACK, Expedition, pack_with
from tests.support.box_setup import Helper, guest_path, with_photos
from tests.support.server import Server

TAPPED = {
    "items": {"price": "2", "effect": "heal", "amount": "4"},
    "equipment": {"price": "3", "level": "2", "effect": "speed", "amount": "-1"},
    "treasures": {"coins": "5", "gift": "an-item"},
    "traps": {"die": "d6", "low": "2", "high": "4", "effect": "nothing"},
    "afflictions": {"effect": "dodge", "amount": "-2"},
    "virtues": {"effect": "steady"},
}


@pytest.fixture
def laptop(tmp_path):
    with Server(tmp_path) as server:
        yield server


def guest(server):
    return Helper(server, guest_path(server, GAME.id))


def boxed(server):
    return Box(server.data).contents(GAME).pack


def progress(pack):
    return {step.id: (step.done, step.total) for step in GAME.box_steps(pack) if step.cards}


def saved(page, **cells):
    """A number is typed where its row has a blank, as it must be if it has no button."""
    typed = {f"{name}.other": cell for name, cell in cells.items() if f"{name}.other" in page.cells}
    answer = page.save(**cells | typed)
    assert answer.status_code < 400, answer.text


def test_a_guest_finishes_the_box_and_its_cards_play_while_every_stand_in_stays_one(laptop):
    ann = guest(laptop)
    for at in (10, 7, 4, 0):
        saved(ann.open("markers"), at=str(at), **{"coins": "1"} if at == 4 else {})
    for step, cells in TAPPED.items():
        for _ in range(progress(PACK)[step][1]):
            page = ann.open(step)
            saved(page, photo=ann.photo(page.key), **cells)
    pack = boxed(laptop)
    assert [done for done, cards in progress(pack).values() if done == cards] == [4, 5, 5, 3, 3, 1, 1]
    assert [(each.name, each.at, GAME.card_text(each)) for each in pack.markers.values()] == [
        ("Torch marker 1", 10, ""),
        ("Torch marker 2", 7, ""),
        ("Torch marker 3", 4, "Treasure +1."),
        ("Torch marker 4", 0, ""),
    ]
    assert all(pack.entry(key) == card for key, card in PACK.entries() if key.kind != "markers")
    for kind, cells in TAPPED.items():
        card = pack.entry(f"{kind}.own-{kind}-1")
        assert (card.origin, bool(card.photo)) == (Origin.MINE, True)
        assert {name: str(getattr(card, name)) for name in cells} == cells

    game = Expedition(pack=pack)
    game.do(HOST, "buy", "items.own-items-1", hero="1")
    game.entered("traps.own-traps-1", "bosses.the-salt-widow").flip().roll(4)
    game.do(HOST, "use_item", "items.own-items-1", target="1")
    assert [hero.max_hp - hero.hp for hero in game.view().party] == [0, 4, 4, 4]


def test_a_photo_alone_claims_no_price_and_no_effect_and_a_marker_needs_its_brightness(laptop):
    ann = guest(laptop)
    assert ann.open("items").save().status_code >= 400
    assert "Still to tap" in ann.open("markers").save(coins="2").text
    saved(ann.open("items"), photo=ann.photo("Tonic"))
    pack = boxed(laptop)
    item = pack.items["own-items-1"]
    assert (item.name, item.price, item.clauses) == ("Item 1", 0, ())
    shown = view_of_card(pack, "items.own-items-1")
    assert (shown.lacks_price, list(shown.face.numbers)) == (True, ["No price entered"])
    assert pack.markers == PACK.markers


def test_two_guests_add_different_cards(laptop):
    ann = guest(laptop)
    bo = Helper(laptop, ann.path)
    pages = ann.open("treasures"), bo.open("treasures")
    for page, name in zip(pages, ("Urn", "Idol"), strict=True):
        saved(page, name=name, coins="2")
    assert [card.name for card in boxed(laptop).treasures.values() if card.origin is Origin.MINE] == [
        "Urn",
        "Idol",
    ]


def test_a_finished_step_takes_more_cards_and_stays_finished(laptop):
    ann = guest(laptop)
    for number, name in enumerate(("Calm", "Bold", "Keen"), 1):
        saved(ann.open("virtues"), name=name, effect="speed", amount="1")
        assert progress(boxed(laptop))["virtues"] == (number, number)
    steps = ann.client.get(ann.path).text
    assert "Add more" in steps
    assert "3 of 24" in steps


def test_a_signed_number_has_buttons_around_zero_and_a_refusal_names_only_its_fault(laptop):
    ann = guest(laptop)
    page = ann.open("items")
    assert all(f'name="amount" value="{number}"' in page.text for number in range(-2, 4))
    refusal = page.save(photo=ann.photo("Tonic"), effect="heal").json()["message"]
    assert refusal.endswith("heal needs a number of 1 or more.")


def test_cards_from_a_form_count_and_wait_for_their_photos():
    steps = progress(pack_with(**{f"items_ware{n}": {} for n in range(7)}))
    assert (steps["items"], steps["afflictions"]) == ((7, 7), (1, 1))
    assert (steps["figures"], steps["typed"], steps["abilities"]) == ((0, 10), (0, 9), (0, 56))


def test_photographing_a_typed_card_keeps_its_values(laptop):
    (laptop.data / "box").mkdir(exist_ok=True)
    (laptop.data / "box" / f"{GAME.id}.toml").write_text(
        'format = 1\n[characters.nun]\nname = "Nun"\nhp = "9"\nspeed = "2"\n'
        '[abilities.nun-1]\nname = "Pray"\n[items.tonic]\nname = "Tonic"\nprice = 4\n',
        "utf-8",
    )
    ann, before = guest(laptop), boxed(laptop)
    for step, key in {
        "figures": "characters.nun",
        "abilities": "abilities.nun-1",
        "typed": "items.tonic",
    }.items():
        saved(ann.open(step), photo=(photo := ann.photo(key)))
        card = boxed(laptop).entry(key)
        assert (card.photo, card.values, ann.open(step)) == (photo, before.entry(key).values, None)


def test_a_photo_leaves_a_starter_card_a_stand_in_and_counts_for_nothing(laptop):
    with_photos(laptop, GAME.id, ["items.quicklime", "characters.fowler", "markers.bright"])
    pack = boxed(laptop)
    assert {card.origin for _key, card in pack.entries()} == {Origin.STAND_IN}
    assert progress(pack) == progress(PACK)
