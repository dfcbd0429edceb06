"""The shared screen. It does not scroll, so an attack or the result takes the place of other news."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import CardFace
from gamenight.games.descent.views.screens.heroes import HeroCard, party
from gamenight.games.descent.views.screens.map import MapWindow
from gamenight.games.descent.views.screens.parts import Portrait
from gamenight.games.descent.views.screens.quest import QuestPanel, TurnPanel
from gamenight.games.descent.views.screens.screen import Screen

_MOST_FINDS = 8


class Found(NamedTuple):
    hero: Portrait
    face: CardFace


@dataclass(frozen=True)
class Tv(Screen):
    @property
    def party(self) -> tuple[HeroCard, ...]:
        return party(self.view.heroes, self.seats, opens_kit=False)

    @property
    def map(self) -> MapWindow | None:
        return MapWindow(self.view, self.view.map) if self.view.map else None

    @property
    def quest(self) -> QuestPanel:
        return QuestPanel(self.view.quest)

    @property
    def finds(self) -> tuple[Found, ...]:
        """A chest gives every hero a card at once, and each is shown large only for a moment."""
        found = [
            Found(Portrait.of(hero), notice.face)
            for hero in self.view.heroes
            for notice in hero.news
            if notice.face
        ]
        return tuple(found[-_MOST_FINDS:])

    @property
    def has_room_for_news(self) -> bool:
        return self.in_play and not self.view.attack

    @property
    def shows_checklist(self) -> bool:
        return self.in_play and bool(self.view.checklist)

    @property
    def turn(self) -> TurnPanel | None:
        turn = self.view.turn or self.view.activation
        return TurnPanel(turn, with_reminders=False) if turn and self.has_room_for_news else None
