"""Darkbringer's quests, played as far as a test needs."""

from gamenight.engine import HOST
from tests.support.quest import Quest

QUESTS = ["scorpion-king", "hades", "dark-ride"]


def quest(id, heroes=3, **options):
    return Quest(heroes, **{"quest": id, "draconic": False} | options).next()


def kill_a_mob(game, poisonous=False):
    if poisonous:
        game.do(1, "open_poison_chamber")
    game.do(1, "spawn_mob", name="", health=2)
    game.do(1, "kill", game.view().enemies[-1].id, hero="nobody")
    return game


def collect_all(game):
    for hero in game.heroes:
        for zone in (1, 2, 3, 4):
            if not game.offer(HOST, "collect_judgement", f"{hero.id}-{zone}").blocked:
                game.do(HOST, "collect_judgement", f"{hero.id}-{zone}")
    return game


def at_the_door(id, heroes=3, **options):
    game = quest(id, heroes, **options)
    if id == "hades":
        collect_all(game)
    for _ in range({"scorpion-king": 4, "dark-ride": 6}.get(id, 0)):
        if game.can(1, "spawn_cultists"):
            game.do(HOST, "set_cultists_on_top")
        kill_a_mob(game, poisonous=id == "scorpion-king")
    if game.can(1, "open_locked_door"):
        game.do(1, "open_locked_door")
    return game


def entered(game, claws=0):
    game.do(1, "start_boss_fight")
    while game.can(1, "use_stand_in"):
        game.do(1, "use_stand_in")
    for seat in [seat for seat in game.names if game.can(seat, "enter_claws")]:
        game.do(seat, "enter_claws", claws=claws)
    return game


def fight(id, heroes=3, **options):
    return entered(at_the_door(id, heroes, **options)).next()


def boss(game):
    return next(enemy for enemy in game.view().enemies if enemy.breed == "boss")


def extra(game, name):
    return [dict(hero.extras)[name] for hero in game.heroes]


def with_class(hero_class, heroes=2):
    game = Quest(heroes)
    game.do(1, "edit_hero", name="Ann", hero_class=hero_class, max_health=8, max_mana=4)
    return game
