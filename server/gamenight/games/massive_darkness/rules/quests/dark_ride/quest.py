"""Dark Ride: six saved Souls, the Bell, and Charon on his way down the river."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from gamenight.engine import HOST, Entry, InDialog, Offer, Play, _
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.rules.quests import boss_fight
from gamenight.games.massive_darkness.rules.quests.checklists import darkbringer_pull_list
from gamenight.games.massive_darkness.rules.quests.dark_ride import death_ride, rowing, soul_shields, souls
from gamenight.games.massive_darkness.rules.quests.dark_ride.death_ride import riders
from gamenight.games.massive_darkness.rules.quests.dark_ride.rowing import (
    RIVER,
    charons_zone,
    river,
    row_value,
    zones_left,
)
from gamenight.games.massive_darkness.rules.quests.dark_ride.souls import (
    ADJUST_SOULS,
    CHARONS_SOULS,
    SOULS_FOR_THE_BELL,
    SoulPool,
)
from gamenight.games.massive_darkness.rules.quests.enemy_tokens import token_offer
from gamenight.games.massive_darkness.rules.quests.progress import DarkRideProgress
from gamenight.games.massive_darkness.rules.quests.quest_rules import Goal, QuestRules
from gamenight.games.massive_darkness.state import Enemy, Hero, Result, State, dark_ride_progress

_BOARD_RULES = (_("Nobody enters a Soul River Zone. An enemy with a Soul has +1 shield."),)
_FIGHT_RULES = (
    _("Nobody enters the river. Melee reaches Charon from beside it; only he moves himself."),
    _("Beside him, 1 action strips a Soul or releases a rider. 1 MP leads between Objective Zones."),
)

RiverZone = Literal["past", "charon", "soul", "water"]


@dataclass(frozen=True, slots=True)
class RiverPanel:
    tale: str
    saved: int
    river: Entry
    strip: tuple[RiverZone, ...]
    """From Charon's first Zone to River End."""
    zones_left: int
    carried: int
    shields: int | None
    row: int | None
    riders: tuple[int, ...]
    rules: tuple[str, ...]


class DarkRide(QuestRules):
    quest = QuestId.DARK_RIDE
    name = _("Dark Ride")
    special_attack = _("Death Ride")

    def set_up(self, state: State) -> None:
        state.quest.progress = DarkRideProgress()

    def pull_list(self, state: State) -> list[str]:
        tokens = _(
            "Mark the heroes' start and 2 Starting Mobs; Charon stays off the board. 1 Objective; "
            "2 Spawn tokens; 4 Closed Doors; 1 Pillar"
        )
        return darkbringer_pull_list(state, "[A]4A, [E]1B, [E]2B, [E]3B, [E]4B", tokens)

    def objectives(self, state: State) -> list[Goal]:
        rung, saved = state.quest.fight is not None, dark_ride_progress(state).saved
        if rung:
            save = _("Save {souls} Souls", souls=SOULS_FOR_THE_BELL)
        else:
            save = _("Save {souls} Souls: {saved} so far", souls=SOULS_FOR_THE_BELL, saved=saved)
        return [
            Goal(save, rung or saved >= SOULS_FOR_THE_BELL),
            Goal(_("Ring the Ferry Bell"), rung),
            Goal(_("Kill Charon"), state.quest.result is Result.WON),
        ]

    def spawned(self, state: State, play: Play, enemy: Enemy) -> None:
        enemy.soul = True

    def killed(self, state: State, play: Play, enemy: Enemy) -> None:
        if enemy.soul:
            souls.save_soul(state, play)

    def fight_opens(self, state: State, play: Play) -> None:
        progress = dark_ride_progress(state)
        progress.saved, progress.carried = 0, CHARONS_SOULS
        play.log(_("The saved Souls are discarded. Charon starts with {souls}", souls=CHARONS_SOULS))
        play.then(boss_fight.AskForNumbers(key=RIVER))

    def absorb(self, state: State, play: Play, wounds: int) -> int:
        return soul_shields.absorb(state, play, wounds)

    def can_absorb(self, state: State) -> int:
        return soul_shields.shields(state)

    def special_attack_wounds(self, state: State, play: Play, hero: Hero) -> None:
        if line := death_ride.take_along(state, play, hero):
            state.remind_also(hero, line)

    def holds(self, state: State, hero: Hero) -> str | None:
        return _("Riding") if hero.id in dark_ride_progress(state).riders else None

    def knocked_out(self, state: State, hero: Hero) -> None:
        progress = dark_ride_progress(state)
        progress.riders = [rider for rider in progress.riders if rider != hero.id]

    def hero_phase_ends(self, state: State, play: Play) -> None:
        for hero in riders(state):
            play.log(_("{hero} had to spend a first action to escape the Death Ride", hero=hero.name))
        dark_ride_progress(state).riders = []

    def offers(self, state: State, seat: int) -> Iterator[Offer | InDialog]:
        if state.quest.fight is None:
            yield InDialog(
                lambda: [token_offer(enemy, "soul", _("the Soul")) for enemy in state.quest.enemies]
            )
            how = _(
                "Remove tile [A]4A with all that is on it. Lay out [E]4B, 3B, 2B and 1B with 8 Souls, "
                "5 Objectives, 1 Bridge, Charon and River End."
            )
            yield boss_fight.offer(
                state, _("Ring the Bell (1 action)"), how, souls.why_not_ring_the_bell(state)
            )
            yield ADJUST_SOULS[SoulPool.SAVED]
            return
        yield from rowing.offers(state)
        yield from souls.fight_offers(state)
        if seat == HOST:
            yield InDialog(partial(rowing.corrections, state))
        yield from death_ride.offers(state, seat)

    def panel(self, state: State) -> RiverPanel:
        progress, fighting = dark_ride_progress(state), state.quest.fight is not None
        return RiverPanel(
            tale=progress.quest,
            saved=progress.saved,
            river=river(state),
            strip=tuple(_river_zones(state)) if fighting else (),
            zones_left=zones_left(state),
            carried=progress.carried,
            shields=None if state.options.souls_shield else progress.shields,
            row=row_value(state) if fighting else None,
            riders=tuple(hero.id for hero in riders(state)),
            rules=_FIGHT_RULES if fighting else _BOARD_RULES,
        )


def _river_zones(state: State) -> Iterator[RiverZone]:
    charon, soul_zones = charons_zone(state), river(state).soul_zones
    for zone in range(river(state).zones + 1):
        if zone < charon:
            yield "past"
        elif zone == charon:
            yield "charon"
        elif zone in soul_zones:
            yield "soul"
        else:
            yield "water"
