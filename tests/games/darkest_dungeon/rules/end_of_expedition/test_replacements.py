from tests.games.darkest_dungeon.expedition import (
    GAME,
    A,
    Expedition,
    after_a_hard_dungeon,
)


def test_a_reserve_replaces_only_the_dead_and_the_next_dungeon_is_larger():
    game = after_a_hard_dungeon()
    assert not game.can(1, "recruit")
    game.do(1, "make_camp")
    assert (game.each("name"), game.each("seat")[1], game.state.spare_gear) == (
        list("AFCD"),
        2,
        ["equipment.cap"],
    )
    assert game.offer(1, "recruit", A).blocked == "Only the dead are replaced."
    assert [c.label for c in game.offer(1, "recruit", game.each("id")[1]).fields[0].choices] == list("EGH")
    game.do(1, "enter")
    assert (len(game.state.deck), game.view().delve.torch) == (12, 10)


def test_a_character_without_its_abilities_stays_in_reserve_and_camp_has_no_torch_bonus():
    pack = GAME.built_in_pack().corrected({"characters.a": {"name": "A", "hp": "9", "speed": "1"}})
    game = Expedition(pack=pack, cards="all")
    assert (game.each("name")[0], game.each("dodge")[0]) == ("Bellringer", (1, 2))
    assert game.entered("bosses.the-salt-widow").each("dodge")[0] == (1, 2, 3)
