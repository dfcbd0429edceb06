"""Before the fight, each hero rolls a die for each Judgement. A claw is a Wound, and discards its token."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.pack.entries import Dice
from gamenight.games.massive_darkness.rules.combat.claw_rolls import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, shift
from gamenight.games.massive_darkness.state import State


class JudgementRoll(ClawRoll):
    saved_as = "Reckoning"
    interrupts = True
    hero: int

    def die(self, state: State) -> Dice:
        return state.pack.boss_dice["judgement"]

    def handful(self, state: State) -> Handful | None:
        hero = state.hero(self.hero)
        if not hero.judgement or state.sits_out(hero.id):
            return None
        task = _("roll a black die per Judgement")
        return Handful.of_hero(hero, hero.judgement, task, "judgement_roll", stream="judgement")

    def landed(self, claws: int, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if wounds := min(claws, hero.judgement):
            shift(state, hero, Counter.JUDGEMENT, -wounds)
            change(
                state, play, hero, Counter.HEALTH, -wounds, _("{tokens} Judgement discarded", tokens=wounds)
            )
