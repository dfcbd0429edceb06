import pytest

from gamenight.games.darkest_dungeon.pack.card_text import text_of
from tests.games.darkest_dungeon.expedition import (
    SLASH,
    pack_with,
)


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
