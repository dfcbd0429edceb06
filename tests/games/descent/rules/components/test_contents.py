"""The box's contents."""

import pytest

from tests.games.descent.tables import GAME


@pytest.mark.parametrize(
    "facts",
    [
        "20 heroes; 39 normal and 21 master monsters",
        "12 dice: 1 blue, 1 red, 1 white, 2 green, 2 yellow and 5 black",
        "36 Overlord, 24 monster, 12 in each skill deck, 24 shop, 22 copper, 18 silver, 16 gold and 4 relics",
        "55 wound, 24 fatigue, 52 money, 32 threat, 24 conquest, 12 training and 16 orders.",
        "Red is melee, blue ranged and white magic; green adds damage, yellow range",
    ],
    ids=["02", "03", "04", "05", "83"],
)
def test_the_components_are_in_the_notes(server, facts):
    assert facts in server.request("GET", "/games/descent/reference").text


def test_the_pack_holds_20_heroes_36_cards_and_24_wares():
    pack = GAME.built_in_pack()
    assert (len(pack.heroes), len(pack.monsters), len(pack.cards)) == (20, 24, 24)
    assert (sum(c.copies for c in pack.cards.values()), sum(w.copies or 0 for w in pack.shop.values())) == (
        36,
        24,
    )
