"""Rules 26 to 67: the Dragon's Nightmare."""

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone
from tests.support.quest import CENTRE, NE, NW, SE, SW, E, N, Quest, S, W, X, nightmare, pack_with

ARMS = (N, E, S, W)


def zones_of(game, seat, verb):
    targets = game.choices(seat, verb)
    return {game.lair.stone(int(target)).place if target.isdecimal() else target for target in targets}


def escaped_with(*faces, **options):
    game = nightmare([NW], real=True, **options).hand(1, *faces)
    game.do(1, "escape")
    return game


def test_26_t3_it_comes_after_round_5_and_before_the_manipulation():
    game = Quest(1, {6: {"marks": 1, "manipulation": True}}).to_darkness(4)
    assert (game.next().view().lair, game.view().clock.nightmare_in) == (None, 0)
    game.to_darkness(5).next()
    assert (game.view().scene, game.each("marks"), game.said("Manipulation")) == ("lair", [1], [])


def test_26_the_round_brings_it_wherever_the_marker_is():
    game = Quest().to_darkness(2)
    game.do(HOST, "move_marker", space="8")
    assert [space.number for space in game.view().track if space.nightmare] == [11]
    assert game.to_darkness(5).next().view().scene == "lair"


@pytest.mark.parametrize(
    ("heroes", "kod", "centre", "on_tile", "left_over"),
    [(4, 0, 4, 12, 2), (6, 0, 6, 14, 0), (4, 1, 3, 11, 3)],
)
def test_example_nightmare_setup_27_32_33_a3(heroes, kod, centre, on_tile, left_over):
    game = Quest(heroes).to_darkness(5)
    game.adjust(2, health=-8 * kod)
    lair = game.next().view().lair
    assert (len(lair.raiders), game.count(CENTRE)) == (centre, centre)
    assert (lair.stones_on_tile, lair.stones_left_over) == (on_tile, left_over)


def test_27_kod_heroes_stay_in_the_dungeon():
    game = Quest(2).to_darkness(5)
    game.adjust(1, health=-8)
    assert [raider.pawn.name for raider in game.next().view().lair.raiders] == ["Bo"]


def test_28_hero_markers_go_down_before_the_miniatures_are_lifted():
    assert (
        "Hero Marker in each hero's Zone, then lift" in Quest().to_darkness(5).next().view().lair.checklist[0]
    )


def test_29_all_14_stones_are_shuffled():
    deals = [[stone.entry for stone in nightmare(seed=seed).lair.stones] for seed in (1, 2)]
    assert (len(set(deals[0])), sorted(deals[0]) == sorted(deals[1]), deals[0] == deals[1]) == (
        14,
        True,
        False,
    )


def test_30_each_corner_has_a_rune_stone():
    assert {zone.id for zone in nightmare().view().lair.zones if zone.rune} == {NW, NE, SE, SW}


def test_31_each_outer_magma_zone_has_two_stones():
    game = nightmare(5)
    assert ([game.count(zone) for zone in ARMS], game.count(NW, NE, SE, SW)) == ([2, 2, 2, 2], 0)


def test_32_the_centre_has_one_stone_for_each_hero():
    assert nightmare(5).count(CENTRE) == 5


def test_33_leftover_stones_stay_out_of_play():
    assert sum(stone.place is Gone.LEFT_OVER for stone in nightmare(1).lair.stones) == 5


def test_34_each_hero_starts_on_a_stone_in_the_centre():
    centre = nightmare(3).view().lair.zones[4]
    assert [stone.under.name for stone in centre.stones] == ["Ann", "Bo", "Cy"]


def test_35_nobody_enters_magma_without_a_stone():
    assert zones_of(nightmare([CENTRE], stones={CENTRE: 1, N: 1}), 1, "move") == {N}


def test_36_a_stone_holds_one_hero():
    game = nightmare([CENTRE, N], stones={CENTRE: 1, N: 1})
    assert game.offer(1, "move").blocked == "There is nowhere to stand."


def test_37_a8_a_corner_needs_no_stone_and_holds_any_number():
    game = nightmare([N, NW, NW])
    game.move(1, NW)
    assert [pawn.name for pawn in game.view().lair.zones[0].pawns] == ["Ann", "Bo", "Cy"]


def test_38_a2_the_players_put_the_dragon_at_an_edge():
    game = Quest().to_darkness(5).next()
    assert (game.choices(2, "place_dragon"), game.can(1, "move")) == (
        ["north", "east", "south", "west"],
        False,
    )
    game.do(2, "place_dragon", edge="west")
    assert game.view().lair.dragon == W


def test_39_a_round_is_a_hero_phase_and_then_a_dragon_phase():
    game = nightmare([NW, NE], stones={CENTRE: 1, N: 2})
    game.do(2, "end_activation")
    assert not game.can(HOST, "enter_claws")
    game.roll(0)
    game.destroy(N)
    assert (game.lair.round, game.can(1, "move"), game.can(HOST, "enter_claws")) == (2, True, False)


def test_40_a_hero_takes_up_to_two_actions_and_may_repeat_one():
    game = nightmare()
    game.pick_up(1, N)
    assert game.offer(2, "move").blocked == "Ann is in the middle of an activation."
    game.pick_up(1, N)
    assert (len(game.lair.carried_by(1)), game.can(1, "move"), game.can(2, "move")) == (2, False, True)


def test_41_a1_a8_a_move_goes_to_an_adjacent_corner_or_empty_stone():
    assert zones_of(nightmare(), 1, "move") == set(ARMS)
    assert zones_of(nightmare([N]), 1, "move") == {NW, NE, CENTRE}
    assert zones_of(nightmare([N], diagonals=True), 1, "move") == {NW, NE, CENTRE, W, E}


def test_42_t7_only_an_empty_stone_here_or_next_door_is_picked_up():
    game = nightmare([N, CENTRE], stones={N: 2, CENTRE: 1, S: 1, E: 1})
    assert game.choices(1, "pick_up") == [game.stone_in(N)]
    assert zones_of(game, 2, "pick_up") == {N, S, E}


def test_43_a_picked_up_stone_is_flipped_for_all_to_see():
    game = nightmare()
    face = game.state.pack.stones[game.lair.stone(int(game.stone_in(N))).entry]
    assert game.do(1, "pick_up", target=game.stone_in(N)).revealed
    assert [(stone.rune, stone.loot) for stone in game.view().lair.raiders[0].carries] == [
        (face.rune, face.loot)
    ]


def test_43_a_real_stones_face_is_entered():
    game = nightmare(real=True)
    assert not game.do(1, "pick_up", target=game.stone_in(N)).revealed
    assert (game.can(1, "move"), game.can(2, "move")) == (False, False)
    game.do(1, "enter_stone", face="south-east/skill")
    assert (game.view().lair.raiders[0].carries[0].label, game.can(1, "move")) == ("Knot rune, a skill", True)
    game.do(HOST, "correct_stone", face="north-west/none")
    assert game.view().lair.raiders[0].carries[0].label == "Sun rune, no loot"


def test_44_one_action_lets_everyone_in_the_zone_trade():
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


def test_45_a_stone_is_dropped_face_down_here_or_in_adjacent_magma():
    game = nightmare([N])
    game.pick_up(1, N)
    (stone,) = game.lair.carried_by(1)
    assert [choice.value for choice in game.offer(1, "drop").fields[1].choices] == [N, CENTRE]
    game.do(1, "drop", stone=stone.id, zone=CENTRE)
    dropped = game.lair.stones_in(CENTRE)[-1]
    assert (game.count(CENTRE), dropped.entry, dropped.id == stone.id) == (2, stone.entry, False)
    assert "rune" not in game.log[-1]


def test_a7_a_stone_dropped_in_a_corner_is_on_the_tile_but_under_nobody():
    game = nightmare([NW], stones={S: 1}, real=True).hand(1, (SE, "skill"), (SE, "skill"))
    for stone in game.lair.carried_by(1):
        game.do(1, "drop", stone=stone.id, zone=NW)
    game.roll(0)
    game.destroy(NW)
    assert (game.count(NW), game.each("ko")) == (1, [False])


def test_example_escape_46_t7():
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


def test_46_t7_escaping_costs_an_action():
    game = nightmare([CENTRE], real=True).hand(1, (NW, "skill"))
    game.move(1, N)
    game.move(1, NW)
    assert (game.can(1, "escape"), game.can(1, "enter_claws")) == (False, True)


def test_47_an_escaped_hero_is_safe_and_waits():
    game = nightmare([NW, SE], stones={N: 3}, real=True).hand(1, (NW, "skill"))
    game.do(1, "escape")
    game.roll(2)
    game.destroy(N)
    assert (game.each("marks"), game.can(1, "end_activation"), game.can(2, "end_activation")) == (
        [0, 1],
        False,
        True,
    )


def test_48_the_dragon_rolls_two_dice_and_counts_claws():
    results = {}
    for seed in range(12):
        game = nightmare(seed=seed)
        game.pass_turns()
        faces = game.do(1, "roll").lines[0].event.faces
        assert len(faces) == 2
        results[sum("claw" in face for face in faces)] = game.lair.last_result
    assert results == {0: "Earthquake", 1: "Fire Breath", 2: "Dragon Leap"}


def test_49_earthquake_marks_the_corners():
    game = nightmare([NW, CENTRE, SE, N])
    game.roll(0)
    assert (game.each("marks"), game.each("fire")) == ([1, 0, 1, 0], [0, 0, 0, 0])


def dragon_goes(claws):
    games = [nightmare(dragon=edge) for edge in ARMS]
    for game in games:
        game.roll(claws)
    return [game.lair.dragon for game in games]


def test_50_t4_earthquake_turns_the_dragon_counter_clockwise():
    assert dragon_goes(0) == [W, N, E, S]


def test_example_breath_51_t4_t7():
    game = nightmare([N, CENTRE, S, W, NE], dragon=N, stones={N: 1, CENTRE: 1, S: 1, W: 1, E: 2})
    game.roll(1)
    game.destroy(E)
    assert game.each("marks") == game.each("fire") == [1, 1, 1, 0, 0]
    assert (game.lair.dragon, game.count()) == (E, 5)


def test_51_a12_fire_breath_from_the_side_counts_fire_and_does_nothing_else():
    game = nightmare([N, CENTRE, W, E], dragon=E)
    game.roll(1)
    assert (game.each("fire"), game.each("health")) == ([0, 1, 1, 1], [8, 8, 8, 8])


def test_52_t4_fire_breath_turns_the_dragon_clockwise():
    assert dragon_goes(1) == [E, S, W, N]


def test_53_dragon_leap_marks_everyone_on_the_tile():
    game = nightmare([NW, CENTRE, E])
    game.roll(2)
    assert (game.each("marks"), game.each("fire")) == ([1, 1, 1], [0, 0, 0])


def test_54_dragon_leap_crosses_to_the_opposite_edge():
    assert dragon_goes(2) == [S, W, N, E]


@pytest.mark.parametrize("claws", [0, 1, 2])
def test_55_t4_t5_every_result_destroys_a_stone_in_the_fullest_zone_an_empty_one_first(claws):
    game = nightmare([S, S], stones={N: 2, S: 3})
    game.roll(claws)
    assert (game.count(N), game.count(S), game.each("ko")) == (2, 2, [False, False])


def test_55_a2_a_tie_is_put_to_the_players():
    game = nightmare(2)
    game.roll(0)
    assert (game.count(), zones_of(game, 1, "destroy_stone")) == (10, {CENTRE, *ARMS})
    game.destroy(W)
    assert game.count(W) == 1


def test_56_a_destroyed_stone_stays_face_down():
    game = nightmare([S], stones={N: 1, S: 2})
    game.pass_turns()
    played = game.do(HOST, "enter_claws", claws=0)
    assert (played.revealed, game.view().lair.stones_destroyed) == ("", 1)
    assert game.said("destroyed") == ["A stone is destroyed in the south Zone"]


def test_example_occupied_destruction_57_t5():
    game = nightmare(3)
    game.roll(2)
    assert zones_of(game, HOST, "destroy_stone") == {CENTRE}
    game.do(1, "destroy_stone", stone=game.lair.heroes[1].stone)
    assert game.each("ko") == [False, True, False]

    game = nightmare(3)
    game.move(1, N)
    game.roll(2)
    assert (game.count(CENTRE), game.each("ko")) == (2, [False, False, False])


def test_58_a_hero_who_falls_is_kod_and_loses_the_stones():
    game = nightmare([CENTRE, CENTRE], stones={CENTRE: 2, N: 1}, real=True).hand(
        1, (NW, "skill"), (NE, "skill")
    )
    game.roll(0)
    game.do(1, "destroy_stone", stone=game.lair.heroes[0].stone)
    assert (game.each("health"), game.lair.heroes[0].place) == ([0, 8], "fallen")
    assert sum(stone.place is Gone.LOST for stone in game.lair.stones) == 2


def test_a_hero_wounded_to_0_in_the_middle_of_an_activation_leaves_it_to_the_others():
    game = nightmare()
    game.pick_up(1, N)
    game.adjust(1, health=-8)
    assert (game.lair.carried_by(1), game.can(2, "move")) == ([], True)


def test_59_it_ends_when_everyone_has_escaped_or_fallen():
    game = nightmare([NW, CENTRE], stones={CENTRE: 1, N: 1}, real=True).hand(1, (NW, "none"))
    game.do(1, "escape")
    game.roll(0)
    assert game.view().scene == "lair"
    game.destroy(CENTRE)
    assert game.view().scene == "loot"


def test_60_heroes_return_to_their_markers():
    assert escaped_with((NW, "none")).said("back on its Hero Marker")


def all_fallen(heroes=1):
    game = nightmare([CENTRE] * heroes, stones={CENTRE: heroes, N: 1})
    for _ in range(heroes):
        game.roll(0)
        game.destroy(CENTRE)
    return game


def test_61_a4_the_fallen_return_kod_and_need_a_lifebringer():
    game = all_fallen().next()
    assert (game.each("health"), game.referee.outcome, game.view().clock.lifebringers) == ([0], None, 1)
    game.next()
    assert (game.each("ko"), game.view().clock.lifebringers) == ([False], 0)
    assert all_fallen(2).next(2).referee.outcome == "lost"


def test_the_log_names_the_dragons_result_and_then_the_manipulation_though_everyone_is_kod():
    log = all_fallen().next().log
    assert [word for line in log for word in ("Earthquake", "Manipulation") if word in line] == [
        "Earthquake",
        "Manipulation",
    ]


def test_62_a6_only_stones_carried_out_pay_the_one_used_to_escape_included():
    game = nightmare([NW, CENTRE], stones={CENTRE: 1, N: 1}, real=True, bag="table")
    game.hand(1, (NW, "two-treasures"), (SE, "skill")).hand(2, (NE, "skill"))
    game.do(1, "drop", stone=game.lair.carried_by(1)[1].id, zone=W)
    game.do(1, "escape")
    game.roll(0)
    game.destroy(CENTRE)
    assert ([len(raider.loot) for raider in game.view().lair.raiders], game.each("picks")) == ([1, 0], [0, 0])


def test_63_t3_a10_one_manipulation_follows_the_loot_and_counts_what_the_lair_gave():
    game = nightmare([NW], stones={N: 2, S: 1}, real=True, icons={6: {"manipulation": True}})
    game.hand(1, (NW, "skill")).roll(0)
    game.destroy(N)
    game.do(1, "escape")
    game.do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert game.said("Manipulation") == []
    ordeal = game.next().heroes[0].ordeal
    game.do(1, "enter_claws", claws=0)
    game.to_darkness(7).next()
    assert (ordeal.dice, len(game.said("Manipulation")), len(game.said("Nightmare"))) == (1, 1, 1)


def test_a10_with_nobody_conscious_it_is_skipped():
    game = Quest(1).to_darkness(5).give(1, X)
    game.adjust(1, health=-8, marks=2)
    game.next()
    assert (game.view().lair, game.each("marks"), len(game.said("Manipulation"))) == (None, [0], 1)


def test_64_t6_picking_up_the_last_stone_loses_the_quest():
    game = nightmare([NW], stones={N: 2})
    assert game.offer(1, "pick_up").confirm is None
    game.pick_up(1, N)
    assert "quest is lost" in game.offer(1, "pick_up").confirm
    game.pick_up(1, N)
    assert game.referee.outcome == "lost"


@pytest.mark.parametrize("zone", [NW, CENTRE])
def test_64_t6_a5_destroying_the_last_stone_loses_the_quest(zone):
    game = nightmare([zone], stones={CENTRE: 1})
    game.roll(0)
    assert (game.referee.outcome, game.view().quest.ending) == ("lost", "No Dragon Stone is left on the tile")


def test_65_a_skill_stone_pays_one_of_the_row_which_is_refilled():
    game = escaped_with((NW, "skill"), (SE, "skill"))
    for _ in range(2):
        assert len(game.choices(1, "take_skill")) == 3
        game.do(1, "take_skill", skill=game.choices(1, "take_skill")[0])
    assert (len(game.heroes[0].skills), game.can(1, "next")) == (2, True)


@pytest.mark.parametrize(("loot", "tokens"), [("two-treasures", 2), ("three-treasures", 3)])
def test_66_67_treasure_stones_draw_tokens_that_go_back(loot, tokens):
    real = escaped_with((NW, loot), bag="table").view().lair.raiders[0].loot
    assert real == (f"draw {tokens} Treasure tokens, take a card for each, and put the tokens back",)
    only_commons = {f"spaces.{space}": {"effect": "nothing"} for space in (4, 6)}
    game = escaped_with((NW, loot), pack=pack_with(**only_commons, **{"numbers.bag-rare": {"value": 0}}))
    assert game.view().lair.raiders[0].loot == (f"take Treasure cards: {tokens} Common",)
    assert dict(game.view().bag)["Common"] == 15


def test_t8_its_rounds_move_neither_the_quests_round_nor_the_marker():
    game = nightmare([NW], stones={N: 4})
    for _ in range(2):
        game.roll(0)
        game.destroy(N)
    assert (game.lair.round, game.view().clock.round, game.state.quest.marker) == (3, 5, 6)


def test_the_host_can_put_the_dragon_and_a_hero_elsewhere_but_never_into_bare_magma():
    game = nightmare([CENTRE], stones={CENTRE: 1, N: 1})
    game.do(HOST, "turn_dragon", edge=S)
    game.do(HOST, "place_hero", to=SE)
    assert (game.lair.dragon, game.lair.heroes[0].place, game.lair.heroes[0].actions) == (S, SE, 2)
    with pytest.raises(Malformed):
        game.do(HOST, "place_hero", to=W)


def test_the_last_health_of_a_hero_on_the_tile_is_asked_about_first():
    game = nightmare()
    game.adjust(1, health=1 - game.heroes[0].health)
    assert ("leaves the Lair" in game.heroes[0].before_falling, game.heroes[1].before_falling) == (True, None)
