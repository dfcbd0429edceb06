"""Finishing the encounter: the heroes return, and those who escaped gain the loot of their stones."""

from gamenight.engine import Play, _, joined
from gamenight.games.massive_darkness.pack.entries import Loot
from gamenight.games.massive_darkness.rules.draconic.gaining_skills import pick_skills
from gamenight.games.massive_darkness.rules.nightmare.lair import Fate
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.rules.treasure import bag
from gamenight.games.massive_darkness.state import Hero, QuestStep, State

_TREASURES = {Loot.TWO_TREASURES: 2, Loot.THREE_TREASURES: 3}


class Rewards(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        state.lair.over = True
        play.log(_("The encounter is over. Put each miniature back on its Hero Marker"))
        for in_lair in state.lair.heroes:
            hero = state.hero(in_lair.hero)
            if in_lair.place is Fate.FALLEN:
                play.log(
                    _("{hero} returns KO'd, and needs a Lifebringer to come back next round", hero=hero.name)
                )
            elif in_lair.place is Fate.ESCAPED and (loot := _gain_loot(state, play, hero)):
                in_lair.loot = loot
                play.log(_("Loot for {hero}: {loot}", hero=hero.name, loot=joined(loot, "; ")))
        pick_skills(play, state.heroes)


def _gain_loot(state: State, play: Play, hero: Hero) -> list[str]:
    """The stone that let the hero out pays like the others. Returns what each gave."""
    gained: list[str] = []
    for stone in state.lair.carried_by(hero.id):
        back = stone.face(state.pack)
        if back and back.loot is Loot.SKILL:
            hero.picks += 1
            gained.append(_("a Draconic skill"))
        elif back and back.loot in _TREASURES:
            gained.append(bag.draw(state, play, _TREASURES[back.loot]))
    return gained


class ReturnToDungeon(Pause):
    saved_as = "Return"

    def cue(self, state: State) -> Cue:
        task = _("put the miniatures back and take the loot")
        return Cue(task, _("On to the Manipulation"), topic="lair_return")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.lair = None
        play.log(_("The heroes are back in the Dungeon"))
