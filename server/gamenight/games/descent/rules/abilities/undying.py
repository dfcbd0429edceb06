"""Undying: when killed, the monster rolls a power die.

On a surge it rises, and takes the wounds left over.
"""

from collections.abc import Sequence

from gamenight.engine import Play, _, ngettext
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.rules.combat import death, wound_tokens
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.state import State


def is_undying(state: State, monster: Monster) -> bool:
    return state.card(monster).rank(Ability.UNDYING) > 0


def roll_or_die(state: State, play: Play, monster: Monster, excess: int, by: str | None) -> None:
    """For any monster that has lost its last wound token."""
    if is_undying(state, monster):
        play.then(UndyingRoll(roller=monster.id, excess=excess, by=by))
    else:
        death.kill_monster(state, play, monster, by)


class UndyingRoll(DiceRoll):
    interrupts = True
    topic = "roll_undying"
    excess: int
    by: str | None

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] if roller.wounds == 0 else []

    def task(self, state: State) -> str:
        return _("roll for Undying")

    def log_line(self, state: State, roller: str, result: str) -> str:
        return _("{monster} rolls for Undying: {result}", monster=roller, result=result)

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        monster = state.monster(roller.id)
        if not faces.total(shown).surges:
            death.kill_monster(state, play, monster, self.by)
            return
        monster.wounds = state.full_wounds(monster)
        play.log(
            ngettext(
                "{monster} rises again with {count} wound",
                "{monster} rises again with {count} wounds",
                monster.wounds,
                monster=state.name(monster),
            )
        )
        if self.excess:
            still_over = wound_tokens.take_off(state, play, monster, self.excess)
            if monster.wounds == 0:
                roll_or_die(state, play, monster, still_over, self.by)
