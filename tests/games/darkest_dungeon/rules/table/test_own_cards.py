import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Malformed
from tests.games.darkest_dungeon.expedition import (
    PACK,
    Expedition,
)


def filled(game, verb, about=None, **values):
    fields = game.offer(1, verb, about).fields
    game.do(1, verb, about, **{field.name: field.default for field in fields} | values)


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
