"""Run, Battle, Advance and Ready: what each allows. A stunned hero and a monkey have no choice."""

from gamenight.engine import _, any_of, joined, ngettext
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero, Token
from gamenight.games.descent.state import HeroAction, State, Turn

MONKEY_SPEED = 5


def speed_of(state: State, hero: Hero) -> int:
    top_speeds = [item.top_speed for _held, item in state.equipped(hero) if item.top_speed]
    return min([state.sheet(hero).speed, *top_speeds])


def open_to(hero: Hero) -> list[HeroAction]:
    if hero.monkey:
        return [HeroAction.MONKEY]
    if hero.count(Token.STUN):
        return [HeroAction.STUNNED]
    return [HeroAction.RUN, HeroAction.BATTLE, HeroAction.ADVANCE, HeroAction.READY]


def allowance(state: State, hero: Hero, action: HeroAction) -> Turn:
    sheet, speed = state.sheet(hero), speed_of(state, hero)
    turn = Turn(hero=hero.id, action=action)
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


def in_words(turn: Turn) -> str:
    parts = []
    if turn.movement:
        parts.append(_("move {spaces}", spaces=turn.movement))
    if turn.attacks:
        parts.append(ngettext("{count} attack", "{count} attacks", turn.attacks))
    words = any_of(parts) if turn.action in (HeroAction.READY, HeroAction.STUNNED) else joined(parts)
    if not turn.order:
        return words
    if turn.action is HeroAction.STUNNED:
        return any_of([words, _("an order")])
    return joined([words, _("an order")])
