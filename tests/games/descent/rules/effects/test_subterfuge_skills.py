"""The subterfuge deck. Grey Ker has 12 wounds, 5 fatigue, 1 armor and speed 4."""

from tests.games.descent.cards import (
    armor_against,
    attack_with,
    attacked,
    buttons,
    give,
    holding,
    life,
    strike,
    use,
)
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, left
from tests.games.descent.tables import BO, LORD


def test_acrobat_passes_enemies_and_obstacles_unhurt_and_stops_on_none_that_block():
    game = give(Mapped("1B~Ro.", monsters=BEAST), "acrobat").declare("run")
    assert game.reach() == {"4,0": "4", "5,0": "5"}
    assert (life(game.go("4,0")), game.hero.states) == ((12, 5), ())


def alert_hero(**options):
    return give(Mapped("1..B", "....", monsters=BEAST, **options), "alertness", "sword")


def test_alertness_attacks_an_enemy_that_steps_beside_him_for_2_fatigue_and_holds_nothing_up():
    game = alert_hero().overlords_turn().activate()
    assert not buttons(game.go("2,0", LORD), "Alertness")
    game.go("1,0", LORD)
    assert (game.can(LORD, "attack"), [p.topic for p in game.referee.awaited]) == (True, ["overlord_turn"])
    assert [offer.label for offer in buttons(game, "Alertness")] == [
        "Alertness: attack Beastman 1 (2 fatigue)"
    ]
    use(game, "Alertness").roll("2/1+S", "1/1").finish()
    assert (life(game), buttons(game, "Alertness"), game.can(BO, "attack")) == ((12, 3), [], False)


def test_alertness_strikes_first_for_a_player_who_asks_that_moves_stop():
    game = alert_hero()
    game.do(BO, "stop_moves")
    game.overlords_turn().activate().go("0,1", LORD)
    assert (game.can(LORD, "attack"), [p.topic for p in game.referee.awaited]) == (False, ["alert"])
    use(game, "Alertness").roll("0/4", "0/3").finish()
    assert (game.figures, game.can(LORD, "end_turn")) == ([], True)


def test_an_alert_hero_can_hold_back_and_keeps_a_guard_order_either_way():
    game = alert_hero().order("guard")
    game.do(BO, "stop_moves")
    game.overlords_turn().activate().go("1,0", LORD)
    game.do(BO, "hold_back")
    game.do(BO, "let_pass")
    assert (buttons(game, "Alertness"), game.can(LORD, "attack")) == ([], True)
    real = holding("alertness", "crossbow").add("giant").order("guard").overlords_turn().activate()
    assert use(real, "Alertness").state.attack.strike.needs == 1
    assert real.hero.order == "guard"


def test_ambidextrous_adds_1_damage_to_an_off_hand_bonus_and_1_to_a_shield():
    assert strike("ambidextrous", "sword", "sword") == (0, 2, 0)
    assert strike("ambidextrous", "sword") == (0, 0, 0)
    game = holding("ambidextrous", "iron-shield").hit(5)
    game.do(BO, "block")
    assert life(game) == (10, 5)


def test_cautious_costs_the_overlord_1_threat_a_turn_and_a_trap_1_wound():
    assert holding("cautious").overlords_turn().standing.threat == 1
    game = holding("cautious", hand=["spiked-pit"], threat=3).declare().play("spiked-pit")
    game.do(LORD, "name_victims", victims="h1")
    assert life(game.roll("surge")) == (11, 5)


def targets(*rows, skill):
    game = give(Mapped(*rows, monsters=BEAST), skill, "bow").declare()
    return [choice.short for choice in game.offer(BO, "attack").fields[0].choices]


def test_crack_shot_sees_from_an_empty_adjacent_space_and_counts_range_from_his_own():
    assert targets("1R..B", ".....", skill="swift") == []
    assert targets("1R..B", ".....", skill="crack-shot") == ["Beastman 1, distance 4"]
    assert targets("1R..B", "2~...", skill="crack-shot") == []


def test_deflect_arrows_adds_1_armor_against_ranged_attacks():
    game = attacked("deflect-arrows", "chain-mail", breed="skeleton")
    assert (game.view().attack.targets[0].armor, armor_against("beastman", "deflect-arrows")) == (
        1 + 2 + 1 - 1,
        1,
    )


def test_marksman_adds_3_range_to_ranged_and_magic_attacks():
    assert [strike("marksman", weapon)[0] for weapon in ("bow", "magic-staff", "axe")] == [3, 3, 0]


def test_master_archer_adds_2_surges_to_ranged_attacks():
    assert [strike("master-archer", weapon)[2] for weapon in ("bow", "magic-staff")] == [2, 0]


def test_precision_sees_past_one_figure_or_obstacle_but_no_wall():
    assert (
        targets("1R.B", skill="precision") == targets("12.B", skill="precision") == ["Beastman 1, distance 3"]
    )
    assert targets("1R2B", skill="precision") == targets("1#.B", "....", skill="precision") == []


def test_rapid_fire_follows_each_ranged_attack_with_another_for_2_fatigue():
    game = holding("rapid-fire", "bow").add("giant").declare("advance")
    for _shot in range(2):
        use(game.attack().roll("miss", "1/1"), "Rapid Fire")
        assert (left(game), buttons(game, "Rapid Fire")) == ((4, 1), [])
    assert life(game) == (12, 1)
    assert not buttons(attack_with("rapid-fire", "axe").roll("miss", "1/1"), "Rapid Fire")


def test_an_attack_from_a_card_keeps_to_its_weapon_and_follows_damage_entered_by_hand():
    game = holding("rapid-fire", "crossbow", "sword").add("giant").declare("advance")
    crossbow = game.hero.gear[0].id
    game.do(BO, "attack", f"h1-{crossbow}", target=game.figures[0].id, distance=1)
    use(game.roll("miss", "1/1"), "Rapid Fire")
    assert [o.label for o in game.referee.offers(BO) if o.verb == "attack" and not o.blocked] == [
        "Attack: Crossbow"
    ]
    by_hand = holding("rapid-fire", "bow").add("giant").declare("advance")
    assert left(use(by_hand.hit(2, by_hand.figures[0].id, BO), "Rapid Fire")) == (4, 1)


def test_skilled_adds_2_maximum_fatigue():
    game = holding("skilled").adjust(fatigue=-6).order("rest").next_round().declare()
    assert (game.hero.fatigue, game.hero.max_fatigue) == (7, 7)


def test_swift_adds_2_speed_after_armors_limit():
    assert (holding("swift").hero.speed, holding("swift", "plate-mail").hero.speed) == (6, 5)


def test_alertness_has_a_use_for_each_monster_that_stepped_beside_him():
    game = give(Mapped("1..B", "...B", monsters=BEAST), "alertness", "sword").overlords_turn()
    game.activate().go("1,0", LORD).activate().go("1,1", LORD)
    use(game, "Alertness").roll("miss", "1/1")
    assert [offer.data.effect for offer in buttons(game, "Alertness")] == ["attack Beastman 2"]
