"""Giving heroes skills and treasures, and using them."""

from gamenight.games.descent.rules.components.figures import Held, Skill
from tests.games.descent.tables import BO, LORD, DescentGame


def give(game, *cards, hero="h1"):
    """Skills, treasures and wares by their ids, with full wounds and fatigue."""
    state, pack = game.state, game.state.pack
    holder = state.hero(hero)
    for id in cards:
        if id in pack.skills:
            holder.skills = [*(s for s in holder.skills if s.card), Skill(deck=pack.skills[id].deck, card=id)]
        else:
            kind = "treasures" if id in pack.treasures else "shop"
            holder.gear.append(Held(id=state.next_id(), item=f"{kind}.{id}", equipped=True))
    holder.wounds, holder.fatigue = state.full_wounds(holder), state.full_fatigue(holder)
    return game.rearranged()


def holding(*cards, sheets=(), **options):
    return give(DescentGame(*sheets, **options), *cards)


def buttons(game, card, seat=BO):
    """The offers to use the card of this name, legal or not. A hero's own ability has no name."""
    return [
        o for o in game.referee.offers(seat) if o.verb in ("use_card", "shift_figure") and o.data.card == card
    ]


def can_use(game, card, seat=BO):
    return any(not offer.blocked for offer in buttons(game, card, seat))


def use(game, card, number=0, seat=BO, **values):
    game.send(seat, buttons(game, card, seat)[number].key, **values)
    return game


def attack_with(*cards, breed="giant", distance=1, **options):
    """Grey Ker has 3 power dice for a ranged attack, and none for the others. A giant has 5 armor."""
    return holding(*cards, **options).add(breed).declare("battle").attack(distance)


def strike(*cards, **options):
    """The range, damage and surges that an attack has before its dice."""
    made = attack_with(*cards, **options).state.attack.strike
    return made.range, made.damage, made.surges


def attacked(*cards, breed="beastman", **options):
    return holding(*cards, **options).add(breed).overlords_turn().activate().attack(1, LORD)


def armor_against(breed, *cards):
    return attacked(*cards, breed=breed).view().attack.targets[0].armor


def life(game, hero=0):
    return game.view().heroes[hero].wounds, game.view().heroes[hero].fatigue
