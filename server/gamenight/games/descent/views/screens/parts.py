"""What several regions share: a phone's choice of hero, paging a long list, and the names of forms."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.engine import OfferReport, Offers, _
from gamenight.games.descent.views.figure_views import HeroView


def form(verb: str, about: object = "") -> str:
    """An offer as `data-form` names it."""
    return f"{verb}:{about}" if about else verb


def forms(*names: str) -> str:
    return " ".join(names)


class HeroName(NamedTuple):
    """For a region that names a hero, and need not be drawn again when its numbers change."""

    id: str
    name: str

    @classmethod
    def of(cls, hero: HeroView | None) -> "HeroName | None":
        return cls(hero.id, hero.name) if hero else None


class Portrait(NamedTuple):
    """A hero as its figure looks on the map."""

    id: str
    name: str
    colour: int
    icon: str

    @classmethod
    def of(cls, hero: HeroView) -> "Portrait":
        return cls(hero.id, hero.name, hero.colour, hero.icon)


class Elsewhere(NamedTuple):
    """Stands in the place of one hero's controls on the tabs of the others."""

    name: str
    tabs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tabs:
    """The heroes that a screen chooses between: none, unless its player runs two."""

    ids: tuple[str, ...] = ()

    def only_for(self, figure: str) -> str | None:
        """The tab to which this figure's controls keep, if it has one."""
        return figure if figure in self.ids else None

    def elsewhere(self, hero: HeroName | None) -> Elsewhere | None:
        if hero is None or hero.id not in self.ids:
            return None
        return Elsewhere(hero.name, tuple(id for id in self.ids if id != hero.id))


NO_TABS = Tabs()


@dataclass(frozen=True, slots=True)
class Pager:
    """For a list that is too long to show whole."""

    find: OfferReport
    turn_page: OfferReport

    @classmethod
    def of(cls, offers: Offers, kind: str) -> "Pager | None":
        find, turn_page = offers.get("find", kind), offers.get("turn_page", kind)
        return cls(find, turn_page) if find and turn_page else None

    @property
    def page(self) -> int:
        return int(self.find.fields[1].default or 1)

    @property
    def pages(self) -> int:
        return self.find.fields[1].max

    @property
    def has_previous(self) -> bool:
        return self.page > 1

    @property
    def has_next(self) -> bool:
        return self.page < self.pages

    @property
    def form(self) -> str:
        return form("find", self.find.about)

    @property
    def label(self) -> str:
        if words := self.find.fields[0].default:
            return _("{search}: {words}", search=self.find.label, words=words)
        return _("{search}…", search=self.find.label)
