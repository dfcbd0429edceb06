"""The card that the Overlord wants to play in its own turn, and the discards that pay for it."""

from gamenight.engine import Choice, Offer
from gamenight.games.descent.bot import spawns, traps
from gamenight.games.descent.bot.aiming import Shot
from gamenight.games.descent.bot.arms import Harm, harm
from gamenight.games.descent.bot.hand import Hand, hand_of
from gamenight.games.descent.bot.scene import Fighter, Scene, gap, scene_of
from gamenight.games.descent.bot.tactics import Tactics, tactics_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, once_for_a_view
from gamenight.games.descent.pack.overlord_cards import CardType, Effect
from gamenight.games.descent.state import Phase
from gamenight.games.descent.views.card_view import CardView
from gamenight.games.descent.views.table_view import View

_KILL_FOR_A_THREAT = 0.06
"""How much likelier an event must make a kill, for each threat that it costs."""
_WOUNDS_FOR_A_THREAT = 0.55
"""Likewise with threat that nothing else needs."""
_NOTHING = Harm(0, 0)


def _pays(hand: Hand, card: CardView, without: Harm, with_it: Harm) -> bool:
    if with_it.kill - without.kill >= _KILL_FOR_A_THREAT * card.cost:
        return True
    spare = hand.spare - sum(trap.cost for trap in traps.to_arm(hand.view))
    return card.cost <= spare and with_it.wounds - without.wounds >= _WOUNDS_FOR_A_THREAT * card.cost


def _harm(shot: Shot, attacks: int = 1) -> Harm:
    return harm(shot.arms, shot.distance, shot.target.body, attacks)


def _aimed(scene: Scene, shot: Shot) -> Harm:
    if not scene.rules.aim_rerolls:
        return harm(shot.arms.helped(1), shot.distance, shot.target.body)
    plain = _harm(shot)
    return Harm(1.35 * plain.wounds, plain.kill * (2 - plain.kill))


def _planned(tactics: Tactics, times_as_fast: int = 1) -> Shot | None:
    allowance = tactics.allowance
    shots = tactics.aim.best(tactics.plan(allowance._replace(movement=allowance.movement * times_as_fast)).at)
    return shots[0] if shots else None


def _event(scene: Scene, hand: Hand, monster: Fighter) -> CardView | None:
    tactics = tactics_of(scene.view, monster)
    events = hand.in_time(Effect.DOUBLE_ATTACKS, Effect.DOUBLE_SPEED, Effect.AIM)
    if not (events and (attacks := tactics.allowance.attacks)):
        return None
    shot = _planned(tactics)
    plain = _harm(shot, attacks) if shot else _NOTHING
    for card in sorted(events, key=lambda card: -card.cost):
        if card.effect is Effect.DOUBLE_SPEED:
            further = _planned(tactics, times_as_fast=2)
            pays = further is not None and _pays(hand, card, plain, _harm(further, attacks))
        elif card.effect is Effect.DOUBLE_ATTACKS:
            pays = shot is not None and _pays(hand, card, plain, _harm(shot, 2 * attacks))
        else:
            # Not before the move, which a Guard could end.
            is_there = shot is not None and tactics.plan(tactics.allowance).at == monster.at
            pays = shot is not None and is_there and _pays(hand, card, _harm(shot), _aimed(scene, shot))
        if pays:
            return card
    return None


def _charmed(scene: Scene, hero: Fighter) -> tuple[float, Harm]:
    """The most that the hero's own weapon could do to the party, the hero included."""
    found = [
        (target.loss(likely := harm(arms, gap(hero.at, target.at), target.body)), likely)
        for arms in hero.arms
        for target in scene.heroes
        if gap(hero.at, target.at) <= arms.furthest and scene.sees(hero.at, target.at, frozenset())
    ]
    return max(found)


def _as_the_turn_starts(scene: Scene, hand: Hand) -> CardView | None:
    held = sum(card.type == CardType.SPAWN for card in hand.cards)
    for card in sorted(hand.in_time(Effect.SPAWN), key=lambda card: card.cost):
        # Only one can be played in a turn, so with several in hand none should wait for a better one.
        if scene.heroes and (held > 2 or spawns.would_strike(scene, card)):
            return card
    if hand.power and hand.power in hand.in_time(hand.power.effect):
        return hand.power
    for card in hand.in_time(Effect.CHARM) if scene.heroes else ():
        if _pays(hand, card, _NOTHING, max(_charmed(scene, hero) for hero in scene.heroes)[1]):
            return card
    return None


@once_for_a_view
def _wanted(view: View) -> CardView | None:
    scene, hand = scene_of(view), hand_of(view)
    if view.activation is None:
        return _as_the_turn_starts(scene, hand)
    monster = scene.figures.get(view.activation.figure)
    return _event(scene, hand, monster) if monster and not monster.is_hero else None


def play_card(view: View, offer: Offer) -> Wish | None:
    card = _wanted(view)
    if card and any(choice.value == card.id for choice in offer.fields[0].choices):
        return Wish(Urgency.BEFOREHAND, {"card": card.id})
    return None


def discard(view: View, offer: Offer) -> Wish | None:
    """Dead cards at once, others only to pay for a better one, and the worst when the hand is too full."""
    hand = hand_of(view)
    if offer.fields[0].name != "card":
        return Wish(Urgency.ANSWER) if offer.ticket else None
    if offer.ticket:
        return Wish(Urgency.ANSWER, {"card": hand.ranked[0][1].id})
    if view.standing.phase is not Phase.OVERLORD:
        return None
    card = _wanted(view)
    if card and card.cost > hand.threat:
        return Wish(Urgency.BEFOREHAND, {"card": hand.to_raise(card)[0].id})
    dead = [each for each in hand.dead if each is not card]
    return Wish(Urgency.GEAR, {"card": dead[0].id}) if dead else None


def name_victims(view: View, offer: Offer) -> Wish:
    scene, field = scene_of(view), offer.fields[0]
    if field.type == "many":
        return Wish(Urgency.ANSWER)

    def worth(choice: Choice) -> float:
        return _charmed(scene, scene.figures[choice.value])[0] if choice.value in scene.figures else 0

    return Wish(Urgency.ANSWER, {"victims": max(field.choices, key=worth).value})
