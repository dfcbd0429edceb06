"""What the Lair asks: the Dragon's edge, a hero's actions, a real stone's face and a trade."""

from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, NamedTuple

from gamenight.engine import Choice, Entry, OfferReport, Offers, _, lowered
from gamenight.games.massive_darkness.pack.entries import Rune
from gamenight.games.massive_darkness.views.regions.lair import LOOT_SIGNS, LairHeroRow, LootSign
from gamenight.games.massive_darkness.views.regions.pieces import forms_about


@dataclass(frozen=True)
class DragonEdges:
    layout: ClassVar[str] = "dragon_edges"
    place_dragon: OfferReport

    @property
    def edges(self) -> tuple[Choice, ...]:
        return self.place_dragon.fields[0].choices


@dataclass(frozen=True)
class LairActions:
    """One hero's."""

    layout: ClassVar[str] = "lair_actions"
    row: LairHeroRow
    offers: Offers

    @property
    def on_the_board(self) -> Offers:
        """These wait for a stone or a corner to be tapped."""
        return self.offers.only("move", "pick_up")

    @property
    def escape(self) -> OfferReport | None:
        return self.offers.get("escape")

    @property
    def drop(self) -> OfferReport | None:
        return self.offers.get("drop")

    @property
    def drop_form(self) -> str:
        return forms_about(self.row.hero.pawn.hero, "drop")

    @property
    def trade(self) -> OfferReport | None:
        return self.offers.get("trade")

    @property
    def end_turn(self) -> OfferReport | None:
        return self.offers.get("end_activation")


class FaceButton(NamedTuple):
    choice: Choice
    loot: LootSign


class RuneRow(NamedTuple):
    rune: Rune
    buttons: list[FaceButton]
    photo: str = ""

    @property
    def icon(self) -> str | None:
        return None if self.rune is Rune.NONE else self.rune.value

    @property
    def name(self) -> str:
        return _("no rune") if self.rune is Rune.NONE else lowered(self.rune.label)


@dataclass(frozen=True)
class StoneFaces:
    """Every face that a real stone can show, in a row for each rune."""

    layout: ClassVar[str] = "stone_faces"
    enter_stone: OfferReport
    runes: tuple[Entry, ...] = ()

    @property
    def rows(self) -> list[RuneRow]:
        photos = {rune.id: rune.photo for rune in self.runes}
        return [
            RuneRow(
                rune,
                [FaceButton(choice, LOOT_SIGNS[choice.data.loot]) for choice in choices],
                photos.get(rune, ""),
            )
            for rune, choices in groupby(self.enter_stone.fields[0].choices, lambda choice: choice.data.rune)
        ]


@dataclass(frozen=True)
class StoneTrade:
    layout: ClassVar[str] = "stone_trade"
    stones: Offers
    """One for each stone in the Zone, which hands it to another hero."""
    end_trade: OfferReport
