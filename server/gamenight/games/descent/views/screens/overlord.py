"""The Overlord's prepared areas."""

from dataclasses import dataclass

from gamenight.engine import OfferReport, Offers, Subject
from gamenight.games.descent.views.screens.parts import form, forms
from gamenight.games.descent.views.secrets_view import AreaView


@dataclass(frozen=True, slots=True)
class AreaCard:
    area: AreaView
    reveal: OfferReport | None
    on_map: bool
    """It is then changed in the editor, and revealed by opening its door."""

    @property
    def monsters_form(self) -> str:
        verbs = ("stock_area", "add_named_monster", "remove_named_monster")
        return forms(*(form(verb, self.area.id) for verb in verbs))

    @property
    def chests_form(self) -> str:
        last_chest = Subject(str(self.area.id), str(len(self.area.chests)))
        return forms(form("hide_chest", self.area.id), form("remove_chest", last_chest))

    @property
    def text_form(self) -> str:
        return forms(form("edit_area", self.area.id), form("remove_area", self.area.id))


@dataclass(frozen=True, slots=True)
class Areas:
    areas: tuple[AreaView, ...]
    reveals: Offers
    on_map: bool

    @property
    def cards(self) -> list[AreaCard]:
        return [AreaCard(area, self.reveals.get("reveal_area", area.id), self.on_map) for area in self.areas]
