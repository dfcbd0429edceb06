"""Dodge protects a hero from every attack until that hero's next turn.

Summary: the hero rolls power dice, and each enhancement cancels a wound that got through the armor.
Rulebook: the hero has any of the attacker's dice re-rolled, unless the attack is aimed. See `combat.rerolls`.
"""

from collections.abc import Sequence

from gamenight.engine import Play, _, ngettext
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import MOST_POWER_DICE, POWER
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.state import State


def start_turn(hero: Hero) -> None:
    if hero.order is Order.DODGE:
        hero.order = None


def forces_a_reroll(state: State, hero: Hero) -> bool:
    return hero.order is Order.DODGE and state.rules.dodge_rerolls


def power_dice(state: State, hero: Hero) -> int:
    if hero.order is Order.DODGE and not state.rules.dodge_rerolls:
        return min(state.pack.number("dodge-dice"), MOST_POWER_DICE)
    return 0


class DodgeRoll(DiceRoll):
    interrupts = True
    topic = "roll_dodge"
    blow: Blow

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] * max(1, power_dice(state, state.hero(roller.id)))

    def task(self, state: State) -> str:
        return _("roll to dodge")

    def log_line(self, state: State, roller: str, result: str) -> str:
        return _("{hero} rolls to dodge: {result}", hero=roller, result=result)

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        dodged = min(faces.total(shown).enhancements, self.blow.wounds)
        play.log(
            ngettext(
                "{hero} dodges {count} wound", "{hero} dodges {count} wounds", dodged, hero=state.name(roller)
            )
        )
        play.then(self.blow.less(dodged))
