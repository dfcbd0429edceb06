"""Hades: Judgement from four Zones, a roll for every token, and rounds of Final Judgement."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.engine import HOST, Choice, Command, Fork, Kind, Names, Offer, Play, Prompt, counted, one
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.pack.darkbringer import JUDGEMENT
from gamenight.games.massive_darkness.pack.entries import Dice
from gamenight.games.massive_darkness.rules.combat.dice_tray import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, shift
from gamenight.games.massive_darkness.rules.quests import boss_fight, darkbringer
from gamenight.games.massive_darkness.rules.quests.quest_rules import QuestRules
from gamenight.games.massive_darkness.rules.quests.quest_state import Judgement
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.state import (
    Breed,
    Enemy,
    Hero,
    HeroCommand,
    Phase,
    QuestStep,
    Result,
    State,
)

ZONES = (1, 2, 3, 4)
JUDGEMENT_XP = 5
SOUL_HEALTH = 5


def judgement(state: State) -> Judgement:
    assert isinstance(state.quest.tale, Judgement)
    return state.quest.tale


def missing(state: State) -> int:
    party = {hero.id for hero in state.heroes}
    return len(party) * len(ZONES) - len([hero for hero, _ in judgement(state).collected if hero in party])


def most_judged(state: State) -> list[Hero]:
    most = max(hero.judgement for hero in state.heroes)
    return [hero for hero in state.heroes if hero.judgement == most]


def souls_left(state: State) -> int:
    return sum(enemy.breed is Breed.SOUL for enemy in state.quest.enemies)


@dataclass(frozen=True, slots=True)
class JudgementPanel:
    tale: str
    grid: tuple[tuple[int, tuple[bool, ...]], ...]
    door: str
    final: bool
    seized: str | None
    souls: int
    next_in_line: tuple[str, ...]
    rules: tuple[str, ...]


class Hades(QuestRules):
    quest = QuestId.HADES
    name = "Hades"
    track_wraps = True

    def set_up(self, state: State) -> None:
        state.quest.tale = Judgement()

    def pull_list(self, state: State) -> list[str]:
        tokens = (
            "Mark the heroes' start, Hades' Zone, the Throne, the Boss Fight Starting Zones and "
            f"1 Starting Mob. {len(state.heroes)} Judgement in each of 4 Zones, which you number 1 to 4; "
            "7 Closed Doors and 1 Locked; 3 Spawn tokens"
        )
        return darkbringer.pull_list(state, "[A]6B, [A]7A, [E]3A, [E]4A", tokens)

    def objectives(self, state: State) -> list[tuple[str, bool]]:
        needed = len(state.heroes) * len(ZONES)
        return [
            (f"Collect Judgement: {needed - missing(state)} of {needed}", not missing(state)),
            ("Kill Hades", state.quest.result is Result.WON),
        ]

    def offers(self, state: State, seat: int) -> Iterator[Offer]:
        tale = judgement(state)
        if state.quest.fight:
            return
        for hero in state.heroes_of(seat):
            for zone in ZONES:
                twice = "One token from each Zone." if (hero.id, zone) in tale.collected else None
                label = f"Judgement from Zone {zone} for {hero.name}"
                yield Offer(Collect, label, (), f"{hero.id}-{zone}", {"hero": hero.id, "zone": zone}, twice)
        taken = [
            Choice(f"{h.id}-{z}", f"{h.name}, Zone {z}")
            for h in state.heroes
            for z in ZONES
            if (h.id, z) in tale.collected
        ]
        if seat == HOST and taken:
            yield Offer(PutBack, "Put a Judgement back", [one("token", "Token", taken)])
        if tale.door_open:
            yield boss_fight.offer(
                state, "Enter the Chamber", "Remove every other tile, with all that is on it."
            )
        else:
            early = f"{missing(state)} Judgement must still be collected." if missing(state) else None
            yield Offer(
                darkbringer.OpenLockedDoor, "Locked Door", (), "", {"reminder": ""}, early, forceable=True
            )

    def fight_opens(self, state: State, play: Play) -> None:
        play.then(Fork.of(*(Reckoning(hero=hero.id) for hero in state.heroes)))

    def holds(self, state: State, hero: Hero) -> str | None:
        return "Seized" if judgement(state).seized == hero.id else None

    def round_begins(self, state: State, play: Play) -> None:
        tale = judgement(state)
        tale.final, tale.seized = (
            bool(state.quest.fight) and darkness_track.boss_space(state) == JUDGEMENT,
            None,
        )
        if tale.final:
            play.log("Final Judgement: Hades cannot be touched, and does not activate")
            play.then(Seizure())

    def boss_space_corrected(self, state: State, play: Play) -> None:
        """In the Darkness Phase the marker already stands for the round to come."""
        tale, on_judgement = judgement(state), darkness_track.boss_space(state) == JUDGEMENT
        if on_judgement and not tale.final and state.quest.phase is Phase.HERO:
            self.round_begins(state, play)
        elif tale.final and not on_judgement and state.quest.phase is not Phase.DARKNESS:
            state.quest.enemies = [enemy for enemy in state.quest.enemies if enemy.breed is not Breed.SOUL]
            play.log("Final Judgement is called off, and its Souls are removed")
            if tale.seized:
                hero = state.hero(tale.seized)
                hero.health, hero.judgement = min(hero.health and tale.had[0], hero.max_health), tale.had[1]
                hero.done = False
                play.log(f"{hero.name} has {hero.health} Health and {hero.judgement} Judgement again")
            tale.final, tale.seized, state.quest.instruction = False, None, ""

    def why_the_round_loses(self, state: State) -> str | None:
        souls = souls_left(state)
        return f"{counted(souls, 'Lingering Soul is', 'Lingering Souls are')} left" if souls else None

    def why_boss_is_safe(self, state: State) -> str | None:
        return "Nothing can touch Hades during Final Judgement." if judgement(state).final else None

    def panel(self, state: State) -> JudgementPanel:
        tale = judgement(state)
        rules = ["Collecting costs 1 MP. Enemies pass closed doors, which still block sight."]
        if state.quest.fight:
            rules = ["A Soul defends with 1 Defense die. COMBAT 1: the hero takes 1 Wound."] * tale.final
        return JudgementPanel(
            tale=tale.tale,
            grid=tuple((h.id, tuple((h.id, zone) in tale.collected for zone in ZONES)) for h in state.heroes),
            door="open" if tale.door_open else "locked" if missing(state) else "unlocked",
            final=tale.final,
            seized=state.hero(tale.seized).name if tale.seized else None,
            souls=souls_left(state),
            next_in_line=tuple(hero.name for hero in most_judged(state)),
            rules=tuple(rules),
        )


class Collect(HeroCommand):
    verb = "collect_judgement"
    kind = Kind.TRACK
    zone: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        judgement(state).collected.append((hero.id, self.zone))
        shift(state, hero, Counter.JUDGEMENT, 1)
        shift(state, hero, Counter.XP, JUDGEMENT_XP)
        unlocked = "" if missing(state) or judgement(state).door_open else ". The Locked Door may be opened"
        play.log(f"{hero.name} collects Judgement in Zone {self.zone}, for {JUDGEMENT_XP} XP{unlocked}")


class PutBack(Command[State]):
    verb = "return_judgement"
    kind = Kind.CORRECT
    token: str

    def apply(self, state: State, play: Play) -> None:
        id, zone = map(int, self.token.split("-"))
        judgement(state).collected.remove((id, zone))
        shift(state, hero := state.hero(id), Counter.JUDGEMENT, -1)
        shift(state, hero, Counter.XP, -JUDGEMENT_XP)
        play.log(f"{hero.name} puts a Judgement back in Zone {zone}, and returns its {JUDGEMENT_XP} XP")


class Reckoning(ClawRoll):
    """Each die belongs to one token, which only a Wound discards."""

    interrupts = True
    hero: int

    def die(self, state: State) -> Dice:
        return state.pack.boss_dice["judgement"]

    def handful(self, state: State) -> Handful | None:
        hero = state.hero(self.hero)
        task = "roll a black die per Judgement"
        return (
            Handful((hero.seat,), hero.name, task, str(hero.id), hero.judgement, f"judgement/{hero.id}")
            if hero.judgement
            else None
        )

    def landed(self, claws: int, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if wounds := min(claws, hero.judgement):
            shift(state, hero, Counter.JUDGEMENT, -wounds)
            change(state, play, hero, Counter.HEALTH, -wounds, f"{wounds} Judgement discarded")


class Seizure(QuestStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        tied = [Choice(str(hero.id), hero.name) for hero in most_judged(state)]
        offer = Offer(
            Seize, "Hades seizes", [one("hero", "They tie for most Judgement. Whom does Hades seize?", tied)]
        )
        is_tie = len(tied) > 1 and judgement(state).final
        return Prompt(state.everyone, "choose whom Hades seizes", [offer], True) if is_tie else None

    def resolve(self, state: State, play: Play) -> None:
        if judgement(state).final:
            _seize(state, play, *most_judged(state))


class Seize(Command[State]):
    verb = "seize"
    hero: int

    def apply(self, state: State, play: Play) -> None:
        _seize(state, play, state.hero(self.hero))


def _seize(state: State, play: Play, hero: Hero) -> None:
    """Health is set and not lost, so nothing that Wounds trigger applies. A KO'd hero is not raised to 1."""
    judgement(state).seized, judgement(state).had = hero.id, (hero.health, hero.judgement)
    hero.health, hero.judgement, hero.done = min(hero.health, 1), 0, True
    souls = len(state.heroes) - 1
    for number in range(1, souls + 1):
        name = state.name_for(f"Lingering Soul {number}")
        soul = Enemy(id=state.next_id(), name=name, breed=Breed.SOUL, health=SOUL_HEALTH)
        state.quest.enemies.insert(number - 1, soul)
    state.quest.instruction = f"Put Hades and {hero.name} in the nearest Throne Zone." + bool(souls) * (
        f" Place {counted(souls, 'Soul')} in different Zones of his tile, as the booklet shows."
    )
    play.log(f"Hades seizes {hero.name}: Health {hero.health}, no Judgement, and no turn this round")
