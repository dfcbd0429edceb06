"""Named monsters in the areas of a quest without a map."""

import json

import pytest

from gamenight.engine.refusals import Malformed
from gamenight.games.descent.rules.map.plan import in_play
from gamenight.games.descent.rules.quests import areas, preparing
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import prepared
from tests.games.descent.tables import BO, CY, GAME, LORD, DescentGame

PLAIN = {"wounds": 0, "armor": 0, "speed": 0, "power_dice": 0, "abilities": ""}


def named(game, name="Grim", **values):
    values = PLAIN | {"name": name, "breed": "ogre", "master": False, "is_foe": False} | values
    game.do(LORD, "add_named_monster", game.state.areas_ever, **values)
    return game


def words(game):
    return preparing.monsters_in_words(game.state.pack, game.state.areas[-1].area)


def test_it_is_secret_until_its_area_is_revealed_and_then_has_its_own_numbers():
    game = prepared(DescentGame(), normals=1)
    before, lines = [game.view(seat) for seat in (None, BO, CY)], len(game.lines)
    named(game, master=True, wounds=6, armor=1, speed=-1, power_dice=2, abilities="fear 2,burn")
    assert words(game) == (
        "Grim (Master Ogre, wounds +6, armor +1, speed -1, power dice +2, Fear 2, Burn); Naga ×1"
    )
    assert [game.view(seat) for seat in (None, BO, CY)] == before
    assert {line.to for line in game.lines[lines:]} == {(LORD,)}

    game.do(LORD, "reveal_area", 1)
    grim, naga = game.state.monsters
    own, usual = game.state.card(grim), game.state.pack.monsters["ogre-master"]
    assert [game.state.name(each) for each in (grim, naga)] == ["Grim", "Naga 1"]
    assert (grim.wounds, own.armor, own.speed) == (usual.wounds(3) + 6, usual.armor + 1, usual.speed - 1)
    assert (own.black, "Fear 2" in own.abilities) == (usual.black + 2, True)


@pytest.mark.parametrize(("is_foe", "winner"), [(True, "heroes"), (False, None)])
def test_only_the_final_foes_death_wins(is_foe, winner):
    game = named(prepared(DescentGame(), normals=0), breed="skeleton", is_foe=is_foe)
    game.do(LORD, "reveal_area", 1)
    game.do(LORD, "mark_monster", target=game.state.monsters[0].id, counter="wounds", by=-10)
    assert (game.state.monsters, game.state.winner) == ([], winner)


def test_one_of_the_same_name_replaces_it_and_it_can_be_removed():
    game = named(named(named(prepared(DescentGame(), normals=0)), "Gob"), "GRIM", wounds=2)
    assert words(game) == "Gob (Ogre); GRIM (Ogre, wounds +2)"
    for name in ("Gob", "GRIM"):
        game.do(LORD, "remove_named_monster", 1, name=name)
    assert (game.log[-1], game.can(LORD, "remove_named_monster")) == ("Crypt holds no monster", False)


def test_an_area_holds_six_and_a_quest_one_final_foe():
    game = named(prepared(DescentGame()), is_foe=True)
    with pytest.raises(Malformed, match="final foe"):
        named(game, "Gob", is_foe=True)
    with pytest.raises(Malformed, match="one final foe at most"):
        game.do(LORD, "load_preparation", prepared=GAME.preparation(game.state, LORD))
    for number in range(5):
        named(game, f"Gob {number}")
    assert not game.can(LORD, "add_named_monster")


def test_an_ability_that_the_rules_lack_is_refused_with_those_that_they_have():
    with pytest.raises(Malformed, match="“Laser” is not one of Aura, Blast"):
        named(prepared(DescentGame()), abilities="Laser")


def test_it_is_saved_with_the_quest_and_checked_against_the_pack():
    first, second = named(prepared(DescentGame()), is_foe=True, armor=2), DescentGame()
    text = GAME.preparation(first.state, LORD)
    with pytest.raises(Malformed, match="this pack lacks: imp"):
        second.do(LORD, "load_preparation", prepared=text.replace('"ogre"', '"imp"'))
    second.do(LORD, "load_preparation", prepared=text)
    assert words(second) == words(first) == "Grim (Ogre, the final foe, armor +2); Naga ×4"
    assert "named" not in json.loads(GAME.preparation(prepared(DescentGame()).state, LORD))["areas"][0]


def test_an_area_of_a_map_is_worded_alike():
    grim = thing("monster", 2, 0, card="skeleton", name="Grim", extras={"wounds": 3})
    state = Mapped("1..B", monsters={"B": "beastman"}, things=[grim]).state
    area = areas.with_contents(in_play(state.dungeon.plan), 0)
    assert preparing.monsters_in_words(state.pack, area) == "Grim (Skeleton, wounds +3); Beastman ×1"
