"""Run, Battle, Advance and Ready: what each allows. A stunned hero and a monkey have no choice."""

from gamenight.engine import Play, _, any_of, joined, ngettext
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero, Token
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.turns.allowances import HeroAction, Turn
from gamenight.games.descent.state import State

MONKEY_SPEED = 5
_CHOSEN = (HeroAction.RUN, HeroAction.BATTLE, HeroAction.ADVANCE, HeroAction.READY)


def speed_of(state: State, hero: Hero) -> int:
    top_speeds = [item.top_speed for _held, item in state.equipped(hero) if item.top_speed]
    limits = [] if state.gain(hero, Gain.ANY_SPEED) else top_speeds
    return min([state.sheet(hero).speed, *limits]) + state.gain(hero, Gain.SPEED)


def open_to(hero: Hero) -> list[HeroAction]:
    if hero.monkey:
        return [HeroAction.MONKEY]
    if hero.count(Token.STUN):
        return [HeroAction.STUNNED]
    return list(_CHOSEN)


def allowance(state: State, hero: Hero, action: HeroAction) -> Turn:
    sheet, speed = state.sheet(hero), speed_of(state, hero)
    turn = Turn(hero=hero.id, action=action, bought=state.gain(hero, Gain.MOVE))
    match action:
        case HeroAction.RUN:
            turn.movement, turn.attacks = 2 * speed, sheet.has(HeroAbility.RUNNING_ATTACK)
        case HeroAction.BATTLE:
            turn.attacks = 2
        case HeroAction.ADVANCE:
            turn.movement, turn.attacks = speed, 1
        case HeroAction.READY | HeroAction.STUNNED:
            turn.movement, turn.attacks, turn.order = speed, 1, True
        case HeroAction.MONKEY:
            turn.movement = MONKEY_SPEED
    if sheet.has(HeroAbility.HOOK) and action not in (HeroAction.STUNNED, HeroAction.MONKEY):
        turn.hook = True
    return turn


def changes_open_to(state: State, hero: Hero) -> list[Turn]:
    """What would be left of the turn as each other action that fits all that the hero has done."""
    turn, changes = state.turn_of(hero), []
    if turn is None or turn.is_fixed or turn.action not in _CHOSEN:
        return []
    for new in (allowance(state, hero, action) for action in _CHOSEN if action is not turn.action):
        movement, attacks = new.movement - turn.moved, new.attacks - turn.attacked
        if min(movement, attacks) < 0 or (new.is_either and turn.moved and turn.attacked):
            continue
        if new.is_either and turn.attacked:
            movement = 0
        if new.is_either and turn.moved:
            attacks = 0
        left = {"action": new.action, "movement": movement, "attacks": attacks, "order": new.order}
        changes.append(turn.model_copy(update=left))
    return changes


def keep_straight(state: State, play: Play, hero: Hero, start: Space, to: Space) -> None:
    """On a map, a Run's attack is lost with the first step in another direction."""
    turn, heading = state.turn_of(hero), (to[0] - start[0], to[1] - start[1])
    if (
        turn
        and turn.action is HeroAction.RUN
        and turn.attacks
        and state.sheet(hero).has(HeroAbility.RUNNING_ATTACK)
    ):
        if turn.heading not in (None, heading):
            turn.attacks = 0
            play.log(_("{hero} leaves the straight line, and loses the attack", hero=state.name(hero)))
        turn.heading = heading


def in_words(turn: Turn) -> str:
    parts = []
    if turn.points:
        parts.append(_("move {spaces}", spaces=turn.points))
    if turn.attacks:
        parts.append(ngettext("{count} attack", "{count} attacks", turn.attacks))
    words = any_of(parts) if turn.is_either else joined(parts)
    if not turn.order:
        return words
    if turn.action is HeroAction.STUNNED:
        return any_of([words, _("an order")])
    return joined([words, _("an order")])
