"""The dialog that spawns enemies."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, _
from gamenight.games.massive_darkness.pack.darkbringer import EnemyCard
from gamenight.games.massive_darkness.pack.entries import CultistCard
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.regions.pieces import Badge


class SpeciesRow(NamedTuple):
    """One of Darkbringer's enemies, with a key for each of its cards."""

    name: str
    spawn: OfferReport
    cards: list[EnemyCard]


class CultistsOnTop(NamedTuple):
    spawn: OfferReport
    health: int
    badge: Badge


class SpawnForm(NamedTuple):
    """For an enemy that the app does not know: a name, if the players like, and its Health."""

    spawn: OfferReport
    title: str
    health_hint: str

    @property
    def name_hint(self) -> str:
        return self.spawn.fields[0].label

    @property
    def hint(self) -> str:
        return self.spawn.blocked or self.health_hint


@dataclass(frozen=True)
class SpawnDialog:
    offers: Offers
    cultists_on_top: CultistCard | None
    correctable: bool

    @property
    def species(self) -> list[SpeciesRow]:
        rows = []
        for offer in self.offers.only("spawn_known"):
            cards: list[EnemyCard] = [choice.data for choice in offer.fields[0].choices]
            for species, own_cards in groupby(cards, lambda card: card.species):
                rows.append(SpeciesRow(species.label, offer, list(own_cards)))
        return rows

    @property
    def cultists(self) -> CultistsOnTop | None:
        card, offer = self.cultists_on_top, self.offers.get("spawn_cultists")
        if card is None or offer is None:
            return None
        return CultistsOnTop(offer, card.health, Badge.of("cultists", card, self.correctable))

    @property
    def forms(self) -> list[SpawnForm]:
        """While the Cultists are on top of the deck, no other Mob can be drawn."""
        forms = []
        if not self.cultists_on_top and (mob := self.offers.get("spawn_mob")):
            forms.append(SpawnForm(mob, _("Mob"), _("Tap its Health per figure, as on the card.")))
        if monster := self.offers.get("spawn_roaming"):
            forms.append(
                SpawnForm(monster, _("Roaming Monster"), _("Tap its Health per hero, as on the card."))
            )
        return forms

    @property
    def companion_forms(self) -> str:
        return " ".join(verbs.COMPANION_FORMS) if self.offers.get("add_construct") else ""
