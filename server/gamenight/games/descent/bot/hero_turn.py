"""A hero's turn on a map: the action, the order, doors, potions and town."""

from gamenight.engine import Offer
from gamenight.games.descent.bot import errands, gear, reference
from gamenight.games.descent.bot.errands import party_of
from gamenight.games.descent.bot.scene import far, gap, scene_of
from gamenight.games.descent.bot.tactics import FATIGUE, STEP, Allowance, Tactics, tactics_for
from gamenight.games.descent.bot.wishes import Urgency, Wish, hero_of, part_of
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.rules.components.figures import Order
from gamenight.games.descent.rules.movement.glyphs import Travel
from gamenight.games.descent.rules.town.visiting import GoShopping
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.table_view import View

_FOR_OPENING = 2.0
_LATE = 40
"""By this round nobody waits in town any more, where a table's box may say that it heals nothing."""
_FOR_GUARD, _FOR_DODGE, _FOR_AIM = 1.4, 0.7, 0.1


def _orders(tactics: Tactics, hero: HeroView) -> dict[Order, float]:
    """What each would be worth."""
    party = tactics.party
    threats = sum(gap(each.at, tactics.me.at) <= each.speed + 1 for each in party.near)
    worths = {
        Order.REST: FATIGUE * (hero.max_fatigue - hero.fatigue) * (0.2 if threats else 0.6),
        Order.DODGE: _FOR_DODGE * min(threats, 3) * (1 if errands.is_badly_hurt(hero) else 0.3),
        Order.GUARD: _FOR_GUARD * (0.6 if tactics.me.shoots else 1),
        Order.AIM: _FOR_AIM,
    }
    lasts = hero.order in (Order.GUARD, Order.AIM) and not tactics.scene.rules.guard_is_a_full_attack
    standing = worths[hero.order] if hero.order and lasts else 0
    return {order: worth - standing for order, worth in worths.items()}


def _allowances(hero: HeroView) -> dict[HeroAction, Allowance]:
    return {
        HeroAction.ADVANCE: Allowance(hero.speed, 1, hero.fatigue),
        HeroAction.BATTLE: Allowance(0, 2, hero.fatigue),
        HeroAction.RUN: Allowance(2 * hero.speed, 0, hero.fatigue),
        HeroAction.READY: Allowance(hero.speed, 0, hero.fatigue),
    }


def _from_cards(hero: HeroView, action: HeroAction, allowance: Allowance) -> Allowance:
    """With the attack that a skill adds to this action, if the hero can pay for it."""
    for clause in (each for skill in hero.skill_cards for each in reference.skill_clauses(skill.id)):
        if (
            clause.when is When(action)
            and clause.amount(Gain.ATTACKS)
            and clause.price.fatigue <= hero.fatigue
        ):
            return Allowance(
                allowance.movement + clause.amount(Gain.HALF_MOVE) * (hero.speed + 1) // 2,
                allowance.attacks + clause.amount(Gain.ATTACKS),
                hero.fatigue - clause.price.fatigue,
            )
    return allowance


def _best_action(tactics: Tactics, hero: HeroView) -> HeroAction:
    party, heading, scores = tactics.party, tactics.party.heading(tactics.me), {}
    points = 2 * hero.speed + (hero.fatigue if heading.is_urgent else 0)
    steps, way = tactics.distaste(tactics.me.at), party.way_on
    for action, plain in _allowances(hero).items():
        allowance = _from_cards(hero, action, plain)
        plan = tactics.plan(allowance, points)
        scores[action] = plan.score - FATIGUE * (plain.fatigue - allowance.fatigue)
        if allowance != plain:
            scores[action] = max(scores[action], tactics.plan(plain, points).score)
        if (spare := plain.movement - steps) > 0 and not heading.is_a_fight:
            if way and heading.spaces == way.spaces:
                if party.may_go_on and spare >= way.cost:
                    scores[action] += _FOR_OPENING * (1 + plain.attacks)
            else:
                scores[action] += STEP * spare
    scores[HeroAction.READY] += max(_orders(tactics, hero).values())
    return max(scores, key=scores.__getitem__)


def _needs_healing(view: View, hero: HeroView) -> bool:
    return scene_of(view).rules.town_heals and 4 * hero.wounds < 3 * hero.max_wounds


def _action_in_town(view: View, hero: HeroView) -> HeroAction:
    """Advance, if that leaves time for everything and a monster stands near a glyph."""
    scene = scene_of(view)
    points = Travel.cost + (GoShopping.cost if gear.has_shopping_to_do(view, hero) else 0)
    glyphs = scene.distances(scene.ground.lit)
    has_a_target = any(far(glyphs, each.at) <= hero.speed - points + 3 for each in scene.monsters)
    is_quick = points <= hero.speed and not _needs_healing(view, hero)
    return HeroAction.ADVANCE if has_a_target and is_quick else HeroAction.RUN


def declare(view: View, offer: Offer) -> Wish:
    if len(offer.fields[0].choices) == 1:
        return Wish(Urgency.FINISH)
    hero, tactics = hero_of(view, offer), tactics_for(view, offer)
    action = _best_action(tactics, hero) if tactics else _action_in_town(view, hero)
    return Wish(Urgency.FINISH, {"action": action.value})


def place_order(view: View, offer: Offer) -> Wish | None:
    if (tactics := tactics_for(view, offer)) is None:
        return None
    worths = _orders(tactics, hero_of(view, offer))
    best = max(offer.fields[0].choices, key=lambda choice: worths[Order(choice.value)])
    return Wish(Urgency.AFTERWARDS, {"order": best.value}) if worths[Order(best.value)] > 0 else None


def _can_follow_up(view: View, tactics: Tactics) -> bool:
    """Otherwise the monsters behind it would strike first."""
    friends = tactics.scene.friends_of(tactics.me)
    is_backed = any(not each.acted and gap(each.at, tactics.me.at) <= 2 * each.speed for each in friends)
    is_waiting = bool(view.turn and view.turn.movement >= tactics.me.speed)
    return is_backed or is_waiting or tactics.allowance.attacks > 0


def open_door(view: View, offer: Offer) -> Wish | None:
    tactics = tactics_for(view, offer)
    if not (tactics and tactics.leads_on(part_of(offer))):
        return None
    if tactics.scene.ground.door(part_of(offer)).unexplored and not _can_follow_up(view, tactics):
        return None
    return Wish(Urgency.NEXT_FIGURE, merit=0.5)


def take_stairs(view: View, offer: Offer) -> Wish | None:
    party, tactics = party_of(view), tactics_for(view, offer)
    is_the_way = tactics and party.way_on and tactics.me.at.space in party.way_on.spaces
    return Wish(Urgency.NEXT_FIGURE, merit=0.5) if is_the_way and party.may_go_on else None


def _is_thirsty(hero: HeroView) -> bool:
    return 2 * hero.wounds <= hero.max_wounds


def drink(view: View, offer: Offer) -> Wish | None:
    hero = hero_of(view, offer)
    heals = reference.heals(next(held.item for held in hero.gear if str(held.id) == part_of(offer)))
    if not heals:
        return None if hero.fatigue > 1 else Wish(Urgency.SPARE_POINTS)
    if hero.in_town and (not view.map or scene_of(view).rules.town_heals):
        return None
    if _is_thirsty(hero):
        return Wish(Urgency.BEFOREHAND)
    return Wish(Urgency.SPARE_POINTS) if hero.max_wounds - hero.wounds > heals else None


def spend_fatigue(view: View, offer: Offer) -> Wish | None:
    """For the points that a chest, a glyph or a potion takes. A move pays its own fatigue."""
    hero, turn, tactics = hero_of(view, offer), view.turn, tactics_for(view, offer)
    if offer.confirm or not (turn and tactics) or turn.action is HeroAction.MONKEY:
        return None
    party, here = tactics.party, tactics.me.at.space
    would_leave = here in party.at_glyphs and party.wants_town(tactics.me)
    would_drink = hero.wounds <= 3 and any(held.equipped and reference.heals(held.item) for held in hero.gear)
    needed = party.prizes[here].cost if here in party.prizes else 0
    if would_leave or would_drink:
        needed = max(needed, 1)
    return Wish(Urgency.ON_THE_SPOT) if turn.movement < needed <= turn.movement + hero.fatigue else None


def travel(view: View, offer: Offer) -> Wish | None:
    party, hero, scene = party_of(view), hero_of(view, offer), scene_of(view)
    if not hero.in_town:
        if not party.wants_town(scene.figures[hero.id]):
            return None
        return Wish(Urgency.FIRST if party.has_the_relic(hero) else Urgency.NEXT_FIGURE, merit=1)
    if scene.rules.town_heals and errands.is_badly_hurt(hero) and view.standing.round < _LATE:
        return None
    front = scene.distances(party.front)
    best = min(offer.fields[0].choices, key=lambda choice: far(front, choice.data))
    return Wish(Urgency.MOVE, {"space": best.value})


def go_shopping(view: View, offer: Offer) -> Wish | None:
    return Wish(Urgency.ON_THE_SPOT, merit=1) if gear.has_shopping_to_do(view, hero_of(view, offer)) else None


def heal_in_town(view: View, offer: Offer) -> Wish:
    """The way back comes first, if it is open, once the hero is nearly well or has only one point left."""
    has_more = view.turn is not None and view.turn.movement > 1
    is_pressing = has_more and _needs_healing(view, hero_of(view, offer))
    return Wish(Urgency.ON_THE_SPOT if is_pressing else Urgency.SPARE_POINTS)


def ward(view: View, offer: Offer) -> Wish | None:
    """After any shield."""
    is_pressed = any(hero.seat == view.you and (_is_thirsty(hero) or hero.fatigue > 2) for hero in view.party)
    return Wish(Urgency.ANSWER, merit=1) if is_pressed else None
