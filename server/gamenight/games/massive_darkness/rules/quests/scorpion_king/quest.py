"""The Scorpion King: four Poisonous Mobs, a Locked Door, and a desert of traps and Oases."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.engine import HOST, Command, Kind, Offer, Play, number
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, shift
from gamenight.games.massive_darkness.rules.quests import boss_fight, darkbringer
from gamenight.games.massive_darkness.rules.quests.quest_rules import QuestRules
from gamenight.games.massive_darkness.rules.quests.quest_state import Desert
from gamenight.games.massive_darkness.state import Enemy, HeroCommand, Result, State

POISONOUS_MOBS = 4
POISONOUS_XP = 8


def desert(state: State) -> Desert:
    assert isinstance(state.quest.tale, Desert)
    return state.quest.tale


def chambers_left(state: State) -> int:
    tale = desert(state)
    return POISONOUS_MOBS - tale.mobs_killed - tale.mob_due - sum(e.poisonous for e in state.quest.enemies)


@dataclass(frozen=True, slots=True)
class DesertPanel:
    tale: str
    mobs_killed: int
    door: str
    traps: int
    rules: tuple[str, ...]


class ScorpionKing(QuestRules):
    quest = QuestId.SCORPION_KING
    name = "The Scorpion King"

    def set_up(self, state: State) -> None:
        state.quest.tale = Desert()

    def pull_list(self, state: State) -> list[str]:
        tokens = (
            "Mark the heroes' start, 3 Boss Fight Starting Zones, the King's Zone and 1 Starting Mob. "
            "10 Poison: 4 in Chambers, 6 on traps; 7 Closed Doors and 1 Locked; 1 Pillar; 1 Fountain"
        )
        return darkbringer.pull_list(state, "[A]2A, [A]4A, [E]1A, [E]2A", tokens)

    def objectives(self, state: State) -> list[tuple[str, bool]]:
        killed = desert(state).mobs_killed
        return [
            (f"Kill the Poisonous Mobs: {killed} of {POISONOUS_MOBS}", killed >= POISONOUS_MOBS),
            ("Kill the Scorpion King", state.quest.result is Result.WON),
        ]

    def spawned(self, state: State, play: Play, enemy: Enemy) -> None:
        if not (desert(state).mob_due and enemy.is_mob):
            return
        if enemy.poisonous:
            state.quest.instruction = (
                "The Cultists carry a Poison token already, so spawn another Mob on this Chamber's. "
                "The next Mob entered here is that one."
            )
            play.log(state.quest.instruction)
        else:
            desert(state).mob_due, enemy.poisonous, state.quest.instruction = False, True, ""
            play.log(f"{enemy.name}: this Mob takes the Poison token, and has +1 in combat")

    def party_xp(self, enemy: Enemy) -> int | None:
        return POISONOUS_XP if enemy.poisonous else None

    def killed(self, state: State, play: Play, enemy: Enemy) -> None:
        if enemy.poisonous:
            tale = desert(state)
            tale.mobs_killed += 1
            unlocked = ". The Locked Door may be opened" * (
                tale.mobs_killed == POISONOUS_MOBS and not tale.door_open
            )
            play.log(f"Poisonous Mobs: {tale.mobs_killed} of {POISONOUS_MOBS}{unlocked}")

    def fight_opens(self, state: State, play: Play) -> None:
        desert(state).mob_due = False
        for hero in state.heroes:
            shift(state, hero, Counter.POISON, 1)
        play.log("Every hero takes 1 Poison")

    def offers(self, state: State, seat: int) -> Iterator[Offer]:
        tale = desert(state)
        if seat == HOST:
            counts = [
                number(
                    "mobs_killed",
                    "Poisonous Mobs killed",
                    0,
                    POISONOUS_MOBS,
                    min(tale.mobs_killed, POISONOUS_MOBS),
                ),
                number("traps", "Traps with Poison", 0, Desert().traps, tale.traps),
            ]
            yield Offer(CorrectDesert, "Poisonous Mobs and traps", counts)
        if state.quest.fight:
            for hero in state.heroes_of(seat):
                empty = None if tale.traps else "All six traps are empty."
                yield Offer(Trap, f"Trap for {hero.name}", (), str(hero.id), {"hero": hero.id}, empty)
                yield Offer(Oasis, f"Oasis for {hero.name}", (), str(hero.id), {"hero": hero.id})
        elif tale.door_open:
            yield boss_fight.offer(
                state, "Enter the Desert Lair", "Remove every other tile, with all that is on it."
            )
        else:
            for mob in [
                e
                for e in state.quest.enemies
                if e.poisonous or (e.is_mob and (tale.mob_due or chambers_left(state) > 0))
            ]:
                yield darkbringer.token_offer(mob, "poisonous", "the Poison token")
            if chambers_left(state) > 0:
                waiting = "Spawn the last Chamber's Mob first." if tale.mob_due else None
                yield Offer(PoisonChamber, "Poison Chamber", about=str(chambers_left(state)), blocked=waiting)
            early = f"It opens once {POISONOUS_MOBS} Poisonous Mobs are dead." * (
                tale.mobs_killed < POISONOUS_MOBS
            )
            given = {"reminder": "Draw no Door card. "}
            yield Offer(
                darkbringer.OpenLockedDoor, "Locked Door", (), "", given, early or None, forceable=True
            )

    def panel(self, state: State) -> DesertPanel:
        tale = desert(state)
        door = "open" if tale.door_open else "unlocked" if tale.mobs_killed >= POISONOUS_MOBS else "locked"
        rules = (
            "Only a hero on the King's own tile can attack or affect him.",
            "He burrows between the 4 Quicksand Zones. Entering one of the 3 Oases sheds all your Poison.",
        )
        return DesertPanel(tale.tale, tale.mobs_killed, door, tale.traps, rules if state.quest.fight else ())


class PoisonChamber(Command[State]):
    verb = "open_poison_chamber"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        desert(state).mob_due = True
        state.quest.instruction = (
            "Resolve the Door card, turn Loot into Treasure, then spawn a Mob on the Poison token. "
            "The next Mob entered here is that one."
        )
        play.log(f"A Poison Chamber is revealed. {state.quest.instruction}")


class CorrectDesert(Command[State]):
    verb = "correct_desert"
    kind = Kind.CORRECT
    mobs_killed: int
    traps: int

    def apply(self, state: State, play: Play) -> None:
        desert(state).mobs_killed, desert(state).traps = self.mobs_killed, self.traps
        play.log(f"The host counts: Poisonous Mobs killed {self.mobs_killed}, traps with Poison {self.traps}")


class Trap(HeroCommand):
    verb = "step_on_trap"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        desert(state).traps -= 1
        change(state, play, state.hero(self.hero), Counter.POISON, 1, "a trap, which is now empty")


class Oasis(HeroCommand):
    verb = "enter_oasis"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        change(state, play, hero, Counter.POISON, -hero.poison, "an Oasis")
