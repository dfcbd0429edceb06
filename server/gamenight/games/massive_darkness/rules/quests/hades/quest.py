"""Hades: Judgement from four Zones, a roll for every token, and rounds of Final Judgement."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gamenight.engine import HOST, Fork, InDialog, Offer, Play, Reason, _, ngettext
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.rules.quests import boss_fight
from gamenight.games.massive_darkness.rules.quests.checklists import darkbringer_pull_list
from gamenight.games.massive_darkness.rules.quests.hades import final_judgement, judgement_zones
from gamenight.games.massive_darkness.rules.quests.hades.final_judgement import most_judged, souls_left
from gamenight.games.massive_darkness.rules.quests.hades.judgement_roll import JudgementRoll
from gamenight.games.massive_darkness.rules.quests.hades.judgement_zones import (
    ZONES,
    has_collected,
    missing,
    why_door_is_locked,
)
from gamenight.games.massive_darkness.rules.quests.locked_door import Door, open_door_offer
from gamenight.games.massive_darkness.rules.quests.progress import HadesProgress
from gamenight.games.massive_darkness.rules.quests.quest_rules import Goal, QuestRules
from gamenight.games.massive_darkness.state import Hero, Phase, Result, State, hades_progress


class JudgementRow(NamedTuple):
    hero: int
    zones: tuple[bool, ...]
    """Whether the hero has collected from each."""


@dataclass(frozen=True, slots=True)
class JudgementPanel:
    tale: str
    grid: tuple[JudgementRow, ...]
    door: Door
    final: bool
    seized: str | None
    souls: int
    next_in_line: tuple[str, ...]
    rules: tuple[str, ...]


class Hades(QuestRules):
    quest = QuestId.HADES
    name = _("Hades")
    track_wraps = True
    boss_ability = final_judgement.WOUND_FOR_A_CLAW

    def set_up(self, state: State) -> None:
        state.quest.progress = HadesProgress()

    def pull_list(self, state: State) -> list[str]:
        tokens = _(
            "Mark the heroes' start, Hades' Zone, the Throne, the Boss Fight Starting Zones and "
            "1 Starting Mob. {tokens} Judgement in each of 4 Zones, which you number 1 to 4; "
            "7 Closed Doors and 1 Locked; 3 Spawn tokens",
            tokens=len(state.heroes),
        )
        return darkbringer_pull_list(state, "[A]6B, [A]7A, [E]3A, [E]4A", tokens)

    def objectives(self, state: State) -> list[Goal]:
        total, left = len(state.heroes) * len(ZONES), missing(state)
        collect = _("Collect Judgement: {collected} of {total}", collected=total - left, total=total)
        # A hero who comes after the door was opened does not undo that.
        is_collected = not left or hades_progress(state).door_open
        return [Goal(collect, is_collected), Goal(_("Kill Hades"), state.quest.result is Result.WON)]

    def offers(self, state: State, seat: int) -> Iterator[Offer | InDialog]:
        if state.quest.fight:
            return
        yield from judgement_zones.offers(state, seat)
        if seat == HOST:
            yield InDialog(partial(judgement_zones.corrections, state))
        if hades_progress(state).door_open:
            how = _("Remove every other tile, with all that is on it.")
            yield boss_fight.offer(state, _("Enter the Chamber"), how)
        else:
            yield open_door_offer(why_door_is_locked(state))

    def party_changed(self, state: State, play: Play) -> None:
        if not hades_progress(state).door_open:
            play.log(judgement_zones.still_to_collect(state))

    def fight_opens(self, state: State, play: Play) -> None:
        play.then(Fork.of(*(JudgementRoll(hero=hero.id) for hero in state.heroes)))

    def holds(self, state: State, hero: Hero) -> str | None:
        return _("Seized") if hades_progress(state).seized == hero.id else None

    def round_begins(self, state: State, play: Play) -> None:
        progress = hades_progress(state)
        progress.final, progress.seized = False, None
        if final_judgement.is_due(state):
            final_judgement.begin(state, play)

    def boss_space_corrected(self, state: State, play: Play) -> None:
        """In the Darkness Phase the marker already stands for the round to come."""
        is_due, has_begun = final_judgement.is_due(state), hades_progress(state).final
        if is_due and not has_begun and state.quest.phase is Phase.HERO:
            final_judgement.begin(state, play)
        elif has_begun and not is_due and state.quest.phase is not Phase.DARKNESS:
            final_judgement.call_off(state, play)

    def why_the_round_loses(self, state: State) -> str | None:
        if souls := souls_left(state):
            return ngettext("{count} Lingering Soul is left", "{count} Lingering Souls are left", souls)
        return None

    def why_boss_is_safe(self, state: State) -> str | None:
        if hades_progress(state).final:
            return Reason("final_judgement", _("Nothing can touch Hades during Final Judgement."))
        return None

    def panel(self, state: State) -> JudgementPanel:
        progress = hades_progress(state)
        return JudgementPanel(
            tale=progress.quest,
            grid=tuple(
                JudgementRow(hero.id, tuple(has_collected(state, hero, zone) for zone in ZONES))
                for hero in state.heroes
            ),
            door=Door.of(is_open=progress.door_open, may_be_opened=not missing(state)),
            final=progress.final,
            seized=state.hero(progress.seized).name if progress.seized else None,
            souls=souls_left(state),
            next_in_line=tuple(hero.name for hero in most_judged(state)),
            rules=_board_rules(state),
        )


def _board_rules(state: State) -> tuple[str, ...]:
    if not state.quest.fight:
        return (_("Collecting costs 1 MP. Enemies pass closed doors, which still block sight."),)
    if hades_progress(state).final:
        return (_("A Soul defends with 1 Defense die. COMBAT 1: the hero takes 1 Wound."),)
    return ()
