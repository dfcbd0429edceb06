"""The fighting deck. Grey Ker has 12 wounds, 5 fatigue, 1 armor and speed 4."""

from tests.games.descent.cards import armor_against, buttons, can_use, give, holding, life, strike, use
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, left
from tests.games.descent.tables import BO, CY, GAME


def test_able_warrior_adds_an_attack_to_an_advance_for_2_fatigue_once():
    game = holding("able-warrior").declare("advance")
    assert [offer.label for offer in buttons(game, "Able Warrior")] == ["Able Warrior: +1 attack (2 fatigue)"]
    use(game, "Able Warrior")
    assert (left(game), life(game), buttons(game, "Able Warrior")) == ((4, 2), (12, 3), [])


def test_a_card_for_a_declaration_needs_that_action_its_price_and_a_turn_not_yet_begun():
    assert not buttons(holding("able-warrior").declare("battle"), "Able Warrior")
    assert not can_use(holding("able-warrior").adjust(fatigue=-4).declare("advance"), "Able Warrior")
    game = holding("able-warrior").declare("advance")
    game.do(BO, "move", spaces=1)
    assert not buttons(game, "Able Warrior")


def test_battle_cry_gives_1_fatigue_back_to_him_and_each_adjacent_hero():
    game = give(Mapped("12.3", players=4), "battle-cry")
    for hero in ("h1", "h2", "h3"):
        game.adjust(hero, fatigue=-3)
    assert [hero.fatigue for hero in game.declare("battle").view().heroes] == [3, 2, 2]


def test_without_a_map_the_neighbours_are_a_reminder():
    game = holding("battle-cry").adjust(fatigue=-2).adjust("h2", fatigue=-2).declare("battle")
    assert [hero.fatigue for hero in game.view().heroes] == [4, 2]
    assert game.said("Apply it by hand to each hero beside Grey Ker: regain 1 fatigue")


def kill_beside(game, x, y):
    return game.aim_at(game.on(x, y)).roll("0/4", "0/3").finish()


def test_cleaving_follows_each_melee_kill_with_another_attack_for_1_fatigue():
    game = give(Mapped("BBB", ".1B", monsters=BEAST), "cleaving", "axe").declare("advance")
    assert not buttons(game, "Cleaving")
    use(kill_beside(game, 0, 0), "Cleaving")
    assert (left(game), buttons(game, "Cleaving")) == ((4, 1), [])
    use(kill_beside(game, 1, 0), "Cleaving")
    kill_beside(game, 2, 0).go("0,0")
    assert (life(game), len(game.figures), buttons(game, "Cleaving")) == ((12, 3), 1, [])


def test_cleaving_needs_a_melee_kill_and_its_attack_must_come_at_once():
    shot = holding("cleaving", "crossbow").add(normals=2).declare().attack().roll("2/2", "0/3").finish()
    assert (len(shot.figures), buttons(shot, "Cleaving")) == (1, [])
    game = give(Mapped("BB.", ".1.", monsters=BEAST), "cleaving", "axe").declare("advance")
    assert left(use(kill_beside(game, 0, 0), "Cleaving").go("2,0")) == (3, 0)


def test_enduring_ignores_armors_speed_limit_and_gives_1_armor_without_any():
    bare, clad = holding("enduring").hero, holding("enduring", "plate-mail").hero
    assert [(bare.armor, bare.speed), (clad.armor, clad.speed)] == [(2, 4), (4, 4)]


def test_knight_adds_an_attack_and_half_his_speed_rounded_up_to_a_battle_for_2_fatigue():
    game = use(holding("knight", sheets=["silhouette"]).declare("battle"), "Knight")
    assert (left(game), life(game)) == ((3, 3), (12, 3))


def test_leadership_moves_attacks_and_orders_for_1_fatigue():
    game = use(holding("leadership").add().declare("ready"), "Leadership")
    game.do(BO, "move", spaces=1)
    game.hit(1, "m1", BO).do(BO, "place_order", order="dodge")
    assert (left(game), life(game), game.hero.order) == ((3, 0), (12, 4), "dodge")


def test_leadership_gives_his_order_away_and_a_rest_so_given_pays_that_round():
    game = holding("leadership").adjust("h2", fatigue=-3).declare("ready")
    use(game, "Leadership", 1, target="h2", order="rest")
    assert (game.hero.order, game.can(BO, "place_order"), life(game)) == (None, False, (12, 5))
    game.do(BO, "end_turn")
    game.do(CY, "declare", action="run")
    assert life(game, 1) == (12, 4)


def test_mighty_adds_2_damage_in_melee():
    assert (strike("mighty", "axe"), strike("mighty", "bow")) == ((0, 2, 0), (0, 0, 0))


def test_parry_adds_1_armor_against_melee():
    assert [armor_against(breed, "parry") for breed in ("beastman", "sorcerer")] == [2, 1]


def test_parry_counts_for_damage_that_is_entered_by_hand():
    assert life(holding("parry").add().overlords_turn().activate().hit(5)) == (9, 5)


def test_relentless_gives_1_fatigue_back_on_an_advance():
    tired = [holding("relentless").adjust(fatigue=-3).declare(action) for action in ("advance", "run")]
    assert [game.hero.fatigue for game in tired] == [3, 2]


def test_tough_adds_4_maximum_wounds():
    game = holding("tough")
    assert (game.hero.max_wounds, game.adjust(wounds=-16).hero.wounds) == (16, 16)


def test_unmovable_gives_1_armor_until_his_next_turn_and_a_guard_order_in_a_battle():
    game = holding("unmovable").declare("battle")
    assert (game.choices(BO, "place_order"), left(game)) == (["guard"], (0, 2))
    game.do(BO, "place_order", order="guard")
    assert (game.next_round().hero.armor, game.hero.order) == (2, "guard")
    assert game.declare("run").hero.armor == 1


def test_weapon_mastery_adds_2_surges_in_melee():
    assert (strike("weapon-mastery", "axe"), strike("weapon-mastery", "bow")) == ((0, 0, 2), (0, 0, 0))


def test_two_kills_with_one_blow_give_two_uses_of_cleaving():
    pack = GAME.built_in_pack().corrected({"shop.axe": {"abilities": "Sweep"}})
    game = give(
        Mapped("BBO.", ".1..", monsters=BEAST | {"O": "giant"}, pack=pack), "cleaving", "axe"
    ).declare()
    use(use(kill_beside(game, 0, 0), "Cleaving"), "Cleaving")
    assert left(game.aim_at(game.on(2, 0)).roll("miss", "1/1")) == (4, 1)
