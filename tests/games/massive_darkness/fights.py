"""Tables in the middle of a fight. Heroes 1 to 3 have 8 Health and 4 Mana. Enemies count on from 4."""

from gamenight.engine import HOST
from gamenight.games.massive_darkness.pack.pools import Colour
from tests.support.quest import Quest

BLANK = dict.fromkeys(("swords", "shields", "mana", "claws", "scratches", "shadow"), 0)


def spawn(game, card):
    about = (
        "mob"
        if card in [each.value for each in game.offer(HOST, "spawn_known", "mob").fields[0].choices]
        else "monster"
    )
    game.do(HOST, "spawn_known", about, card=card)
    return game.view().enemies[-1].id


def fighting(*cards, heroes=3, **options):
    """The first Hero Phase."""
    game = Quest(heroes, **{"draconic": False} | options).next()
    for card in cards:
        spawn(game, card)
    return game


def enemy(game, place=0):
    return game.view().enemies[place]


def declare(game, attacker, target):
    game.do(HOST, "attack", attacker, target=str(target))
    return game.view().attacks[-1]


def enter(game, **rolled):
    game.do(HOST, "enter_roll", **BLANK | rolled)


def strike(game, attacker, target, **rolled):
    """A whole attack with real dice."""
    declare(game, attacker, target)
    enter(game, **rolled)
    game.do(HOST, "finish_attack")
    return game


def set_dice(game, verb, about, **dice):
    fields = game.offer(HOST, verb, about).fields
    game.do(HOST, verb, about, **{field.name: 0 if field.choices else "" for field in fields} | dice)


def arrange(game, place=0, **values):
    for name, value in values.items():
        dice = isinstance(value, dict) and {Colour(colour): count for colour, count in value.items()}
        setattr(game.state.quest.enemies[place], name, dice or value)
    return game.rearranged()


def pool(game):
    """As in "YOKK"."""
    return "".join(colour.initial for colour in game.view().attacks[0].dice)
