"""The dialog for what a hero meets on the way: doors, chests, Fountains, forges, traps, Fire and Frost."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Subject, _
from gamenight.games.massive_darkness.rules.combat.hazards import Hazard
from gamenight.games.massive_darkness.views.regions.pieces import Pawn
from gamenight.games.massive_darkness.views.table import DungeonNumbers

_DOOR = (
    _("If it is the first door into a Chamber, draw a Door card and do what it says."),
    _("Spawn the Chamber's Mobs."),
    _("Draw a token from the Treasure bag for each of its Treasure icons."),
)
_FORGE = (
    _("Discard 3 items."),
    _("Draw 1 Treasure card, one rarity above the lowest of those three."),
)
_HAZARDS = {
    Hazard.SPIKE_TRAP: ("scratch", _("a Wound for each sword")),
    Hazard.BEAR_TRAP: ("claw", _("a sword costs an action")),
    Hazard.FIRE: ("fire", _("as the turn begins")),
}


class Encounter(NamedTuple):
    icon: str
    name: str
    rule: str
    offer: OfferReport
    enter: OfferReport | None = None
    """For one that is rolled: the offer for real dice."""


class Explorer(NamedTuple):
    hero: Pawn
    encounters: list[Encounter]


@dataclass(frozen=True)
class ExploreDialog:
    heroes: tuple[Pawn, ...]
    offers: Offers
    numbers: DungeonNumbers

    @property
    def checklists(self) -> dict[str, tuple[str, ...]]:
        return {_("A door"): _DOOR, _("A Forge"): _FORGE}

    @property
    def explorers(self) -> list[Explorer]:
        return [Explorer(hero, found) for hero in self.heroes if (found := self._encounters(hero.id))]

    def _encounters(self, hero: int) -> list[Encounter]:
        get, numbers, found = self.offers.get, self.numbers, []
        chests = {
            "regular": (_("Chest"), numbers.chest),
            "greater": (_("Greater Chest"), numbers.greater_chest),
        }
        for chest, (name, (tokens, cards)) in chests.items():
            if offer := get("open_chest", Subject(hero, chest)):
                found.append(
                    Encounter(
                        "treasure", name, _("draw {tokens}, take {cards}", tokens=tokens, cards=cards), offer
                    )
                )
        if offer := get("use_fountain", hero):
            found.append(
                Encounter(
                    "health", _("Fountain"), _("1 action: heal {health}", health=numbers.fountain), offer
                )
            )
        for hazard, (icon, rule) in _HAZARDS.items():
            if offer := get("roll_hazard", Subject(hero, hazard)):
                found.append(Encounter(icon, hazard.label, rule, offer, get("enter_hazard", offer.about)))
        if offer := get("remove_frost", hero):
            found.append(Encounter("frost", _("Frost"), _("1 action: remove one"), offer))
        return found
