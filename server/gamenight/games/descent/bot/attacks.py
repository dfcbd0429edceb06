"""Whom to attack, and when to spend a Guard."""

from gamenight.engine import Choice, Offer
from gamenight.games.descent.bot.aiming import worth_of_hitting
from gamenight.games.descent.bot.arms import Arms, Harm, harm
from gamenight.games.descent.bot.scene import Fighter, gap, scene_of
from gamenight.games.descent.bot.wishes import Urgency, Wish, owner_of, part_of
from gamenight.games.descent.rules.combat.odds import Odds
from gamenight.games.descent.views.table_view import View

_SURE_SHOT, _LAST_CHANCE = 0.6, 0.25


def _arms(view: View, offer: Offer, me: Fighter) -> Arms:
    gear = [held for hero in view.heroes if hero.id == me.id for held in hero.gear]
    weapons = [str(held.id) for held in gear if held.equipped and held.item.dice]
    return me.arms[weapons.index(part_of(offer)) if part_of(offer) in weapons else 0]


def _merit(worth: float) -> float:
    """It grows with the worth, and stays below 1."""
    return worth / (worth + 1.5)


def attack(view: View, offer: Offer) -> Wish | None:
    scene = scene_of(view)
    me = scene.figures[owner_of(offer)]
    arms = _arms(view, offer, me)

    def worth(choice: Choice) -> float:
        target = scene.figures[choice.value]
        wounds = harm(arms, gap(me.at, target.at), target.body).wounds
        odds: Odds = choice.data
        # Aimed at one figure, a Breath needs range like any other attack.
        return target.loss(Harm(wounds * (odds.hit if arms.breathes else 1), odds.kill)) + odds.hit / 100

    best = max(offer.fields[0].choices, key=worth)
    if offer.ticket:
        is_good = best.data.hit >= (_SURE_SHOT if scene.map.ahead else _LAST_CHANCE)
        return Wish(Urgency.BETTER_ANSWER, {"target": best.value}, _merit(worth(best))) if is_good else None
    is_charmed = view.secrets is not None and me.is_hero
    if is_charmed or best.data.hit:
        return Wish(Urgency.ATTACK, {"target": best.value}, _merit(worth(best)))
    return None


def attack_an_area(view: View, offer: Offer) -> Wish | None:
    scene = scene_of(view)
    me = scene.figures[owner_of(offer)]
    arms = _arms(view, offer, me)
    if offer.ticket or me.is_hero == (view.secrets is not None):
        return None

    def worth(choice: Choice) -> float:
        caught = [scene.figures[id] for id in choice.data.figures]
        return worth_of_hitting(me, arms, gap(me.at, choice.data.at), caught)

    def hits_a_friend(choice: Choice) -> bool:
        return any(scene.figures[id].is_hero == me.is_hero for id in choice.data.figures)

    best = max(offer.fields[0].choices, key=worth)
    if worth(best) <= 0 or (me.is_hero and hits_a_friend(best)):
        return None
    return Wish(Urgency.ATTACK, {"target": best.value}, _merit(1.2 * worth(best)))


def hold_guard(view: View, offer: Offer) -> Wish | None:
    """It waits for a monster that is coming closer."""
    scene = scene_of(view)
    me, mover = scene.figures[owner_of(offer)], next(piece for piece in scene.map.pieces if piece.active)
    is_closing = any(gap(me.at, at) < gap(me.at, mover.at) for at in scene.map.ahead)
    return Wish(Urgency.ANSWER, merit=1) if is_closing else None
