"""The odds agree with applying every possible roll, one by one, on the referee."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gamenight.engine import HOST
from gamenight.games.massive_darkness.pack.faces import SYMBOLS, symbols_on
from gamenight.games.massive_darkness.rules.combat.attack import Symbols
from gamenight.games.massive_darkness.rules.combat.sides import to_roll
from tests.games.massive_darkness.boss_quests import at_the_door
from tests.games.massive_darkness.fights import (
    arrange,
    declare,
    enemy,
    enter,
    fighting,
    set_dice,
)


def every_roll(game, dice):
    faces = [game.state.pack.dice[colour].die.faces for colour in dice]
    return [[symbol for face in roll for symbol in symbols_on(face)] for roll in product(*faces)]


def plain_rolls(game):
    return [(roll, 1) for roll in every_roll(game, game.view().attacks[0].dice)]


def counted(game, rolls):
    """Each roll comes with its weight."""
    (attack,), start, weights = game.view().attacks, game.referee, Counter()
    for roll, weight in rolls:
        weights[tuple(roll.count(symbol) for symbol in SYMBOLS)] += weight
    hero, found = next(hero for hero in game.heroes if hero.id == attack.hero), Counter()
    for totals, weight in weights.items():
        game.referee, said = start, len(game.lines)
        enter(game, **Symbols(*totals)._asdict())
        game.do(HOST, "finish_attack")
        after = game.state.fighter(attack.target)
        if attack.kind == "by-hero":
            hits = [
                line for line in game.log[said:] if f"from {hero.name}" in line and not line.startswith("0 ")
            ]
            found["wound"] += weight * bool(hits)
            found["kill_figure"] += weight * (game.state.hero(hero.id).xp > hero.xp)
            found["kill"] += weight * (after is None)
            found["hero_wounds"] += weight * (hero.health - game.state.hero(hero.id).health)
        else:
            before = start.state.hero(attack.target)
            found["wound"] += weight * (after.health < before.health)
            found["kill"] += weight * after.ko
            found["hero_wounds"] += weight * (before.health - after.health)
    game.referee = start
    return {name: Fraction(weight) / weights.total() for name, weight in found.items()}


def assert_agrees(game, rolls, *names):
    odds, found = to_roll(game.state)[0].odds._asdict(), counted(game, rolls)
    assert {name: odds[name] for name in names} == {name: found[name] for name in names}
    assert all(found[name] > 0 for name in names)


@pytest.mark.parametrize(
    ("card", "board"),
    [
        ("gargoyles-1", {"minions": 1, "wounds": 1}),
        ("skeletons-1", {"minions": 2, "wounds": 1, "defence": {}}),
        ("demons-1", {"minions": 1, "wounds": 2, "soul": True, "health": 3, "defence": {}}),
    ],
)
def test_a_heros_attack_on_a_mob(card, board):
    game = arrange(fighting(card), **board)
    set_dice(game, "set_attack", 1, yellow=1, orange=1)
    declare(game, 1, 4)
    assert_agrees(game, plain_rolls(game), "wound", "kill_figure", "kill", "hero_wounds")


@pytest.mark.parametrize("card", ["infernal-imps-1", "buer-6", "vindicator-5"])
def test_an_ability_that_changes_the_target_before_the_swords_land(card):
    game = fighting(card)
    arrange(
        game,
        minions=min(1, enemy(game).minions),
        wounds=enemy(game).health - 2,
        defence={"blue": 1, "black": 1},
    )
    set_dice(game, "set_attack", 1, orange=1)
    declare(game, 1, 4)
    assert_agrees(game, plain_rolls(game), "wound", "kill", "hero_wounds")


def defending(card, health, **board):
    game = arrange(fighting(card), **board)
    game.do(1, "edit_hero", name="Ann", hero_class="none", max_health=health, max_mana=4)
    set_dice(game, "set_defence", 1, blue=1)
    declare(game, 4, 1)
    return game


@pytest.mark.parametrize("card", ["fallen-angels-3", "satyrs-3"])
def test_a_mobs_attack(card):
    for health, names in ((3, ("wound", "kill")), (30, ("hero_wounds",))):
        game = defending(card, health, minions=2, attack={"orange": 1}, poisonous=True)
        assert_agrees(game, plain_rolls(game), *names)


def test_the_dice_that_the_undead_add():
    for health, names in ((3, ("wound", "kill")), (30, ("hero_wounds",))):
        game = defending("undead-1", health, minions=2, attack={"yellow": 1})
        rolls = [
            (roll + more, Fraction(1, 6 ** roll.count("claw")))
            for roll, _weight in plain_rolls(game)
            for more in every_roll(game, ["yellow"] * roll.count("claw"))
        ]
        assert_agrees(game, rolls, *names)


def test_azmozeus_re_rolls():
    game, rolls = defending("azmozeus-5", 4, attack={"black": 2}), []
    for roll in every_roll(game, ["black", "black", "blue"]):
        for tries in product(every_roll(game, ["purple"]), repeat=3):
            made = tries[: roll.count("claw") + 1]
            rolls.append((roll + next((face for face in made if "shadow" in face), made[-1]), 1))
    assert_agrees(game, rolls, "wound", "kill")


def test_soul_shields_and_a_skill_count():
    game = at_the_door("dark-ride")
    for verb in ("start_boss_fight", "use_stand_in", "use_stand_in", "next"):
        game.do(HOST, verb)
    game.do(HOST, "adjust_souls", "shields", by=2)
    arrange(game, wounds=enemy(game).health - 1, defence={"blue": 1})
    set_dice(game, "set_attack", 1, orange=1)
    declare(game, 1, enemy(game).id)
    game.do(1, "adjust_roll", symbol="swords", by=1)
    assert_agrees(game, plain_rolls(game), "wound", "kill")
