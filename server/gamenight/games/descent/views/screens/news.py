"""What has just happened to a phone's heroes, and what they have found."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, Subject, _
from gamenight.games.descent.rules.components.figures import NoticeKind
from gamenight.games.descent.views.figure_views import HeroView, NoticeView
from gamenight.games.descent.views.item_views import HeldView
from gamenight.games.descent.views.screens.gear import equipping
from gamenight.games.descent.views.screens.parts import Portrait


class Find(NamedTuple):
    """An item that has just gone into the pack."""

    held: HeldView
    equip: OfferReport | None

    @property
    def warning(self) -> str:
        if not self.held.has_no_room:
            return ""
        return _(
            "The pack is too full. Make room, or you lose {item} as your next turn starts.",
            item=self.held.label,
        )


@dataclass(frozen=True, slots=True)
class HeroNews:
    hero: Portrait
    notices: tuple[NoticeView, ...]
    finds: tuple[Find, ...]
    names_hero: bool
    """The phone has another."""
    only_for: str | None = None
    """While one of the two takes a turn, each hero's news keeps to its own tab, unless it has a warning."""

    @classmethod
    def of(cls, hero: HeroView, offers: Offers, names_hero: bool, waits: bool = False) -> "HeroNews | None":
        found = [held for held in hero.gear if held.has_no_room or _is_a_packed_find(held)]
        finds = tuple(Find(held, equipping(offers, Subject(hero.id, held.id))) for held in found)
        if not (hero.news or finds):
            return None
        keeps_to_tab = waits and not any(find.warning for find in finds)
        return cls(Portrait.of(hero), hero.news, finds, names_hero, hero.id if keeps_to_tab else None)

    def finds_under(self, notice: NoticeView) -> list[Find]:
        return [find for find in self.finds if find.held.id == notice.held]

    @property
    def other_finds(self) -> list[Find]:
        """Their notices have made way for newer ones."""
        return [find for find in self.finds if all(find.held.id != notice.held for notice in self.notices)]

    @property
    def is_bad(self) -> bool:
        harms = (NoticeKind.WOUNDS, NoticeKind.DEATH, NoticeKind.TRAP)
        return bool(self.notices) and self.notices[-1].kind in harms


def _is_a_packed_find(held: HeldView) -> bool:
    return held.just_found and held.grade is not None and not held.equipped
