"""The starter set, the text that is made from a card's data, and a group's own cards."""

import pytest

from gamenight.engine import HOST, Origin, correcting, likeness
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.darkest_dungeon.card_text import text_of
from gamenight.games.darkest_dungeon.choosing import MOST_LISTED
from gamenight.games.darkest_dungeon.pack import SLOTS, group_of
from tests.support.api import Table
from tests.support.expedition import GAME, SLASH, Expedition, fighting, pack_with

PACK = GAME.built_in_pack()


def filled(game, verb, about=None, **values):
    fields = game.offer(1, verb, about).fields
    game.do(1, verb, about, **{field.name: field.default for field in fields} | values)


def test_the_starter_set_is_whole_and_all_of_it_is_labelled():
    least = {"characters": 8, "monsters": 20, "bosses": 5, "items": 15, "equipment": 15, "treasures": 12}
    least |= {"traps": 10, "afflictions": 6, "virtues": 4, "markers": 1}
    assert [kind for kind, count in least.items() if len(PACK.of_kind(kind)) < count] == []
    slots = {
        f"{id}-{n + 1}" for kind, count in SLOTS.items() for id in PACK.of_kind(kind) for n in range(count)
    }
    assert set(PACK.abilities) == slots | {"plain-blow"}
    assert {card.origin for _, card in PACK.entries()} == {Origin.STAND_IN}
    assert {len(card.hp.split(",")) for card in PACK.characters.values()} == {5}
    for _, card in PACK.entries():
        PACK.check_entry(card)


@pytest.mark.parametrize(
    ("key", "values", "text"),
    [
        (
            "abilities_x",
            SLASH | {"effect": "bleed", "amount": 2, "rounds": 3},
            "d8, hits on 3\N{EN DASH}6. Bleed 2 for 3 goes.",
        ),
        (
            "abilities_x",
            {"side": "allies", "targets": "V-VXX", "effect": "armour", "amount": 1},
            "Allies: +1 Armour this fight.",
        ),
        (
            "abilities_x",
            {"effect": "stun", "effect_2": "push", "amount_2": -1, "whom_2": "its-user"},
            "Stun. Self: Forward 1.",
        ),
        (
            "items_x",
            {"effect": "dodge", "amount": 2, "rounds": 1, "free": True},
            "A chosen character: +2 Dodge for 1 card. Takes no action.",
        ),
        (
            "treasures_x",
            {"coins": 2, "gift": "an-item", "effect": "torch", "amount": 3},
            "2 coins and an item. +3 Torch.",
        ),
        (
            "abilities_x",
            SLASH | {"side": "allies", "effect": "heal", "amount": 4},
            "Ally: d8, works on 3\N{EN DASH}6. Heal 4.",
        ),
        (
            "items_x",
            {"reach": "every-monster", "effect": "dodge", "amount": -1, "rounds": 2}
            | {"effect_2": "armour", "amount_2": 1, "whom_2": "its-user"},
            "Every monster: \N{MINUS SIGN}1 Dodge for 2 goes (monsters have no Dodge). "
            "Self: +1 Armour for 2 cards.",
        ),
        (
            "items_x",
            {"effect": "cure", "effect_2": "wound", "amount_2": 1, "whom_2": "its-user"},
            "A chosen character: Cure. Lose 1 HP (in a fight, on its user instead).",
        ),
        (
            "traps_x",
            {"effect": "stun", "effect_2": "wound", "amount_2": 1, "whom_2": "its-user"},
            "The party: Stun. Lose 1 HP.",
        ),
        ("equipment_x", {"effect": "mend", "amount": 1}, "Mend 1 at each go."),
        (
            "virtues_x",
            {"effect": "damage", "amount": 1, "effect_2": "heal", "amount_2": 2},
            "+1 Damage. Heal 2 at each card.",
        ),
    ],
)
def test_a_cards_text_is_made_from_its_data(key, values, text):
    assert text_of(pack_with(**{key: values}).entry(key.replace("_", "."))) == text


def at_a_real_monster():
    game = Expedition(deck="table", pack=PACK)
    game.do(1, "enter")
    game.do(1, "flip", "monsters")
    return game


def test_a_real_monster_is_entered_once_and_then_refereed_like_any_other():
    game = at_a_real_monster()
    filled(game, "new_card", name="Gaunt", hp=7, speed=30, behind="gaunt")
    filled(game, "enter_ability", name="Claw", targets=" v - v x x", die="d6", low=2, high=4)
    game.do(1, "use_stand_in")
    assert game.each("hp", "foes") == [7, 7]
    assert [one.card.name for one in game.each("abilities", "foes")[0]] == ["Claw", "Plain Blow"]
    assert game.roll(1, 3, 20, 20).each("hp") == [23, 18, 17, 17]


@pytest.mark.parametrize(
    ("verb", "values", "words"),
    [
        ("new_card", {"behind": "Salt Ratt"}, "no monster is called Salt Ratt; the nearest is Salt Rat"),
        ("new_card", {"size": 3, "ahead": "Seep"}, "would fill 5 ranks"),
        ("new_card", {"effect": "bleed"}, "bleed needs a number"),
        ("enter_ability", {"targets": "VVX"}, "four marks"),
        ("enter_ability", {"targets": "V-XVV"}, "four marks"),
        ("enter_ability", {"die": "d6", "low": 2, "high": 8}, "within 1 to 6"),
        ("enter_ability", {"die": "d6"}, "give the range that hits"),
        ("enter_ability", {"attacker": "XXXX"}, "must be a V"),
        ("enter_ability", {"low": 2, "high": 4}, "needs a die"),
    ],
)
def test_a_card_that_cannot_be_right_is_refused_with_the_cause(verb, values, words):
    game, monster = at_a_real_monster(), {"name": "Gaunt", "hp": 7, "speed": 1}
    if verb == "enter_ability":
        filled(game, "new_card", **monster)
    with pytest.raises(Malformed, match=words):
        filled(game, verb, **(monster if verb == "new_card" else {"name": "Claw"}) | values)


def test_a_real_deck_is_held_to_where_the_boss_can_lie():
    game = Expedition(deck="table")
    assert "9 monsters" in game.view().recipe[0]
    game.do(1, "enter")
    with pytest.raises(Illegal, match="card 6 or later"):
        game.do(1, "flip", "bosses")
    for _ in range(9):
        game.do(1, "flip", "empty")
    assert [o.about for o in game.referee.offers(1) if o.verb == "flip" and not o.blocked] == ["bosses"]


def test_with_real_piles_the_app_keeps_the_deck_and_the_players_name_the_cards():
    game = Expedition(cards="table", pack=PACK)
    assert game.view().shop == ()
    filled(game, "add_card", "items", name="Tonic", price=2, effect="heal", amount=4)
    assert [card.name for card in game.view().shop] == ["Tonic"]
    game.do(1, "enter")
    assert set(game.state.deck) <= {"empty", "monsters", "treasures", "traps", "bosses"}
    while game.can(1, "flip"):
        game.flip()
    assert game.tasks[0].startswith("draw a ")


def test_a_correction_reaches_the_monsters_on_the_board_with_their_wounds():
    game = fighting(monsters_m={"behind": "M"})
    game.adjust(game.foe(1), hp=-4)
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", "monsters.m").fields}
    game.do(HOST, "correct_entry", "monsters.m", **form | {"hp": 12})
    assert game.each("hp", "foes") == [8, 12]


def test_a_box_file_may_name_its_own_monsters_and_a_wrong_name_costs_only_that_card(own_server):
    (folder := own_server.data / "box").mkdir()
    (folder / "darkest-dungeon.toml").write_text(
        '[monsters.a]\nname = "Gaunt"\nBehind = "WISP; wisp"\n[monsters.b]\nname = "Wisp"\n'
        '[monsters.c]\nname = "Lost"\nahead = "Wasp"\n'
    )
    table = Table.started(own_server, "darkest-dungeon")
    pack = GAME.read_pack(table.host.get("/api/tables/{code}/export").json()["pack"])
    assert (group_of(pack, "monsters.a"), "c" in pack.monsters) == (
        ("monsters.a", "monsters.b", "monsters.b"),
        False,
    )
    assert "no monster is called Wasp; the nearest is Wisp" in table.host.get("/").text


@pytest.mark.parametrize(("side", "roll", "hp"), [("allies", 5, 14), ("allies", 7, 10), ("self", 3, 14)])
def test_a_die_on_an_ability_for_ones_own_side_only_says_whether_it_works(side, roll, hp):
    game = fighting(abilities_a_1=SLASH | {"side": side, "effect": "heal", "amount": 4})
    game.adjust(1, hp=-10)
    assert {(aim.low, aim.high) for aim in game.view().fight.aims if aim.slot == 1} == {(0, 0)}
    assert game.use(1, roll).each("hp") == [hp, 20, 20, 20]


def test_a_monster_that_heals_with_a_die_does_not_wound_itself():
    salve = SLASH | {"side": "allies", "effect": "heal", "amount": 4}
    game = fighting(abilities_m_1=salve)
    assert game.adjust(game.foe(1), hp=-10).wait().roll(1, 6).each("hp", "foes") == [24]


def test_the_log_says_that_stress_and_dodge_do_nothing_to_a_monster():
    game = fighting(abilities_a_1={"effect": "stress", "amount": 2, "effect_2": "dodge", "amount_2": -1}).use(
        1
    )
    assert game.each("marks", "foes") == [()]
    assert game.log[-2:] == [
        f"M: no change, as monsters have no {what} (A_1)" for what in ("Stress", "Dodge")
    ]


def test_figures_and_choices_of_one_name_each_have_a_label_of_their_own():
    game = fighting(
        monsters_m={"name": "A", "behind": "[n], [n]"},
        monsters_n={"name": "\N{CYRILLIC CAPITAL LETTER A}"},
        characters_b={"name": "A"},
        items_x={"name": "Salve"},
        equipment_y={"name": "salve"},
    )
    names = [likeness(name) for name in game.each("name") + game.each("name", "foes")]
    assert names == ["a", "a 2", "c", "d", "a 3", "a 4 a", "a 4 b"]
    offers = [offer for seat in (HOST, 1) for offer in game.referee.offers(seat)]
    lists = [field.choices for offer in offers for field in offer.fields]
    assert [each for each in lists if len({likeness(choice.label) for choice in each}) < len(each)] == []
    assert len({offer.label for offer in offers if offer.verb == "use_ability"}) == 4


def test_a_new_card_may_not_look_like_another_and_never_takes_anothers_id():
    game = Expedition(pack=PACK)

    def add(kind, **values):
        filled(
            game,
            "add_card",
            kind,
            hp=7 if kind == "monsters" else "7",
            speed=1 if kind == "monsters" else "1",
            **values,
        )
        filled(game, "enter_ability", name=f"Of {kind}")
        game.do(1, "use_stand_in")
        return list(game.state.pack.of_kind(kind))[-1]

    first = add("monsters", name="Gaunt")
    form = {
        field.name: field.default for field in game.offer(HOST, "correct_entry", f"monsters.{first}").fields
    }
    game.do(HOST, "correct_entry", f"monsters.{first}", **form | {"name": "Ghoul"})
    assert len({first, add("monsters", name="Gaunt"), add("characters", name="Gaunt")}) == 3
    with pytest.raises(Malformed, match="one of that name already"):
        add("monsters", name="Gh\N{CYRILLIC SMALL LETTER O}ul\u200b")


def test_with_thousands_of_cards_lists_stay_short_and_any_card_is_chosen_by_name():
    kinds = {"characters": {"hp": "9", "speed": "1"}, "items": {}, "monsters": {}, "virtues": {}}
    own = {
        f"{kind}.{kind}{n}": {"name": f"{kind} {n}", **each}
        for kind, each in kinds.items()
        for n in range(999)
    }
    game = Expedition(deck="table", cards="all", pack=PACK.corrected(own))

    def longest():
        offers = [offer for offer in game.referee.offers(HOST) if offer.verb != "correct_entry"]
        return max(
            len(game.view().reserves), *(len(field.choices) for offer in offers for field in offer.fields)
        )

    assert longest() <= MOST_LISTED
    game.do(1, "recruit", 1, card="Characters 998")
    game.do(HOST, "move_ware", "give", ware="items.items998")
    game.do(1, "enter")
    game.do(1, "flip", "monsters")
    assert longest() <= MOST_LISTED
    game.do(1, "enter_card", card="monsters 998")
    game.do(HOST, "set_trait", hero="2", card="virtues 998")
    assert longest() <= MOST_LISTED
    assert (game.each("name", "foes"), game.state.bag) == (["monsters 998"], ["items.items998"])
    assert "characters 998" in game.each("name")
    with pytest.raises(Malformed, match="is called Fowler"):
        game.do(HOST, "add_monster", card="Fowler")


def test_one_correction_leaves_the_other_entries_and_their_forms_alone():
    game = Expedition(pack=PACK.corrected({f"items.i{n}": {"name": f"Item {n}"} for n in range(2000)}))
    before, forms = game.state.pack, correcting.form_of.cache_info().misses
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", "items.i7").fields}
    game.do(HOST, "correct_entry", "items.i7", **form | {"price": 9})
    assert [key for key, entry in game.state.pack.entries() if entry is not before.entry(key)] == ["items.i7"]
    assert correcting.form_of.cache_info().misses - forms <= 2


def test_a_pack_that_was_stored_with_a_range_on_cards_that_have_no_die_opens_and_can_be_corrected():
    stored = PACK.model_dump(mode="json")
    stored["abilities"]["fowler-4"] |= {"low": 1, "high": 1}
    game, key = Expedition(pack=GAME.read_pack(stored), cards="all"), "abilities.fowler-4"
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", key).fields}
    game.do(HOST, "correct_entry", key, **form | {"rounds": 9})
    assert (form["die"], form["low"], game.state.pack.entry(key).rounds) == ("no-roll", 1, 9)
