"""Damage less armor is wounds, and Pierce lowers the armor.

Burn, Stun and Web need only 1 damage before armor. Poison needs wounds. A named monster is never stunned.
"""

from collections.abc import Sequence

from gamenight.engine import Play, _, all_of, joined, lowered, ngettext
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.rules.combat.armor import against
from gamenight.games.descent.rules.combat.wound_tokens import can_take
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components import news
from gamenight.games.descent.rules.components.figures import Hero, Monster, NoticeKind, Token
from gamenight.games.descent.rules.orders import dodge
from gamenight.games.descent.state import State


def _working(damage: int, armor: int, pierce: int, wounds: int) -> str:
    if pierce:
        return ngettext(
            "{damage} damage − {armor} armor after Pierce {pierce} = {count} wound",
            "{damage} damage − {armor} armor after Pierce {pierce} = {count} wounds",
            wounds,
            damage=damage,
            armor=armor,
            pierce=pierce,
        )
    return ngettext(
        "{damage} damage − {armor} armor = {count} wound",
        "{damage} damage − {armor} armor = {count} wounds",
        wounds,
        damage=damage,
        armor=armor,
    )


def deal(
    state: State,
    play: Play,
    target: Hero | Monster,
    damage: int,
    pierce: int,
    effects: Sequence[Token],
    by: str | None,
    trait: Trait | None = None,
    stuns: int = 0,
) -> None:
    """`stuns` are the Stun tokens that need a wound."""
    whole_armor = against(state, target, trait)
    armor = max(0, whole_armor - pierce)
    wounds = max(0, damage - armor)
    landing = [*(effects if damage else ()), *[Token.STUN] * (stuns if wounds else 0)]
    tokens = [token for token in landing if token is not Token.POISON and can_take(state, target, token)]
    for token in tokens:
        target.add(token, 1)

    working = _working(damage, armor, pierce if whole_armor else 0, wounds)
    gains = [_("1 {token}", token=lowered(token.label)) for token in tokens]
    play.log(state.line_about(target, joined([working, *gains])))

    if gains and isinstance(target, Hero):
        news.tell(target, NoticeKind.WOUNDS, _("An attack gave you {tokens}.", tokens=all_of(gains)))
    blow = Blow(target=target.id, wounds=wounds, poison=Token.POISON in effects, by=by, shields=True)
    if wounds and isinstance(target, Hero) and dodge.power_dice(state, target):
        play.then(dodge.DodgeRoll(roller=target.id, blow=blow))
    else:
        play.then(blow)
