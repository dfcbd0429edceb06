"""What the platform asks for when it draws a table of this game."""

from collections.abc import Sequence
from types import MappingProxyType

from gamenight.engine import Offers, Presenter, Primer, SeatReport, _
from gamenight.games.massive_darkness.state import Result
from gamenight.games.massive_darkness.views import teaching, verbs
from gamenight.games.massive_darkness.views.my_box import BoxForms
from gamenight.games.massive_darkness.views.screens.dashboard import Dashboard
from gamenight.games.massive_darkness.views.screens.phone import Phone
from gamenight.games.massive_darkness.views.screens.tv import Tv
from gamenight.games.massive_darkness.views.screens.watcher import Watcher
from gamenight.games.massive_darkness.views.table import Situation, View

_HEADLINES = {Result.WON: _("The heroes have won"), Result.LOST: _("The heroes have lost")}

_NOTES = {
    "quest_setup": "token",
    "hero_phase": "dice",
    "enemy_phase": "mob",
    "level_up_phase": "mobs",
    "darkness_phase": "marks",
    "round_end": "dice",
    "between_quests": "lifebringer",
    "choose_skill": "skill",
    "manipulation_roll": "manipulation",
    "drawbacks": "manipulation",
    "lair_setup": "dragon",
    "lair_actions": "stone",
    "trade_stones": "stone",
    "enter_stone": "treasure",
    "dragon_roll": "earthquake",
    "destroy_stone": "ko",
    "lair_return": "treasure",
    "boss_setup": "boss",
    "boss_track": "boss",
    "check_numbers": "boss",
    "judgement_roll": "judgement",
    "seizure": "judgement",
    "enemy_question": "roaming",
}


class DarknessPresenter(Presenter[View]):
    drawn = verbs.DRAWN
    notes = MappingProxyType(_NOTES)
    calls = ("hero_phase",)
    box = BoxForms()
    styles = tuple(f"games/massive_darkness_{part}" for part in ("fights", "lair", "phone", "dashboard"))
    tv_styles = ("games/massive_darkness_tv", "games/massive_darkness_show")
    hints = MappingProxyType(teaching.HINTS)

    def primer(self, role: str | None) -> Primer:
        return teaching.PRIMER

    def headline(self, view: View, seats: Sequence[SeatReport]) -> str:
        return _HEADLINES[view.outcome] if view.outcome else ""

    def keeps_counters_apart(self, view: View) -> bool:
        return view.scene in (Situation.DUNGEON, Situation.DARKNESS) and not (view.tale or view.attacks)

    def phone(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Phone:
        return Phone(view, offers, seats)

    def dashboard(self, view: View, offers: Offers, seats: Sequence[SeatReport]) -> Dashboard:
        return (Dashboard if offers else Watcher)(view, offers, seats)

    def tv(self, view: View, seats: Sequence[SeatReport]) -> Tv:
        return Tv(view, Offers(), seats)
