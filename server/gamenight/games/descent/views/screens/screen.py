"""What the phones, the dashboard and the TV have in common."""

from dataclasses import dataclass

from gamenight.engine import OfferReport, Offers, SeatReport
from gamenight.games.descent.views import colour_words
from gamenight.games.descent.views.screens.monsters import Roster
from gamenight.games.descent.views.screens.quest import Counters, Ending
from gamenight.games.descent.views.table_view import View


@dataclass(frozen=True)
class Screen:
    view: View
    offers: Offers
    seats: tuple[SeatReport, ...]

    die_letters = colour_words.DIE_LETTERS

    @property
    def on_map(self) -> bool:
        return self.view.map is not None

    @property
    def in_setup(self) -> bool:
        return self.view.standing.round == 0

    @property
    def in_play(self) -> bool:
        return not self.view.winner

    @property
    def can_hit(self) -> bool:
        return self.offers.get("damage") is not None

    @property
    def stage(self) -> str:
        """Names what is going on. A new name is a new element, which starts scrolled to its top."""
        view = self.view
        if view.winner:
            return "over"
        if view.attack:
            return "attack"
        if view.secrets and view.secrets.door_just_opened:
            return "door"
        if view.turn and any(hero.active and hero.seat == view.you for hero in view.heroes):
            return f"{view.standing.phase}-{view.turn.figure}"
        return view.standing.phase

    @property
    def counters(self) -> Counters:
        view, offers = self.view, self.offers
        threat = view.secrets.threat if view.secrets else view.standing.threat
        return Counters(
            view.standing, threat, offers.get("adjust", "conquest"), offers.get("adjust", "threat")
        )

    @property
    def ending(self) -> Ending | None:
        return Ending(self.view.winner, self.view.ending) if self.view.winner else None

    @property
    def roster(self) -> Roster:
        return Roster(self.view.monsters, self.can_hit, self.offers.get("activate"))

    @property
    def choose_hero(self) -> OfferReport | None:
        return self.offers.get("choose_hero")
