"""Swapping a skill, and using the optional effects of skills and treasures."""

from gamenight.engine import Offer
from gamenight.games.descent.bot import reference
from gamenight.games.descent.bot.reference import Talents
from gamenight.games.descent.bot.scene import gap, scene_of
from gamenight.games.descent.bot.tactics import FATIGUE, tactics_for
from gamenight.games.descent.bot.wishes import Urgency, Wish, hero_of, part_of
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.effects import AFTER, ATTACKS, Clause, Gain, When
from gamenight.games.descent.rules.effects.gains import RESTORING
from gamenight.games.descent.rules.turns.allowances import HeroAction
from gamenight.games.descent.views.figure_views import HeroView
from gamenight.games.descent.views.table_view import View

_MELEE_ONLY = (When.MELEE_KILL, When.OFF_HAND_ATTACK)
_FOR_ONE_TRAIT = {*_MELEE_ONLY, *AFTER.values(), *(when for each in ATTACKS.values() for when in each)}
_OF_LITTLE_USE = (Gain.FAMILIAR_CARRIES, Gain.GIVE_ORDER, Gain.SHIFT)
_WORTH_A_STUN = 3


def _use_to(hero: HeroView, skill: str) -> int:
    """0 for none, 1 for little and 2 for enough."""
    trait, clauses = Talents.of(hero).best_trait, reference.skill_clauses(skill)
    own = {*ATTACKS[trait], AFTER[trait], *(_MELEE_ONLY if trait is Trait.MELEE else ())}
    if clauses and all(clause.when in _FOR_ONE_TRAIT - own for clause in clauses):
        return 0
    return 1 if any(clause.amount(gain) for clause in clauses for gain in _OF_LITTLE_USE) else 2


def swap_skill(view: View, offer: Offer) -> Wish | None:
    hero = hero_of(view, offer)
    use, place = min(
        (_use_to(hero, hero.skill_cards[int(c.value)].id), c.value) for c in offer.fields[0].choices
    )
    return Wish(Urgency.FIRST, {"skill": place}) if view.deals_cards and use < 2 else None


def stop_moves(view: View, offer: Offer) -> Wish | None:
    """A bot acts only when it is asked."""
    return Wish(Urgency.GEAR) if part_of(offer) == "on" else None


def _restore(view: View, offer: Offer, clause: Clause) -> Wish | None:
    hero = hero_of(view, offer)
    choices = [choice.value for field in offer.fields for choice in field.choices]
    patient = min((each for each in view.heroes if each.id in choices), key=lambda h: h.wounds, default=hero)
    missing = patient.max_wounds - patient.wounds
    heals = clause.amount(Gain.HEAL) or clause.amount(Gain.HEAL_ALL)
    if clause.price.discard:
        is_due = 2 * missing >= patient.max_wounds and not hero.in_town
    elif heals:
        is_due = missing >= 4 and (hero.fatigue > 1 or patient.wounds <= 4)
    else:
        is_due = not missing and not hero.fatigue
    urgency = Urgency.SPARE_POINTS if clause.price.move else Urgency.BEFOREHAND
    return Wish(urgency, {"target": patient.id} if choices else {}) if is_due else None


def _pays_to_attack_more(view: View, offer: Offer, clause: Clause) -> bool:
    if not view.map:
        return bool(view.monsters)
    if (tactics := tactics_for(view, offer)) is None:
        return False
    now, price = tactics.allowance, clause.price.fatigue
    if clause.amount(Gain.ATTACK_AGAIN) or clause.amount(Gain.ATTACK_AT_ONCE):
        return tactics.aim.worth(tactics.me.at, 1) > FATIGUE * price
    then = now._replace(
        attacks=now.attacks + clause.amount(Gain.ATTACKS),
        movement=now.movement + clause.amount(Gain.HALF_MOVE) * (tactics.me.speed + 1) // 2,
        fatigue=now.fatigue - price,
        either=now.either and not clause.amount(Gain.MOVE_AND_ATTACK),
    )
    points = max(each.movement + each.fatigue for each in (now, then))
    return tactics.plan(then, points).score - tactics.plan(now, points).score > FATIGUE * price


def _another_action(view: View, offer: Offer) -> Wish | None:
    """For an action that has come to nothing. None of these changes can be undone by another."""
    turn, tactics = view.turn, tactics_for(view, offer) if view.map else None
    if not (turn and tactics):
        return None
    has_a_target, wanted = tactics.strikes_from(tactics.me.at), None
    if turn.action is HeroAction.BATTLE and turn.attacks and not has_a_target:
        wanted = HeroAction.ADVANCE
    elif turn.action is HeroAction.ADVANCE and not turn.attacks and has_a_target:
        wanted = HeroAction.BATTLE
    is_open = any(choice.value == wanted for choice in offer.fields[0].choices)
    return Wish(Urgency.SPARE_POINTS, {"action": wanted}) if wanted and is_open else None


def _stun(view: View, offer: Offer, spaces: int) -> Wish | None:
    if not view.map or (tactics := tactics_for(view, offer)) is None:
        return None
    near = [m for m in tactics.scene.monsters if not m.is_named and gap(m.at, tactics.me.at) <= spaces]
    return Wish(Urgency.FINISH, merit=1) if len(near) >= _WORTH_A_STUN else None


def use_card(view: View, offer: Offer) -> Wish | None:
    clause: Clause = offer.data.clause
    if offer.ticket:
        return Wish(Urgency.BETTER_ANSWER)
    if any(map(clause.amount, RESTORING)):
        return _restore(view, offer, clause)
    if not hero_of(view, offer).active:
        return None
    if any(map(clause.amount, (Gain.ATTACKS, Gain.ATTACK_AGAIN, Gain.ATTACK_AT_ONCE, Gain.MOVE_AND_ATTACK))):
        return Wish(Urgency.BEFOREHAND) if _pays_to_attack_more(view, offer, clause) else None
    if clause.amount(Gain.CHANGE_ACTION):
        return _another_action(view, offer)
    return _stun(view, offer, spaces) if (spaces := clause.amount(Gain.STUN_WITHIN)) else None


def shift_figure(view: View, offer: Offer) -> Wish | None:
    """Telekinesis drops a monster into a pit, where it is hurt and sees no further than the next space."""
    scene = scene_of(view)
    taken = {space for figure in scene.figures.values() for space in figure.at.spaces}
    for choice in offer.fields[0].choices:
        figure = scene.figures[choice.value]
        pits = [to for to in scene.ground.steps(figure.at) if scene.is_in_a_pit(figure, to)]
        is_exposed = not figure.is_hero and not scene.is_in_a_pit(figure, figure.at)
        if is_exposed and any(taken.isdisjoint(pit.spaces) for pit in pits):
            return Wish(Urgency.SPARE_POINTS, {"target": figure.id})
    return None
