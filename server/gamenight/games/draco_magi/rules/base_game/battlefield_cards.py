"""Battlefield cards are real ones, so the players say which lies at a place, and what its gem is."""

from functools import lru_cache

from gamenight.engine import Choice, Command, Field, Play, _, one
from gamenight.games.draco_magi.pack.entries import DracoPack
from gamenight.games.draco_magi.pack.faces import battlefield_faces
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Gem, Site
from gamenight.games.draco_magi.rules.dragons.citrine_forest_ice_ruby import is_on, log_switch
from gamenight.games.draco_magi.state import State

NO_GEM = "none"

_SITES = [Choice(site, _("Any other battlefield") if site is Site.OTHER else site.label) for site in Site]
_SITE_IDS = frozenset(Site)
_GEMS = [*(Choice(gem.value, gem.label, data=gem) for gem in Gem), Choice(NO_GEM, _("No gem"))]


def card_of(battlefield: Battlefield, pack: DracoPack | None = None) -> list[Field]:
    """The form for what a real battlefield card shows. With a pack, its entries are among the choices."""
    sites = _sites(pack) if pack else _SITES
    is_listed = any(choice.value == battlefield.card for choice in sites)
    return [
        one("site", _("Battlefield"), sites, battlefield.card if is_listed else battlefield.site.value),
        one("gem", _("Gem"), _GEMS, battlefield.gem or NO_GEM),
    ]


@lru_cache(maxsize=64)
def _sites(pack: DracoPack) -> list[Choice]:
    entered = battlefield_faces(pack).values()
    return [*_SITES, *(Choice(face.id, face.name) for face in entered if face.id not in _SITE_IDS)]


def follow_card(battlefield: Battlefield, pack: DracoPack) -> None:
    """Its name and its ruling are those of its entry."""
    if entry := pack.battlefields.get(battlefield.card):
        battlefield.site, battlefield.title = entry.site, str(entry.name) if entry.is_named else ""


class SetBattlefield(Command[State]):
    field: int
    site: str
    """A `Site`, or the id of an entry."""
    gem: str

    def apply(self, state: State, play: Play) -> None:
        battlefield = state.in_play.battlefield(self.field)
        was_on = {piece.id: is_on(piece, battlefield) for piece in battlefield.pieces}
        card_before = battlefield.entry_id
        self._put_card(battlefield, state.pack)
        face = battlefield_faces(state.pack).get(battlefield.entry_id)
        shown = face.card.shown if face and face.id != card_before else None
        if gem := battlefield.gem:
            play.log(
                _("The gem of {battlefield} is {colour}", battlefield=battlefield.name, colour=gem.colour),
                event=shown,
            )
        else:
            play.log(_("There is no gem at {battlefield}", battlefield=battlefield.name), event=shown)
        for piece in battlefield.pieces:
            log_switch(play, piece, battlefield, was_on[piece.id])

    def _put_card(self, battlefield: Battlefield, pack: DracoPack) -> None:
        battlefield.laid, battlefield.title = True, ""
        if self.site in _SITE_IDS:
            battlefield.site, battlefield.card = Site(self.site), ""
        else:
            battlefield.site, battlefield.card = Site.OTHER, self.site
        follow_card(battlefield, pack)
        battlefield.gem = None if self.gem == NO_GEM else Gem(self.gem)
