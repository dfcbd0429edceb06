"""The revealed monsters."""

from dataclasses import dataclass

from gamenight.engine import OfferReport
from gamenight.games.descent.views.figure_views import MonsterGroup, MonsterView

_CROWD = 6
_HORDE = 10


@dataclass(frozen=True, slots=True)
class GroupRow:
    group: MonsterGroup
    can_be_hit: bool
    activate: OfferReport | None

    def can_activate(self, monster: MonsterView) -> bool:
        return self.activate is not None and not monster.acted and monster.wounds > 0


@dataclass(frozen=True, slots=True)
class Roster:
    groups: tuple[MonsterGroup, ...]
    can_be_hit: bool = False
    activate: OfferReport | None = None

    @property
    def rows(self) -> list[GroupRow]:
        return [GroupRow(group, self.can_be_hit, self.activate) for group in self.groups]

    @property
    def is_crowd(self) -> bool:
        """It is drawn smaller, and a horde smaller still."""
        return len(self.groups) > _CROWD

    @property
    def is_horde(self) -> bool:
        return len(self.groups) > _HORDE
