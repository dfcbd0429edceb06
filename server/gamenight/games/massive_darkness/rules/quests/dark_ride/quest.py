"""Dark Ride: six saved Souls, the Bell, and Charon on his way down the river."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.engine import BY, HOST, Command, Entry, Kind, Offer, Play, counted, moved, number, within
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.pack.darkbringer import River
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change, shift
from gamenight.games.massive_darkness.rules.quests import boss_fight, darkbringer
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.quests.quest_rules import QuestRules
from gamenight.games.massive_darkness.rules.quests.quest_state import Ride
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.state import Enemy, Hero, HeroCommand, Result, State

SOULS_FOR_THE_BELL = 6
SOUL_XP = 4
CHARONS_SOULS = 2
LONGEST_ROW = 6


def ride(state: State) -> Ride:
    assert isinstance(state.quest.tale, Ride)
    return state.quest.tale


def river(state: State) -> River:
    return state.pack.rivers["dark-ride"]


def zones_left(state: State) -> int:
    return max(0, river(state).zones - ride(state).at)


def riders(state: State) -> list[Hero]:
    return [hero for hero in state.heroes if hero.id in ride(state).riders]


def row_value(state: State) -> int | None:
    return int(space) if (space := darkness_track.boss_space(state)).isdecimal() else None


@dataclass(frozen=True, slots=True)
class RiverPanel:
    tale: str
    saved: int
    river: Entry
    strip: tuple[str, ...]
    """From Charon's first Zone to River End: "charon", "soul", "past" or "water"."""
    zones_left: int
    carried: int
    shields: int | None
    row: int | None
    riders: tuple[int, ...]
    rules: tuple[str, ...]


class DarkRide(QuestRules):
    quest = QuestId.DARK_RIDE
    name = "Dark Ride"

    def set_up(self, state: State) -> None:
        state.quest.tale = Ride()

    def pull_list(self, state: State) -> list[str]:
        tokens = (
            "Mark the heroes' start and 2 Starting Mobs; Charon stays off the board. 1 Objective; "
            "2 Spawn tokens; 4 Closed Doors; 1 Pillar"
        )
        return darkbringer.pull_list(state, "[A]4A, [E]1B, [E]2B, [E]3B, [E]4B", tokens)

    def objectives(self, state: State) -> list[tuple[str, bool]]:
        rung, saved = state.quest.fight is not None, ride(state).saved
        count = "" if rung else f": {saved} so far"
        return [
            (f"Save {SOULS_FOR_THE_BELL} Souls{count}", rung or saved >= SOULS_FOR_THE_BELL),
            ("Ring the Ferry Bell", rung),
            ("Kill Charon", state.quest.result is Result.WON),
        ]

    def spawned(self, state: State, play: Play, enemy: Enemy) -> None:
        enemy.soul = True

    def killed(self, state: State, play: Play, enemy: Enemy) -> None:
        if enemy.soul:
            ride(state).saved += 1
            for hero in state.heroes:
                shift(state, hero, Counter.XP, SOUL_XP)
            play.log(f"A Soul is saved, which makes {ride(state).saved}: {SOUL_XP} XP to every hero")

    def fight_opens(self, state: State, play: Play) -> None:
        ride(state).saved, ride(state).carried = 0, CHARONS_SOULS
        play.log(f"The saved Souls are discarded. Charon starts with {CHARONS_SOULS}")
        play.then(boss_fight.CheckBox(key="rivers.dark-ride"))

    def absorb(self, state: State, play: Play, wounds: int) -> int:
        tale, pool = ride(state), "carried" if state.options.souls_shield else "shields"
        if absorbed := min(wounds, int(getattr(tale, pool))):
            setattr(tale, pool, getattr(tale, pool) - absorbed)
            play.log(f"Soul Shields absorb {counted(absorbed, 'Wound')}")
        return wounds - absorbed

    def holds(self, state: State, hero: Hero) -> str | None:
        return "Riding" if hero in riders(state) else None

    def knocked_out(self, state: State, hero: Hero) -> None:
        ride(state).riders = [rider for rider in ride(state).riders if rider != hero.id]

    def hero_phase_ends(self, state: State, play: Play) -> None:
        for hero in riders(state):
            play.log(f"{hero.name} had to spend a first action to escape the Death Ride")
        ride(state).riders = []

    def offers(self, state: State, seat: int) -> Iterator[Offer]:
        tale = ride(state)
        if state.quest.fight is None:
            for enemy in state.quest.enemies:
                yield darkbringer.token_offer(enemy, "soul", "the Soul")
            early = (
                f"The Bell needs {SOULS_FOR_THE_BELL} saved Souls."
                if tale.saved < SOULS_FOR_THE_BELL
                else None
            )
            how = (
                "Remove tile [A]4A with all that is on it. Lay out [E]4B, 3B, 2B and 1B with 8 Souls, "
                "5 Objectives, 1 Bridge, Charon and River End."
            )
            yield boss_fight.offer(state, "Ring the Bell (1 action)", how, early)
            yield Offer(AdjustSouls, "Saved Souls", BY, "saved", {"pool": "saved"})
            return
        for zones in sorted({*range(1, LONGEST_ROW + 1), row_value(state) or 1}):
            fatal = (
                "That takes Charon past River End, and the quest is lost. Row?"
                if zones > zones_left(state)
                else None
            )
            yield Offer(Row, f"Row {zones}", (), f"{zones}-from-{tale.at}", {"zones": zones}, confirm=fatal)
        yield Offer(StripSoul, "Strip a Soul", blocked=None if tale.carried else "Charon carries no Soul.")
        yield Offer(AdjustSouls, "Charon's Souls", BY, "carried", {"pool": "carried"})
        if not state.options.souls_shield:
            yield Offer(AdjustSouls, "Soul Shields", BY, "shields", {"pool": "shields"})
        if seat == HOST:
            at = number(
                "at", "Zones that he has come", 0, river(state).zones, min(tale.at, river(state).zones)
            )
            yield Offer(PlaceCharon, "Put Charon elsewhere on the river", [at])
        for hero in state.heroes:
            about, given = str(hero.id), {"hero": hero.id}
            if hero in riders(state):
                label, how = (
                    (f"Free {hero.name}", "leaves the Death Ride, by escape or by rescue")
                    if seat == HOST
                    else ("Escape", "escapes to a Zone beside Charon")
                    if seat == hero.seat
                    else (f"Release {hero.name}", "is released, for 1 action, into the rescuer's Zone")
                )
                yield Offer(LeaveRide, label, (), about, given | {"how": how})
            elif not hero.ko:
                wounds = number("wounds", "Wounds that the attack dealt", 0, 20, 1)
                yield Offer(DeathRide, f"Death Ride attack on {hero.name}", [wounds], about, given)

    def panel(self, state: State) -> RiverPanel:
        tale, water, fighting = ride(state), river(state), state.quest.fight is not None
        at = min(tale.at, water.zones)
        strip = [
            "charon"
            if zone == at
            else "past"
            if zone < at
            else "soul"
            if zone in water.soul_zones
            else "water"
            for zone in range(water.zones + 1)
        ]
        rules = ["Nobody enters a Soul River Zone. An enemy with a Soul has +1 shield."]
        if fighting:
            rules = [
                "Nobody enters the river. Melee reaches Charon from beside it; only he moves himself.",
                "Beside him, 1 action strips a Soul or releases a rider. 1 MP leads between Objective Zones.",
            ]
        return RiverPanel(
            tale=tale.tale,
            saved=tale.saved,
            river=water,
            strip=tuple(strip) if fighting else (),
            zones_left=zones_left(state),
            carried=tale.carried,
            shields=None if state.options.souls_shield else tale.shields,
            row=row_value(state) if fighting else None,
            riders=tuple(hero.id for hero in riders(state)),
            rules=tuple(rules),
        )


def _float_to(state: State, at: int) -> int:
    """Returns the Souls that Charon collects on the way. Put back upstream, he loses them again."""
    tale = ride(state)
    souls = sum((zone <= at) - (zone <= tale.at) for zone in river(state).soul_zones)
    tale.at, tale.carried = at, within(tale.carried + souls)
    return souls


class Row(Command[State]):
    verb = "row"
    waits = True
    kind = Kind.TRACK
    zones: int

    def apply(self, state: State, play: Play) -> None:
        tale, rowed = ride(state), min(self.zones, zones_left(state))
        souls = _float_to(state, tale.at + rowed)
        collects = f" and collects {counted(souls, 'Soul')}" * bool(souls)
        left = counted(zones_left(state), "Zone")
        play.log(f"Charon rows {rowed}{collects}: {left} to River End{river(state).caveat}")
        for hero in riders(state) if rowed else []:
            change(state, play, hero, Counter.HEALTH, -rowed, "the Death Ride")
            if hero.ko:
                play.log(f"Put {hero.name} in a Zone beside the river, where the Ride took its last Health")
        if rowed < self.zones:
            end_quest(state, play, Result.LOST, "Charon has left the Dungeon")


class StripSoul(Command[State]):
    verb = "strip_soul"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        ride(state).carried -= 1
        play.log(f"A Soul is stripped from Charon, who keeps {ride(state).carried}")


class AdjustSouls(Command[State]):
    verb = "adjust_souls"
    kind = Kind.TRACK
    pool: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        old = getattr(ride(state), self.pool)
        setattr(ride(state), self.pool, new := within(old + self.by))
        play.log(
            moved(
                {"saved": "Saved Souls", "carried": "Charon's Souls"}.get(self.pool, "Soul Shields"), old, new
            )
        )


class PlaceCharon(Command[State]):
    verb = "place_charon"
    kind = Kind.CORRECT
    at: int

    def apply(self, state: State, play: Play) -> None:
        _float_to(state, self.at)
        souls = counted(ride(state).carried, "Soul")
        play.log(f"The host puts Charon {counted(zones_left(state), 'Zone')} from River End, with {souls}")


class DeathRide(HeroCommand):
    verb = "death_ride"
    kind = Kind.TRACK
    wounds: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        change(state, play, hero, Counter.HEALTH, -self.wounds, "a Death Ride attack")
        if self.wounds and not hero.ko:
            ride(state).riders.append(hero.id)
            play.log(f"{hero.name} is laid down in Charon's Zone, and must spend a first action to escape")


class LeaveRide(HeroCommand):
    verb = "leave_ride"
    kind = Kind.TRACK
    how: str

    def apply(self, state: State, play: Play) -> None:
        ride(state).riders.remove(self.hero)
        play.log(f"{state.hero(self.hero).name} {self.how}")
