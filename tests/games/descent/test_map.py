"""The rules that a map enforces, named by their numbers in the guide."""

import json
from contextlib import suppress
from random import Random

import pytest

from gamenight.engine import Kind
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.tables.simulation import simulate
from tests.support.api import refusal
from tests.support.delve import BO, BOTH, CY, ENH, GAME, LORD, Delve
from tests.support.descent_night import arranged
from tests.support.dungeon_map import Mapped, thing

BEAST = {"B": "beastman"}


def monster_turn(*rows, card="beastman", **options):
    return Mapped(*rows, monsters={"M": card} | BEAST, **options).overlords_turn().activate()


def test_rule_14_heroes_start_on_or_beside_the_glyph():
    game = Delve(players=5, begin=False, map="starter")
    game.do(BO, "choose_start", to="1,1")
    spaces = {piece.at.space for piece in game.view().map.pieces}
    assert (len(spaces), {max(abs(x - 2), abs(y - 2)) for x, y in spaces}) == (4, {1})


def test_rules_15_to_17_the_first_area_is_set_up_with_monsters_for_the_player_count():
    games = [Mapped("1.B", monsters=BEAST, players=players) for players in (2, 5)]
    assert [(game.at("m1"), game.figures[0].wounds) for game in games] == [((2, 0), 2), ((2, 0), 4)]


def test_rule_42_a_monster_moves_up_to_its_speed_and_attacks_once():
    game = monster_turn("M....1")
    assert (game.reach(LORD), game.can(LORD, "attack")) == ({f"{n},0": str(n) for n in (1, 2, 3, 4)}, False)
    game.go("4,0", LORD).aim_at("h1", LORD).roll("miss", "1/1")
    assert (game.can(LORD, "move"), game.can(LORD, "attack")) == (False, False)


@pytest.mark.parametrize(
    ("row", "door", "words"),
    [
        ("1.R.B", [], "hidden by rubble"),
        ("1.2.B", [], "hidden by Red Scorpion"),
        ("1.#.B", [], "hidden by a wall"),
        ("1...B", [thing("door", 2, 0, width=1)], "hidden by a closed door"),
        ("1.~.B", [], "in sight, at distance 4"),
        ("1.o.B", [], "in sight, at distance 4"),
    ],
    ids=["82", "44-figure", "44-wall", "44-door", "81", "80"],
)
def test_rule_44_what_blocks_sight(row, door, words):
    game = Mapped(row, things=door, monsters=BEAST, gear=["bow"]).declare()
    assert GAME.look(game.state, "h1").lines[0].words == f"Beastman 1 is {words}."
    assert game.can(BO, "attack") == ("in sight" in words)


@pytest.mark.parametrize(
    ("rows", "sees"), [(["1R", "RB"], True), (["1#", ".B"], True), (["1#", "#B"], False)]
)
def test_rule_44_a_grazed_corner_blocks_only_between_two_walls(rows, sees):
    assert Mapped(*rows, monsters=BEAST).declare().can(BO, "attack") == sees


def test_rules_43_and_47_the_map_gives_the_distance_and_the_odds():
    game = Mapped("1...", "...B", monsters=BEAST, gear=["bow"]).declare()
    note, attack = game.notes(BO, "attack")[game.on(3, 1)], game.aim_at(game.on(3, 1)).view().attack
    assert (attack.distance, note) == (3, f"{attack.hit_chance:.0%} {attack.targets[0].kill_chance:.0%}")
    assert game.roll("1/2", "1/1").finish().said("range 2 falls short of 3")


def test_rule_53_melee_is_adjacent_and_reach_is_two_spaces():
    assert Mapped("1.B", ".B.", monsters=BEAST).declare().choices(BO, "attack") == ["m2"]
    assert monster_turn("M..1.", "....2", card="giant").choices(LORD, "attack") == ["h1"]


def test_rules_61_and_62_friends_are_passed_but_not_enemies_water_or_rubble():
    assert Mapped("12..B.", monsters=BEAST).declare().reach() == {"2,0": "2", "3,0": "3"}
    assert Mapped(".~.1.R.").declare().reach() == {"2,0": "1", "4,0": "1"}


def test_rule_63_a_large_monster_needs_all_its_spaces():
    assert set(monster_turn("M...R.", "......", card="ogre").reach(LORD)) == {"1,0,2,2", "2,0,2,2"}
    assert monster_turn("M.#", "#.#", "#.#", card="hell-hound").reach(LORD) == {
        "1,0,1,2": "1",
        "1,1,1,2": "2",
    }


@pytest.mark.parametrize(("rules", "overlaps"), [("summary", True), ("rulebook", False)])
def test_rule_64_a_large_monster_may_end_on_a_friend(rules, overlaps):
    game = monster_turn("M.B..", ".....", card="ogre", rules=rules)
    assert ("1,0,2,2" in game.reach(LORD), "3,0,2,2" in game.reach(LORD)) == (overlaps, True)


def test_rules_65_to_69_the_dead_leave_the_map_and_return_by_a_glyph():
    game = Mapped("1.G.", things=[]).hit(99).declare()
    assert (game.at(), game.can(BO, "move")) == (None, False)
    game.do(BO, "travel", space="3,0")
    assert (game.at(), game.view().turn.movement, game.can(BO, "travel")) == ((3, 0), 3, False)


def two_rooms(*things, **options):
    return Mapped("..1bbbb", "2..bbbb", things=[thing("door", 3, 0), *things], **options)


def test_rules_68_and_69_a_glyph_is_activated_by_walking_across_it_and_leads_to_town():
    game = two_rooms(thing("glyph", 4, 0)).declare("run")
    game.do(BO, "open_door")
    assert not game.go("3,0").can(BO, "travel")
    assert game.go("5,0").standing.conquest == 23
    game.do(BO, "travel")
    assert (game.at(), game.hero.states) == (None, ("In town",))


def test_astarra_activates_a_glyph_six_spaces_away():
    game = two_rooms(thing("glyph", 6, 0), sheets=["runewitch-astarra"]).declare()
    game.do(BO, "open_door")
    assert game.go("1,0").standing.conquest == 23


@pytest.mark.parametrize(("rules", "may_stop"), [("summary", False), ("rulebook", True)])
def test_rule_70_a_monster_does_not_stop_on_a_glyph(rules, may_stop):
    assert monster_turn("MG.#12", rules=rules).reach(LORD) == {"2,0": "2"}
    game = two_rooms(thing("glyph", 5, 0), thing("monster", 6, 0, card="beastman"), rules=rules).declare()
    game.do(BO, "open_door")
    assert ("5,0" in game.overlords_turn().activate().reach(LORD)) == may_stop


def test_rules_71_and_72_each_fatigue_buys_a_space_even_in_battle():
    game = Mapped("1.......").declare("battle")
    assert game.reach() == {f"{n},0": f"{n}+" for n in range(1, 6)}
    assert (game.go("2,0").hero.fatigue, game.view().turn.attacks) == (3, 2)


def test_rules_73_and_75_a_door_costs_2_and_reveals_its_area_alone():
    things = [thing("door", 1, 0, width=1), thing("door", 3, 0, width=1)]
    things += [thing("monster", x, 0, card="skeleton") for x in (2, 4)]
    game = Mapped("1bbcc", things=things).declare()
    assert (game.figures, game.can(BO, "move")) == ([], False)
    game.do(BO, "open_door")
    assert (len(game.figures), game.view().quest.story, game.view().turn.movement) == (
        1,
        ("Area b", "Story b"),
        2,
    )
    game.do(BO, "close_door")
    assert not game.can(BO, "move")


def test_rule_73_a_monster_works_a_door_but_not_into_the_fog():
    game = monster_turn(".Mb", things=[thing("door", x, 0, width=1) for x in (1, 2)])
    assert [bool(o.blocked) for o in game.referee.offers(LORD) if o.verb == "work_door"] == [False, True]
    game.do(LORD, "work_door")
    assert (game.reach(LORD), game.view().activation.movement) == ({"0,0": "1"}, 2)


def test_rule_74_a_rune_door_needs_its_key():
    game = Mapped("K1b", things=[thing("door", 2, 0, width=1, colour="red")]).declare()
    assert game.offer(BO, "open_door").blocked == "It takes the red key."
    game.go("0,0").do(BO, "take_key")
    assert (game.go("1,0").can(BO, "open_door"), game.marks("key")) == (True, set())


@pytest.mark.parametrize(("rules", "last"), [("summary", 6), ("rulebook", 9)])
def test_rules_76_and_77_a_spawn_is_out_of_sight_on_an_empty_space(rules, last):
    game = Mapped("1.R.o.....", hand=["skeleton-patrol"], threat=9, rules=rules).overlords_turn()
    legal = {(x, 0) for x in range(3, last + 1)} - {(4, 0)}
    assert game.play("skeleton-patrol").spaces(LORD, "place_monster") == legal
    game.do(LORD, "place_monster", to="3,0")
    assert (game.spaces(LORD, "place_monster"), game.can(LORD, "activate")) == (legal - {(3, 0)}, False)


@pytest.mark.parametrize(("rules", "playable"), [("summary", True), ("rulebook", False)])
def test_rule_77_only_the_summary_lets_a_spawn_hide_behind_a_monster(rules, playable):
    game = Mapped("1.B..", monsters=BEAST, hand=["skeleton-patrol"], threat=9, rules=rules).overlords_turn()
    assert ("skeleton-patrol" in game.playable()) == playable


@pytest.mark.parametrize(("rules", "left"), [("summary", 10), ("rulebook", 11)])
def test_rule_79_a_pit_is_jumped_for_3_or_wounds_and_costs_2_to_leave(rules, left):
    game = Mapped("1o..B", monsters=BEAST, gear=["bow"], rules=rules).declare()
    assert game.reach() == {"1,0": "1!", "2,0": "4", "3,0": "5+"}
    assert (game.go("1,0").hero.wounds, game.reach()["2,0"], game.can(BO, "attack")) == (11, "2", False)
    assert game.next_round().declare().hero.wounds == left


def test_rule_79_a_monster_falls_too_unless_it_flies_or_is_partly_on_the_floor():
    assert monster_turn("Mo").go("1,0", LORD).figures[0].wounds == 1
    assert monster_turn("MoR1.", card="razorwing").reach(LORD) == {"1,0": "1", "4,0": "4"}
    assert monster_turn("M.o", "..o", card="ogre").reach(LORD) == {"1,0,2,2": "1"}


def test_grapple_holds_an_enemy_beside_it():
    game = Mapped("1.....", "###N.#", "###..#", monsters={"N": "naga"}).declare()
    assert set(game.reach()) == {"1,0", "2,0"}
    assert "grappled" in game.go("2,0").offer(BO, "reequip").blocked


def test_aura_wounds_for_each_step_beside_it():
    game = Mapped("1.....", "###D.#", "###..#", monsters={"D": "demon"}).declare()
    assert (game.reach()["2,0"], game.go("4,0").hero.wounds) == ("2!", 9)


def test_stairs_reveal_their_other_end_and_then_are_one_step():
    game = Mapped("1S#bb", things=[thing("stairs", 3, 0)]).declare().go("1,0")
    game.do(BO, "take_stairs")
    assert (game.at(), game.reach()["0,0"]) == ((3, 0), "2")
    assert monster_turn("MS#S").put("h1", 3, 0).go("1,0", LORD).choices(LORD, "attack") == ["h1"]


def test_a_chest_and_coins_are_taken_by_standing_on_them():
    game = Mapped("1C$").declare()
    assert not game.can(BO, "open_chest")
    game.go("1,0").do(BO, "open_chest")
    game.do(BO, "take_loot")
    game.go("2,0").do(BO, "take_money")
    assert ([hero.coins for hero in game.view().heroes], game.view().map.chests) == ([500, 500], ())


def test_an_item_is_handed_only_to_an_adjacent_hero():
    game = Mapped("1.2", gear=["sword"]).declare()
    assert (game.can(BO, "give"), game.go("1,0").can(BO, "give")) == (False, True)


@pytest.mark.parametrize(("row", "helps"), [("1M..X", True), ("1M...X", False), ("1M#X", False)])
def test_command_helps_within_3_spaces(row, helps):
    game = Mapped(row, monsters={"M": "beastman", "X": "beastman-master"}).overlords_turn().activate()
    assert ("Command: +1 damage, +1 range" in game.aim_at("h1", LORD).view().attack.working) == helps


def test_sweep_hits_every_enemy_in_melee_range():
    game = monster_turn("1M..2", "#..#3", card="giant-master", players=4).put("h3", 0, 12)
    assert [t.name for t in game.aim_at("h1", LORD).view().attack.targets] == ["Grey Ker", "Red Scorpion"]


def test_breath_hits_all_under_its_template_whatever_the_range():
    game = monster_turn("M.B.1..2", card="hell-hound")
    attack = game.aim_at("4,0", LORD, "attack_area").view().attack
    assert [target.name for target in attack.targets] == ["Grey Ker", "Beastman 1"]
    assert (attack.hit_chance, "stand-in" in " ".join(attack.working)) == (pytest.approx(5 / 6), True)


def test_blast_hits_both_sides_within_its_radius_and_can_be_aimed_at_an_empty_space():
    game = Mapped("1...B.B", ".....2.", monsters=BEAST).declare()
    blank = {field.name: field.default for field in game.offer(BO, "enter_treasure").fields}
    game.do(BO, "enter_treasure", **blank | {"name": "Wand", "kind": "magic", "abilities": "Blast 1"})
    game.put("m1", 4, 1)
    assert game.notes(BO, "attack_area")["5,0"].endswith("×3")
    assert len(game.aim_at("5,0", verb="attack_area").view().attack.targets) == 3


def test_knockback_moves_the_target_3_spaces_over_obstacles_but_not_walls():
    game = (
        monster_turn("M.1R.o.#.", "..#######", card="ogre")
        .aim_at("h1", LORD)
        .roll("1/3", "1/1", "1/1")
        .finish()
    )
    assert game.spaces(LORD, "push") == {(4, 0), (5, 0)}
    game.do(LORD, "push", to="5,0")
    assert (game.at(), game.hero.wounds, game.hero.states) == ((5, 0), 7, ("In a pit",))


def test_a_gust_of_wind_cuts_the_heroes_sight_to_5():
    game = Mapped("B....1.....B", monsters=BEAST, gear=["bow"], hand=["gust-of-wind"], threat=9)
    assert game.overlords_turn().play("gust-of-wind").next_round().declare().choices(BO, "attack") == [
        game.on(0, 0)
    ]


def test_bogran_is_unseen_if_the_target_could_not_see_him_as_his_turn_began():
    game = Mapped("1R.B", "....", sheets=["bogran-the-shadow"], monsters=BEAST).declare().go("2,0")
    assert "Unseen: +2 damage" in game.aim_at("m1").view().attack.working


@pytest.mark.parametrize("rules", BOTH)
def test_rule_33_guard_interrupts_a_move_at_the_space_that_the_hero_chooses(rules):
    game = Mapped("M.....", "###1##", monsters={"M": "beastman"}, rules=rules).order("guard")
    game.overlords_turn().activate().go("4,0", LORD)
    assert (game.at("m1"), game.can(LORD, "move"), game.can(LORD, "end_turn")) == ((2, 0), False, False)
    game.do(BO, "hold_guard")
    assert game.at("m1") == (3, 0)
    game.aim_at("m1").roll("miss")
    assert (game.at("m1"), game.hero.order, game.can(LORD, "attack")) == ((4, 0), None, True)


def test_a_guard_who_lets_it_pass_keeps_the_order_and_one_who_kills_ends_the_move():
    game = Mapped("B.1.B", monsters=BEAST).order("guard").overlords_turn().activate().go("1,0", LORD)
    game.do(BO, "let_pass")
    game.activate().go("3,0", LORD).aim_at("m2").roll("0/4").finish()
    assert ([monster.id for monster in game.figures], game.can(LORD, "end_turn")) == (["m1"], True)


def trapped(card, *rows):
    return Mapped(*rows, hand=[card], threat=20)


def test_an_armed_pit_stops_the_move_at_the_space_where_it_was_hidden():
    game = trapped("spiked-pit", "1....")
    game.do(LORD, "arm", card="spiked-pit")
    game.do(LORD, "set_trap", card="spiked-pit", x=2, y=0)
    game.declare().go("4,0").roll(ENH)
    assert (game.at(), game.hero.wounds, game.view().turn.movement, game.marks("pit")) == (
        (2, 0),
        10,
        2,
        {(2, 0)},
    )


def test_a_trap_played_after_a_move_takes_back_what_lay_beyond_its_space():
    game = two_rooms(thing("glyph", 5, 0), hand=["spiked-pit"], threat=9).declare()
    game.do(BO, "open_door")
    assert (game.playable(), game.go("6,0").standing.conquest, game.hero.fatigue) == ([], 23, 3)
    assert game.play("spiked-pit").spaces(LORD, "spring_trap") == {(3, 0), (4, 0), (6, 0)}
    game.do(LORD, "spring_trap", to="3,0")
    assert (game.at(), game.standing.conquest, game.hero.fatigue, game.view().turn.movement) == (
        (3, 0),
        20,
        5,
        1,
    )
    game.roll("blank").do(BO, "push", to="4,1")
    assert (game.at(), game.hero.wounds) == ((4, 1), 12)


def test_a_crushing_block_falls_away_from_obstacles_and_narrow_ways_and_the_overlord_moves_the_hero():
    game = trapped("crushing-block", "1......", "#~###..")
    game.do(LORD, "arm", card="crushing-block")
    game.declare("run").go("6,0").roll("surge")
    assert (game.marks("rubble"), game.spaces(LORD, "push")) == ({(5, 0)}, {(4, 0), (6, 0), (5, 1), (6, 1)})


def test_door_and_chest_traps_find_their_victims_on_the_map():
    game = two_rooms(hand=["explosive-door"], threat=9, players=4).put("h3", 2, 1).declare()
    game.do(BO, "open_door")
    assert game.play("explosive-door").said("catches") == ["Explosive Door catches Grey Ker, Silhouette"]
    game = trapped("mimic", "1C..").declare().go("1,0")
    game.do(BO, "open_chest")
    assert game.play("mimic").spaces(LORD, "place_monster") == {(0, 0), (2, 0)}


def test_a_mimic_acts_before_the_hero_goes_on():
    game = trapped("mimic", "1C..").declare().go("1,0")
    game.do(BO, "open_chest")
    game.play("mimic").do(LORD, "place_monster", to="2,0")
    assert [game.can(BO, verb) for verb in ("move", "attack", "end_turn", "reequip")] == [False] * 4
    game.aim_at("h1", LORD).roll("miss", "1/1").do(LORD, "end_activation")
    assert [game.can(BO, verb) for verb in ("move", "attack", "end_turn")] == [True] * 3


def test_the_final_foe_cannot_be_stunned():
    game = Mapped("1.", things=[thing("monster", 1, 0, card="beastman", foe="Old Tusk")])
    game.do(LORD, "mark_monster", target="m1", counter="stun", by=1)
    assert game.overlords_turn().activate().can(LORD, "attack")


def test_a_guard_is_not_asked_about_a_shot_that_cannot_hit():
    game = (
        Mapped("1" + "." * 24 + "B", monsters=BEAST, gear=["crossbow"])
        .order("guard")
        .overlords_turn()
        .activate()
    )
    assert game.go("22,0", LORD).can(LORD, "end_turn")


def test_an_undo_never_moves_a_later_move_or_a_sprung_trap(server):
    table = arranged(server, hand=["spiked-pit"], threat=9, map="starter")
    lord, bo, _ = table.players
    for player in table.players:
        player.do("ready")
    bo.do("declare", action="run")
    table.host.do("put_figure", figure="h1", x=4, y=2)
    lord.do("arm", card="spiked-pit")
    lord.do("set_trap", card="spiked-pit", x=6, y=2)
    bo.do("move", to="7,2")
    assert [refusal(actor.attempt("undo")) for actor in (lord, table.host)] == ["undo_too_late"] * 2


def test_hordes_join_beside_a_monster_of_the_new_area():
    game = two_rooms(thing("monster", 6, 0, card="skeleton")).with_powers("hordes-of-the-things").declare()
    game.do(BO, "open_door")
    game.do(LORD, "add_horde", breed="beastman")
    assert game.spaces(LORD, "place_monster") == {(5, 0), (5, 1), (6, 1)}


def test_rule_56_killing_the_final_foe_wins():
    game = Mapped("1.", things=[thing("monster", 1, 0, card="beastman", foe="Old Tusk")]).hit(9, "m1", BO)
    assert (game.referee.outcome, game.view().ending) == ("heroes", "Old Tusk has fallen")


def test_the_host_puts_a_figure_anywhere_revealed_and_nowhere_else():
    game = two_rooms().hit(99).put("h1", 1, 1)
    assert (game.at(), game.hero.states) == ((1, 1), ())
    for x, y in ((0, 1), (3, 0), (0, 5)):
        with pytest.raises(Malformed):
            game.put("h1", x, y)
    assert not game.can(CY, "put_figure")


def test_a_map_is_opened_only_during_setup_and_only_if_the_heroes_can_start():
    starter = GAME.editor.examples()["starter"]
    with pytest.raises(Malformed, match="before the first round"):
        Delve().do(LORD, "load_preparation", prepared=starter)
    with pytest.raises(Malformed, match="nowhere to start"):
        Delve(begin=False).do(LORD, "load_preparation", prepared=GAME.editor.examples()["blank"])
    assert json.loads(GAME.preparation(Delve(map="starter").state, LORD)) == json.loads(starter)


@pytest.mark.parametrize(("rules", "seed"), [("summary", 9), ("rulebook", 9)])
def test_bots_win_the_starter_quest_with_either_side(rules, seed):
    tally = simulate(GAME, {"map": "starter", "rules": rules}, games=2, seed=seed)
    assert (tally.failures, set(tally.outcomes)) == ([], {"heroes", "overlord"})


@pytest.mark.parametrize("seed", range(2))
def test_any_offer_with_any_values_keeps_the_maps_invariants(seed):
    game = Delve(players=4, threat=200, rules=BOTH[seed % 2], seed=seed, map="starter").adjust(conquest=99)
    luck, weights = (
        Random(seed),
        {Kind.FLOW: 12, Kind.TRACK: 1, Kind.CORRECT: 0.05, "move": 10, "put_figure": 3},
    )
    weights |= {
        "complete_objective": 0,
        "adjust": 0.1,
        "end_turn": 6,
        "add_monsters": 0.05,
        "reveal_area": 0.05,
    }
    while game.referee.outcome is None and len(game.lines) < 700:
        with suppress(Malformed, Illegal):
            game.take_any(luck, weights)
    assert game.standing.round > 1


@pytest.mark.parametrize(("fatigue", "asked"), [(5, True), (0, False)])
def test_a_guard_is_asked_about_a_shot_that_only_fatigue_dice_can_make(fatigue, asked):
    """Mordrog has no ranged dice, and a Crossbow's two dice reach 5 spaces at most."""
    game = Mapped("1......B", monsters=BEAST, sheets=["mordrog"], gear=["crossbow"], rules="rulebook")
    game.adjust(fatigue=fatigue - 3).order("guard").overlords_turn().activate()
    assert game.go("6,0", LORD).can(BO, "let_pass") is asked


def test_a_guard_is_asked_about_a_shot_whose_chance_rounds_to_nothing():
    game = Mapped(
        "1" + "." * 7 + "B", monsters=BEAST, sheets=["silhouette"], gear=["crossbow"], rules="rulebook"
    )
    game.adjust(fatigue=-5).order("guard").overlords_turn().activate().go("7,0", LORD)
    (shot,) = game.offer(BO, "attack").fields[0].choices
    assert (0 < shot.data.hit < 0.01, shot.note.split()[0]) == (True, "<1%")


def test_a_deed_at_a_marker_names_its_space():
    game = Mapped("1$$").declare().go("1,0")
    key = game.offer(BO, "take_money").key
    assert game.go("2,0").offer(BO, "take_money").key != key


def test_a_quest_that_would_replace_what_is_prepared_asks_first():
    game = Delve(begin=False)
    assert game.offer(LORD, "load_preparation").confirm is None
    game.do(LORD, "add_area", name="Crypt", story="", note="")
    assert "replaces all that is prepared" in game.offer(LORD, "load_preparation").confirm
