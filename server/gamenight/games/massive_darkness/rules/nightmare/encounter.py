"""The Dragon's Nightmare from end to end: into the Lair, its rounds, and back with the loot."""

from gamenight.engine import Fork, Play
from gamenight.games.massive_darkness.options import Keeper
from gamenight.games.massive_darkness.pack.entries import STONES, Loot
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.nightmare.dragon_phase import ChooseEdge, DragonPhase
from gamenight.games.massive_darkness.rules.nightmare.lair import ACTIONS, Fate, Gone, Lair, Raider, Stone
from gamenight.games.massive_darkness.rules.nightmare.lair_actions import Activation
from gamenight.games.massive_darkness.rules.nightmare.zones import EDGES, Zone
from gamenight.games.massive_darkness.rules.rounds.pause import Cue, Pause
from gamenight.games.massive_darkness.rules.treasure import bag
from gamenight.games.massive_darkness.state import NIGHTMARE_ROUND, QuestStep, State

_TREASURES = {Loot.TWO_TREASURES: 2, Loot.THREE_TREASURES: 3}


def rounds_to_go(state: State) -> int | None:
    """0 in the round that it ends, and None if there will be no Nightmare."""
    quest = state.quest
    if not state.options.draconic or quest.nightmare_done:
        return None
    return max(0, NIGHTMARE_ROUND - quest.round)


class Nightmare(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        state.quest.nightmare_done = True
        awake = [hero for hero in state.heroes if not hero.ko]
        if not awake:
            play.log("Every hero is KO'd, so nobody is taken to the Dragon's Nightmare")
            return
        in_app = state.options.stones is Keeper.APP
        faces = play.shuffled("stones", sorted(state.pack.stones)) if in_app else [None] * STONES
        places: list[Zone | Gone] = [*[Zone.CENTRE] * len(awake), *EDGES, *EDGES]
        places += [Gone.LEFT_OVER] * (STONES - len(places))
        state.quest.lair = Lair(
            stones=[Stone(id=n + 1, place=places[n], entry=faces[n]) for n in range(STONES)],
            raiders=[Raider(hero=hero.id, place=Zone.CENTRE, stone=n) for n, hero in enumerate(awake, 1)],
        )
        play.log(f"The Dragon's Nightmare takes {', '.join(hero.name for hero in awake)} to the Lair")
        play.then(ChooseEdge(), LairRound())


class LairRound(QuestStep):
    """These rounds are the encounter's own: the quest's round and its track stand still."""

    def resolve(self, state: State, play: Play) -> None:
        lair = state.lair
        if not lair.on_tile:
            play.then(Rewards(), Return())
            return
        lair.round += 1
        for raider in lair.on_tile:
            raider.actions = ACTIONS
        play.log(f"Round {lair.round} in the Lair: {ACTIONS} actions each")
        play.then(
            Fork.of(*(Activation(hero=raider.hero) for raider in lair.on_tile)), DragonPhase(), LairRound()
        )


class Rewards(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        lair = state.lair
        lair.over = True
        play.log("The encounter is over. Put each miniature back on its Hero Marker")
        for raider in lair.raiders:
            hero = state.hero(raider.hero)
            if raider.place is Fate.FALLEN:
                play.log(f"{hero.name} returns KO'd, and needs a Lifebringer to come back next round")
            # Only those who escaped still carry anything. The stone that let them out pays like the others.
            for _, loot in filter(None, (stone.face(state.pack) for stone in lair.carried_by(hero.id))):
                if loot is Loot.SKILL:
                    hero.picks += 1
                    raider.loot.append("a Draconic skill")
                elif loot in _TREASURES:
                    raider.loot.append(bag.draw(state, play, _TREASURES[loot]))
            if raider.loot:
                play.log(f"Loot for {hero.name}: {'; '.join(raider.loot)}")
        skills.pick_skills(play, state.heroes)


class Return(Pause):
    def cue(self, state: State) -> Cue:
        return Cue("put the miniatures back and take the loot", "On to the Manipulation")

    def go_on(self, state: State, play: Play) -> None:
        state.quest.lair = None
        play.log("The heroes are back in the Dungeon")
