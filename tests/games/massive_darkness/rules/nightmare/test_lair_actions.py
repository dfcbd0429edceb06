"""What a hero can do in the Lair."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal
from tests.games.massive_darkness.lairs import ARMS, zones_of
from tests.support.quest import CENTRE, NE, NW, SE, E, N, S, W, nightmare


def test_nobody_enters_magma_without_a_stone():
    assert zones_of(nightmare([CENTRE], stones={CENTRE: 1, N: 1}), 1, "move") == {N}


def test_a_stone_holds_one_hero():
    game = nightmare([CENTRE, N], stones={CENTRE: 1, N: 1})
    assert game.offer(1, "move").blocked == "There is nowhere to stand."


def test_a_corner_needs_no_stone_and_holds_any_number():
    game = nightmare([N, NW, NW])
    game.move(1, NW)
    assert [pawn.name for pawn in game.view().lair.zones[0].pawns] == ["Ann", "Bo", "Cy"]


def test_a_hero_takes_up_to_two_actions_and_may_repeat_one():
    game = nightmare()
    game.pick_up(1, N)
    assert game.offer(2, "move").blocked == "Ann is in the middle of an activation."
    game.pick_up(1, N)
    assert (len(game.lair.carried_by(1)), game.can(1, "move"), game.can(2, "move")) == (2, False, True)


def test_a_move_goes_to_an_adjacent_corner_or_empty_stone():
    assert zones_of(nightmare(), 1, "move") == set(ARMS)
    assert zones_of(nightmare([N]), 1, "move") == {NW, NE, CENTRE}
    assert zones_of(nightmare([N], diagonals=True), 1, "move") == {NW, NE, CENTRE, W, E}


def test_only_an_empty_stone_here_or_next_door_is_picked_up():
    game = nightmare([N, CENTRE], stones={N: 2, CENTRE: 1, S: 1, E: 1})
    assert game.choices(1, "pick_up") == [game.stone_in(N)]
    assert zones_of(game, 2, "pick_up") == {N, S, E}


def test_a_picked_up_stone_is_flipped_for_all_to_see():
    game = nightmare()
    face = game.state.pack.stones[game.lair.stone(int(game.stone_in(N))).entry]
    assert game.do(1, "pick_up", target=game.stone_in(N)).revealed
    assert [(stone.rune, stone.loot) for stone in game.view().lair.raiders[0].carries] == [
        (face.rune, face.loot)
    ]


def test_a_real_stones_face_is_entered():
    game = nightmare(real=True)
    assert not game.do(1, "pick_up", target=game.stone_in(N)).revealed
    assert (game.can(1, "move"), game.can(2, "move")) == (False, False)
    game.do(1, "enter_stone", face="south-east/skill")
    assert (game.view().lair.raiders[0].carries[0].label, game.can(1, "move")) == ("Knot rune, a skill", True)
    game.do(HOST, "correct_stone", face="north-west/none")
    assert game.view().lair.raiders[0].carries[0].label == "Sun rune, no loot"


def test_one_action_lets_everyone_in_the_zone_trade():
    game = nightmare([NW, NW, NW, SE], real=True).hand(2, (SE, "skill")).hand(3, (NW, "skill"))
    assert game.offer(4, "trade").blocked
    game.do(1, "trade")
    second, third = (game.lair.carried_by(hero)[0].id for hero in (2, 3))
    assert [choice.label for choice in game.offer(1, "hand_stone", second).fields[0].choices] == ["Ann", "Cy"]
    game.do(1, "hand_stone", second, to="3")
    game.do(1, "hand_stone", third, to="1")
    game.do(1, "end_trade")
    assert [[s.rune for s in raider.carries] for raider in game.view().lair.raiders] == [[NW], [], [SE], []]
    assert [raider.actions for raider in game.lair.heroes] == [1, 2, 2, 2]


def test_a_stone_is_dropped_face_down_here_or_in_adjacent_magma():
    game = nightmare([N])
    game.pick_up(1, N)
    (stone,) = game.lair.carried_by(1)
    assert [choice.value for choice in game.offer(1, "drop").fields[1].choices] == [N, CENTRE]
    game.do(1, "drop", stone=stone.id, zone=CENTRE)
    dropped = game.lair.stones_in(CENTRE)[-1]
    assert (game.count(CENTRE), dropped.entry, dropped.id == stone.id) == (2, stone.entry, False)
    assert "rune" not in game.log[-1]


def test_a_stone_dropped_in_a_corner_is_on_the_tile_but_under_nobody():
    game = nightmare([NW], stones={S: 1}, real=True).hand(1, (SE, "skill"), (SE, "skill"))
    for stone in game.lair.carried_by(1):
        game.do(1, "drop", stone=stone.id, zone=NW)
    game.roll(0)
    game.destroy(NW)
    assert (game.count(NW), game.each("ko")) == (1, [False])


def test_a_hero_escapes_only_from_a_corner_with_its_rune():
    wrong = nightmare([N], real=True).hand(1, (SE, "skill"))
    wrong.move(1, NW)
    with pytest.raises(Illegal, match="needs a stone with the Sun rune"):
        wrong.do(1, "escape")
    right = nightmare([N, S], real=True).hand(1, (NW, "skill"))
    assert "from a corner" in right.offer(1, "escape").blocked
    right.move(1, NW)
    third = right.offer(1, "move").key
    right.do(1, "escape")
    assert right.lair.heroes[0].place == "escaped"
    with pytest.raises(Illegal):
        right.send(1, third, target=right.stone_in(N))


def test_escaping_costs_an_action():
    game = nightmare([CENTRE], real=True).hand(1, (NW, "skill"))
    game.move(1, N)
    game.move(1, NW)
    assert (game.can(1, "escape"), game.can(1, "enter_claws")) == (False, True)


def test_an_escaped_hero_is_safe_and_waits():
    game = nightmare([NW, SE], stones={N: 3}, real=True).hand(1, (NW, "skill"))
    game.do(1, "escape")
    game.roll(2)
    game.destroy(N)
    assert (game.each("marks"), game.can(1, "end_activation"), game.can(2, "end_activation")) == (
        [0, 1],
        False,
        True,
    )


def test_a_hero_wounded_to_0_in_the_middle_of_an_activation_leaves_it_to_the_others():
    game = nightmare()
    game.pick_up(1, N)
    game.adjust(1, health=-8)
    assert (game.lair.carried_by(1), game.can(2, "move")) == ([], True)


def test_picking_up_the_last_stone_loses_the_quest():
    game = nightmare([NW], stones={N: 2})
    assert game.offer(1, "pick_up").confirm is None
    game.pick_up(1, N)
    assert "quest is lost" in game.offer(1, "pick_up").confirm
    game.pick_up(1, N)
    assert game.referee.outcome == "lost"


def test_the_last_health_of_a_hero_on_the_tile_is_asked_about_first():
    game = nightmare()
    game.adjust(1, health=1 - game.heroes[0].health)
    assert ("leaves the Lair" in game.heroes[0].before_falling, game.heroes[1].before_falling) == (True, None)
