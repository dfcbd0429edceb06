from gamenight.engine import Origin
from gamenight.games.darkest_dungeon.pack.keys import SLOTS
from tests.games.darkest_dungeon.expedition import (
    PACK,
)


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
