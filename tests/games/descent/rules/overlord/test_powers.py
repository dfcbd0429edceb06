"""Powers."""

from tests.games.descent.maps import thing
from tests.games.descent.situations import holding, prepared, two_rooms
from tests.games.descent.tables import BO, LORD, DescentGame


def test_powers_stay_one_a_turn_and_change_the_numbers():
    game = holding("doom", "evil-genius", threat=50).add().overlords_turn().play("doom")
    assert ("evil-genius" in game.playable(), game.view().monsters[0].dice) == (
        False,
        ("red", "green", "black"),
    )
    game.next_round().overlords_turn().play("evil-genius").next_round().end_heroes()
    assert (game.offer(LORD, "collect").label, len(game.standing.powers)) == ("Collect 2 threat, draw 3", 2)


def test_hordes_and_the_commander_strengthen_a_newly_revealed_area():
    game = prepared(DescentGame().with_powers("hordes-of-the-things", "brilliant-commander"), normals=1)
    game.do(LORD, "reveal_area")
    game.do(LORD, "add_horde", breed="skeleton")
    game.do(LORD, "promote", monster=game.choices(LORD, "promote")[0])
    assert [(m.name, m.wounds) for m in game.figures] == [
        ("Master Naga 1", 6),
        ("Skeleton 1", 2),
        ("Skeleton 2", 2),
    ]


def test_hordes_join_beside_a_monster_of_the_new_area():
    game = two_rooms(thing("monster", 6, 0, card="skeleton")).with_powers("hordes-of-the-things").declare()
    game.do(BO, "open_door")
    game.do(LORD, "add_horde", breed="beastman")
    assert game.spaces(LORD, "place_monster") == {(5, 0), (5, 1), (6, 1)}
