"""Armor, shields, other items and caches. Grey Ker has 12 wounds, 5 fatigue, 1 armor and speed 4."""

import pytest

from tests.games.descent.cards import (
    attack_with,
    attacked,
    buttons,
    can_use,
    give,
    holding,
    life,
    strike,
    use,
)
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, left
from tests.games.descent.tables import BO, ENH, LORD, DescentGame


@pytest.mark.parametrize(
    ("id", "armor", "is_heavy"),
    [
        ("cloak-of-deception", 1, False),
        ("plate-mail", 3, True),
        ("cloak-of-mists", 1, False),
        ("golden-armor", 3, True),
        ("dragon-scale-mail", 4, True),
        ("elven-cloak", 2, False),
        ("rune-plate", 4, False),
    ],
)
def test_armor_adds_to_his_own_and_heavy_armor_limits_speed_to_3_and_bars_runes(id, armor, is_heavy):
    game = holding(id).equip("immolation", equipped=False)
    assert (game.hero.armor, game.hero.speed) == (1 + armor, 3 if is_heavy else 4)
    assert game.can(BO, "equip") is not is_heavy


@pytest.mark.parametrize(
    ("id", "saved"), [("cloak-of-deception", 1), ("cloak-of-mists", 2), ("elven-cloak", 3)]
)
def test_a_cloak_rolls_a_die_for_each_wound_and_its_face_stops_one(id, saved):
    game = holding(id)
    game.hit(6 + game.hero.armor).roll("blank", "surge", "surge", ENH, ENH, ENH)
    assert life(game) == (6 + saved, 5)


def test_a_cloak_saves_from_what_ignores_armor_comes_before_a_shield_and_rolls_for_every_wound():
    game = holding("elven-cloak").declare()
    game.do(BO, "fall_in_pit")
    assert life(game.roll(ENH)) == (12, 5)
    game = holding("elven-cloak", "crystal-shield").hit(3 + 14).roll(*[ENH] * 9).roll(ENH, "surge")
    assert game.offer(BO, "take_wounds").label == "Take 4 wounds"


def test_a_cloak_counts_in_the_odds():
    def kill_chance(armor):
        game = holding(armor).adjust(wounds=-6).add().overlords_turn().activate().attack(1, LORD)
        return game.view().attack.targets[0].kill_chance

    # Only the red die's 4 with a green 3 and the beastman's +1 gets 6 wounds past 2 armor: 2 of 36 rolls.
    assert kill_chance("leather-armor") == pytest.approx(2 / 36)
    assert kill_chance("cloak-of-mists") == pytest.approx(2 / 36 * (4 / 6) ** 6)


@pytest.mark.parametrize(
    ("id", "stops"), [("crystal-shield", 2), ("shield-of-light", 3), ("shield-of-the-warrior", 4)]
)
def test_a_shield_takes_one_hand_and_stops_its_wounds_once(id, stops):
    game = holding(id, "sword").hit(7)
    game.do(BO, "block")
    assert life(game.hit(2)) == (12 - 6 + stops - 1, 5)


@pytest.mark.parametrize(
    ("id", "weapon", "bonus"),
    [
        ("belt-of-strength", "axe", (0, 1, 0)),
        ("mana-weave", "magic-staff", (0, 0, 1)),
        ("scorpion-helmet", "bow", (2, 1, 0)),
        ("ring-of-the-arcane", "magic-staff", (2, 2, 0)),
    ],
)
def test_an_item_helps_one_kind_of_attack_while_it_is_equipped(id, weapon, bonus):
    others = {"axe", "bow", "magic-staff"} - {weapon}
    assert (strike(id, weapon), {strike(id, other) for other in others}) == (bonus, {(0, 0, 0)})
    game = holding(id, weapon).add()
    game.do(BO, "stow")
    assert game.declare().attack().state.attack.strike[1:4] == (0, 0, 0)


@pytest.mark.parametrize(
    ("id", "name", "wounds"),
    [("crystal-of-tival", "Crystal of Tival", 7), ("amulet-of-healing", "Amulet of Healing", 12)],
)
def test_a_one_shot_heals_and_refills_fatigue_as_the_turn_starts(id, name, wounds):
    assert not can_use(holding(id), name)
    game = holding(id).adjust(wounds=-11, fatigue=-4)
    assert can_use(game, name)
    use(game.declare(), name)
    assert (life(game), game.hero.gear) == ((wounds, 5), ())
    late = holding(id).adjust(wounds=-11).declare()
    late.do(BO, "move", spaces=1)
    assert not buttons(late, name)


def test_jinns_lamp_heals_8_and_refills_fatigue_for_him_and_each_adjacent_hero():
    game = give(Mapped("12.3", players=4), "jinns-lamp")
    for hero in ("h1", "h2", "h3"):
        game.adjust(hero, wounds=-10, fatigue=-3)
    use(game, "Jinn's Lamp")
    assert [life(game, hero) for hero in range(3)] == [(10, 5), (10, 4), (2, 2)]


@pytest.mark.parametrize(
    ("id", "name", "heals"),
    [("minor-healing", "Minor Healing", 1), ("greater-healing", "Greater Healing", 2)],
)
def test_a_healing_rune_heals_him_or_a_neighbour_for_a_movement_point_and_a_fatigue(id, name, heals):
    game = give(Mapped("12.3", players=4), id)
    for hero in ("h1", "h2", "h3"):
        game.adjust(hero, wounds=-5)
    assert [choice.value for choice in buttons(game.declare(), name)[0].fields[0].choices] == ["h1", "h2"]
    use(use(use(game, name, target="h2"), name, target="h2"), name, target="h1")
    assert (life(game), life(game, 1), left(game)) == ((7 + heals, 2), (7 + 2 * heals, 4), (1, 1))


def test_a_counter_tap_reaches_the_seat_that_could_now_heal_that_hero():
    game = holding("minor-healing").declare()
    assert BO in game.do(3, "adjust", "h2-wounds", by=-1).concerned


def test_ring_of_quickness_gives_a_movement_point_whatever_the_action():
    assert [left(holding("ring-of-quickness").declare(action)) for action in ("battle", "run")] == [
        (1, 2),
        (9, 0),
    ]


def test_flute_of_repose_stuns_each_monster_within_6_spaces_as_the_turn_ends():
    game = give(Mapped("1R....BB", monsters=BEAST), "flute-of-repose").declare()
    use(game, "Flute of Repose")
    assert [game.tokens(monster) for monster in game.figures] == [{"stun": 1}, {}]
    assert (game.view().turn, game.hero.gear) == (None, ())


def test_deflect_gives_him_fear_1():
    game = attacked("deflect").roll("0/4", "0/3").finish()
    assert (life(game), bool(game.said("too few surges for Fear 1"))) == ((12, 5), True)
    game = attacked("deflect").roll("1/3+S", "0/2+S").finish()
    assert (life(game), game.standing.threat) == ((7, 5), 2)


def hit_by(breed, armor, masters=0):
    game = holding(armor).add(breed, 1 - masters, masters).overlords_turn().activate().hit(9)
    return game.tokens()


def test_golden_armor_is_immune_to_grapple():
    def moves(armor):
        return give(Mapped("1N.", "...", monsters={"N": "naga"}), armor).declare().can(BO, "move")

    assert (moves("plate-mail"), moves("golden-armor"), moves("rune-plate")) == (False, True, True)


def test_dragon_scale_mail_is_immune_to_burn_and_poison():
    assert (hit_by("dragon", "plate-mail"), hit_by("bane-spider", "plate-mail")) == (
        {"burn": 1},
        {"poison": 5},
    )
    assert hit_by("dragon", "dragon-scale-mail") == hit_by("bane-spider", "dragon-scale-mail") == {}


def test_rune_plate_is_immune_to_aura_burn_fear_grapple_knockback_poison_stun_and_web():
    assert (
        hit_by("dragon", "rune-plate")
        == hit_by("giant", "rune-plate")
        == hit_by("bane-spider", "rune-plate", 1)
        == {}
    )
    assert attack_with("rune-plate", breed="demon").view().attack.hit_chance == 5 / 6
    game = give(Mapped("1.D.", "....", monsters={"D": "demon"}), "rune-plate").declare().go("1,0")
    assert life(game) == (12, 5)
    game = give(Mapped(".1O.", "....", monsters={"O": "ogre"}), "rune-plate").overlords_turn().activate()
    assert not game.aim_at("h1", LORD).roll("0/4", "0/3", "0/3").finish().can(LORD, "push")


@pytest.mark.parametrize(
    ("id", "coins", "potions"),
    [
        ("copper-cache-coins", 50, []),
        ("copper-cache-healing", 0, ["Healing Potion"]),
        ("copper-cache-vitality", 0, ["Vitality Potion"]),
        ("silver-cache-coins", 100, []),
        ("silver-cache-healing", 50, ["Healing Potion"]),
        ("silver-cache-vitality", 50, ["Vitality Potion"]),
        ("gold-cache-healing", 150, ["Healing Potion"]),
        ("gold-cache-vitality", 150, ["Vitality Potion"]),
    ],
)
def test_a_cache_pays_and_leaves_the_draw_still_to_be_made(id, coins, potions):
    grade = id.split("-")[0]
    game = DescentGame().declare("run").open_chest(grade=grade, treasures=1)
    game.do(BO, "take_loot")
    game.do(BO, "take_treasure", treasure=id)
    assert (game.hero.coins, [held.label for held in game.hero.gear]) == (300 + coins, potions)
    assert game.hero.treasures_due == (grade,)
