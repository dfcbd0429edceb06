"""Damage less armor is wounds, and Pierce lowers the armor.

Burn, Stun and Web need only 1 damage before armor. Poison needs wounds. A named monster is never stunned.
"""

from collections.abc import Sequence

from gamenight.engine import Play, _, joined, lowered, ngettext
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.orders import dodge
from gamenight.games.descent.state import State


def deal(
    state: State,
    play: Play,
    target: Hero | Monster,
    damage: int,
    pierce: int,
    effects: Sequence[Token],
    by: str | None,
) -> None:
    armor = max(0, state.armor(target) - pierce)
    wounds = max(0, damage - armor)
    tokens = [token for token in effects if damage and _takes_at_once(target, token)]
    for token in tokens:
        target.add(token, 1)

    if pierce and state.armor(target):
        working = ngettext(
            "{damage} damage − {armor} armor after Pierce {pierce} = {count} wound",
            "{damage} damage − {armor} armor after Pierce {pierce} = {count} wounds",
            wounds,
            damage=damage,
            armor=armor,
            pierce=pierce,
        )
    else:
        working = ngettext(
            "{damage} damage − {armor} armor = {count} wound",
            "{damage} damage − {armor} armor = {count} wounds",
            wounds,
            damage=damage,
            armor=armor,
        )
    gains = [_("1 {token}", token=lowered(token.label)) for token in tokens]
    play.log(state.line_about(target, joined([working, *gains])))

    blow = Blow(target=target.id, wounds=wounds, poison=Token.POISON in effects, by=by, shields=True)
    if wounds and isinstance(target, Hero) and dodge.power_dice(state, target):
        play.then(dodge.DodgeRoll(roller=target.id, blow=blow))
    else:
        play.then(blow)


def _takes_at_once(target: Hero | Monster, token: Token) -> bool:
    if token is Token.STUN:
        return not (isinstance(target, Monster) and target.own_name)
    return token is not Token.POISON
