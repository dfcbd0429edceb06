"""The round and its phase, and the bar with the Next button."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import OfferReport, _, ngettext, pgettext
from gamenight.games.massive_darkness.state import Phase
from gamenight.games.massive_darkness.views.regions.pieces import Chip
from gamenight.games.massive_darkness.views.regions.tracks import TrackSpace
from gamenight.games.massive_darkness.views.table import Clock

_SHORT_NAMES = {
    Phase.HERO: pgettext("phase", "Hero"),
    Phase.ENEMY: pgettext("phase", "Enemy"),
    Phase.LEVEL_UP: pgettext("phase", "Level Up"),
    Phase.DARKNESS: pgettext("phase", "Darkness"),
}


class PhaseStep(NamedTuple):
    short_name: str
    name: str
    is_current: bool


class NightmareWarning(NamedTuple):
    text: str
    is_soon: bool


@dataclass(frozen=True)
class RoundStatus:
    clock: Clock
    adjust_lifebringers: OfferReport | None
    next_space: TrackSpace | None = None
    """On a phone, which keeps the track itself in a dialog."""

    @property
    def phases(self) -> list[PhaseStep]:
        return [
            PhaseStep(name, phase.label, phase is self.clock.phase) for phase, name in _SHORT_NAMES.items()
        ]

    @property
    def nightmare(self) -> NightmareWarning | None:
        rounds = self.clock.nightmare_in
        if rounds is None:
            return None
        if rounds == 0:
            return NightmareWarning(_("Nightmare this round"), is_soon=True)
        text = ngettext("Nightmare in {count} round", "Nightmare in {count} rounds", rounds)
        return NightmareWarning(text, is_soon=rounds == 1)

    @property
    def lifebringers(self) -> Chip:
        count = self.clock.lifebringers
        label = ngettext("Lifebringer", "Lifebringers", count)
        return Chip("lifebringer", label, count, self.adjust_lifebringers)


@dataclass(frozen=True)
class NextBar:
    next: OfferReport | None
    can_spawn: bool
    mark_everyone: OfferReport | None = None
    can_explore: bool = False
