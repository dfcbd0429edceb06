from gamenight.engine import HOST, correcting
from tests.games.darkest_dungeon.expedition import (
    PACK,
    Expedition,
    fighting,
)


def test_a_correction_reaches_the_monsters_on_the_board_with_their_wounds():
    game = fighting(monsters_m={"behind": "M"})
    game.adjust(game.foe(1), hp=-4)
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", "monsters.m").fields}
    game.do(HOST, "correct_entry", "monsters.m", **form | {"hp": 12})
    assert game.each("hp", "foes") == [8, 12]


def test_one_correction_leaves_the_other_entries_and_their_forms_alone():
    game = Expedition(pack=PACK.corrected({f"items.i{n}": {"name": f"Item {n}"} for n in range(2000)}))
    form = {field.name: field.default for field in game.offer(HOST, "correct_entry", "items.i7").fields}
    before, forms = game.state.pack, correcting.form_of.cache_info().misses
    game.do(HOST, "correct_entry", "items.i7", **form | {"price": 9})
    game.referee.offers(HOST)
    assert [key for key, entry in game.state.pack.entries() if entry is not before.entry(key)] == ["items.i7"]
    assert correcting.form_of.cache_info().misses - forms <= 2
