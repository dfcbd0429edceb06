"""The dialog that spawns enemies."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Origin, _, likeness
from gamenight.games.massive_darkness.pack.darkbringer import EnemyCard
from gamenight.games.massive_darkness.pack.entries import CultistCard
from gamenight.games.massive_darkness.rules.enemies.decks import DeckCard, card_for
from gamenight.games.massive_darkness.views import verbs
from gamenight.games.massive_darkness.views.regions.pieces import Badge


class SpeciesRow(NamedTuple):
    """One of Darkbringer's enemies, with a key for each of its cards."""

    name: str
    spawn: OfferReport
    cards: list[EnemyCard]


class DeckRow(NamedTuple):
    """A deck's cards for the party's level, one of each name."""

    title: str
    spawn: OfferReport
    cards: dict[str, DeckCard]
    """By the value that spawns each."""

    @property
    def has_community_cards(self) -> bool:
        return any(card.origin is Origin.COMMUNITY for card in self.cards.values())


class CultistsOnTop(NamedTuple):
    spawn: OfferReport
    health: int
    badge: Badge
    photo: str = ""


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
    dungeon_level: int = 1

    @property
    def decks(self) -> list[DeckRow]:
        """While the Cultists are on top of the deck, no other Mob can be drawn."""
        titles = {"mob": _("Mobs"), "monster": _("Roaming Monsters")}
        return [
            DeckRow(title, offer, self._for_this_level(offer))
            for about, title in titles.items()
            if (offer := self.offers.get("spawn_known", about))
            and not (about == "mob" and self.cultists_on_top)
        ]

    def _for_this_level(self, offer: OfferReport) -> dict[str, DeckCard]:
        choices = [choice for choice in offer.fields[0].choices if not isinstance(choice.data, EnemyCard)]
        cards = {}
        for _name, group in groupby(choices, lambda choice: likeness(choice.data.name)):
            values = {choice.data: choice.value for choice in group}
            card = card_for(self.dungeon_level, values)
            cards[values[card]] = card
        return cards

    @property
    def species(self) -> list[SpeciesRow]:
        rows = []
        for offer in self.offers.only("spawn_known"):
            cards = [choice.data for choice in offer.fields[0].choices if isinstance(choice.data, EnemyCard)]
            for species, own_cards in groupby(cards, lambda card: card.species):
                rows.append(SpeciesRow(species.label, offer, list(own_cards)))
        return rows

    @property
    def cultists(self) -> CultistsOnTop | None:
        card, offer = self.cultists_on_top, self.offers.get("spawn_cultists")
        if card is None or offer is None:
            return None
        return CultistsOnTop(offer, card.health, Badge.of("cultists", card, self.correctable), card.photo)

    @property
    def forms(self) -> list[SpawnForm]:
        """While the Cultists are on top of the deck, no other Mob can be drawn."""
        forms = []
        if not self.cultists_on_top and (mob := self.offers.get("spawn_mob")):
            forms.append(SpawnForm(mob, _("Another Mob"), _("Tap its Health per figure, as on the card.")))
        if monster := self.offers.get("spawn_roaming"):
            forms.append(
                SpawnForm(monster, _("Another monster"), _("Tap its Health per hero, as on the card."))
            )
        return forms

    @property
    def companion_forms(self) -> str:
        return " ".join(verbs.COMPANION_FORMS) if self.offers.get("add_construct") else ""
