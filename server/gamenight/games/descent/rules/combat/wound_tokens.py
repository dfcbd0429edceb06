"""Wound tokens are the life that is left. Wounds take them off, and healing puts them back."""

from gamenight.engine import Hit, Play, _, joined, moved, within
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.state import State


def take_off(state: State, play: Play, figure: Hero | Monster, wounds: int) -> int:
    """Returns the wounds beyond its last token."""
    old, figure.wounds = figure.wounds, within(figure.wounds - wounds)
    play.log(state.line_about(figure, moved(_("wounds"), old, figure.wounds)), event=Hit(amount=wounds))
    return max(0, wounds - old)


def is_unhurt(state: State, hero: Hero) -> bool:
    """Healing would do nothing."""
    return hero.wounds >= state.full_wounds(hero) and not hero.count(Token.POISON)


def heal(state: State, play: Play, figure: Hero | Monster, amount: int) -> None:
    """Poison tokens go first, one for one."""
    cured, old = min(amount, figure.count(Token.POISON)), figure.wounds
    figure.add(Token.POISON, -cured)
    figure.wounds = within(old + amount - cured, state.full_wounds(figure))
    changes = [moved(_("wounds"), old, figure.wounds)]
    if cured:
        changes.append(_("{tokens} poison cured", tokens=cured))
    play.log(state.line_about(figure, joined(changes)))


def can_take(state: State, figure: Hero | Monster, token: Token) -> bool:
    """Whether a lingering effect stays on this figure."""
    if isinstance(figure, Monster):
        return not (token is Token.STUN and figure.own_name)
    shrugs_off = token is Token.POISON and state.sheet(figure).has(HeroAbility.SELF_HEALING)
    return not (shrugs_off or state.is_immune(figure, Ability[token.name]))
