"""Draconic Manipulation: each hero discards all Marks and rolls a die for each. Claws trigger drawbacks."""

from gamenight.engine import Fork, Highlight, Play, _, ngettext, within
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.combat.claw_rolls import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.draconic.drawbacks import Drawbacks, pending, trigger
from gamenight.games.massive_darkness.state import Hero, ManipulationRoll, QuestStep, State


class Manipulation(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        play.log(_("Draconic Manipulation: every hero discards all Marks"), highlight=highlights.MANIPULATION)
        for hero in state.heroes:
            if hero.marks:
                _discard_marks(play, hero)
        rolls = [RollMarks(hero=hero.id) for hero in state.heroes if hero.manipulation_roll]
        play.then(Fork.of(*rolls), EndManipulation())


def _discard_marks(play: Play, hero: Hero) -> None:
    marks, hero.marks = hero.marks, 0
    if hero.ko:
        play.log(
            ngettext(
                "{hero} is KO'd, and discards {count} Mark to no effect",
                "{hero} is KO'd, and discards {count} Marks to no effect",
                marks,
                hero=hero.name,
            )
        )
    elif not hero.skills:
        play.log(
            ngettext(
                "{hero} has no Draconic skill, and discards {count} Mark to no effect",
                "{hero} has no Draconic skill, and discards {count} Marks to no effect",
                marks,
                hero=hero.name,
            )
        )
    else:
        hero.manipulation_roll = ManipulationRoll(dice=marks)


def leave_manipulation(state: State, play: Play, hero: Hero) -> None:
    """For a hero who sits out. Claws that are rolled take effect now, and Marks that are not go back."""
    if (roll := hero.manipulation_roll) and roll.claws is None:
        hero.marks = within(hero.marks + roll.dice)
        play.log(
            ngettext(
                "{hero} keeps {count} Mark for a later Manipulation",
                "{hero} keeps {count} Marks for a later Manipulation",
                roll.dice,
                hero=hero.name,
            )
        )
    while left := pending(hero):
        trigger(state, play, hero, left[0])
    hero.manipulation_roll = None


class RollMarks(ClawRoll):
    hero: int

    def handful(self, state: State) -> Handful | None:
        hero = state.hero(self.hero)
        if hero.manipulation_roll is None or hero.ko:
            return None
        task = _("roll for the Manipulation")
        return Handful.of_hero(hero, hero.manipulation_roll.dice, task, "manipulation_roll", stream="claws")

    def highlight(self, claws: int, state: State) -> Highlight:
        return highlights.claws(state.hero(self.hero), claws)

    def landed(self, claws: int, state: State, play: Play) -> None:
        roll = state.hero(self.hero).manipulation_roll
        assert roll is not None
        roll.claws = claws
        play.then(Drawbacks(hero=self.hero))


class EndManipulation(QuestStep):
    saved_as = "Release"

    def resolve(self, state: State, play: Play) -> None:
        for hero in state.heroes:
            hero.manipulation_roll = None
