"""The map in play. Each offer that is aimed at it is a mode, whose button lights its choices up."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

from gamenight.engine import OfferReport, Offers, _
from gamenight.games.descent.rules.effects.using import CardUse
from gamenight.games.descent.rules.map.grid import Edge, Stand, ground_of
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.views.map_view import MapView, Piece
from gamenight.games.descent.views.patches import Patch, under
from gamenight.games.descent.views.screens import lights, verbs
from gamenight.games.descent.views.screens.drawing import DrawnSketch, DrawnTerrain, Marks
from gamenight.games.descent.views.screens.lights import Lights, TargetList
from gamenight.games.descent.views.screens.parts import NO_TABS, Tabs, form
from gamenight.games.descent.views.secrets_view import HiddenTrap
from gamenight.games.descent.views.table_view import View

_ATTACKS = ("attack", "attack_area")
_ASIDES = ("move_familiar", "shift_figure")
_HINTS = {
    "move": _("Tap a space. + costs fatigue, ! wounds."),
    "attack": _("Tap a target, on the map or in the list."),
    "attack_area": _("Tap where to aim, on the map or in the list."),
    "move_familiar": _("Tap a space for the familiar."),
    "place_monster_at": _("Only the nearest places are lit. Tap any legal space."),
    "set_trap": _("Tap the space where it waits."),
    "put_figure": _("Tap a figure, then any space."),
}


def _is_a_mode(offer: OfferReport) -> bool:
    """An attack with no target stays, since its lines of sight show why."""
    return bool(offer.fields) and (not offer.blocked or offer.reason_code == "no_enemy")


def _takes_any_space(offer: OfferReport) -> bool:
    """Its first field says what to put down, and the others are a space's numbers."""
    return len(offer.fields) > 1


def _gives_way(offer: OfferReport) -> bool:
    """An offer that lights nothing does, and so does a move whose very first step takes fatigue."""
    if offer.blocked or _takes_any_space(offer):
        return True
    nearest = offer.fields[0].choices[0].data
    return isinstance(nearest, Destination) and nearest.tires


@dataclass(frozen=True, slots=True)
class Mode:
    offer: OfferReport
    """Without its choices, which change with every step and are drawn as lights."""
    only_for: str | None
    is_for_a_hero: bool
    gives_way: bool
    """Another mode is shown first."""
    puts_down: str
    """What a tap on any space puts there. Empty if a figure is tapped first."""
    is_for_a_large_figure: bool

    @classmethod
    def of(cls, offer: OfferReport, tabs: Tabs, hero_ids: Collection[str]) -> Self:
        owner, choices = offer.subject.owner, offer.fields[0].choices
        puts_down = choices[0].value if _takes_any_space(offer) and offer.verb != "put_figure" else ""
        bare, is_large = lights.without_choices(offer), lights.places_a_large_figure(offer)
        return cls(bare, tabs.only_for(owner), owner in hero_ids, _gives_way(offer), puts_down, is_large)

    @property
    def label(self) -> str:
        if isinstance(use := self.offer.data, CardUse) and use.card:
            return use.card
        return _("Put a figure") if self.offer.verb == "put_figure" else self.offer.label

    @property
    def hint(self) -> str:
        if self.offer.blocked:
            return self.offer.blocked
        if isinstance(self.offer.data, CardUse):
            return self.offer.label
        if self.is_for_a_large_figure:
            return _("Tap the lit ground to try a place.")
        if self.offer.verb == "move" and not self.is_for_a_hero:
            return _("Tap a space. ! wounds.")
        return _HINTS.get(self.offer.verb, _("Tap a lit space."))

    @property
    def field(self) -> str:
        return self.offer.fields[0].name

    @property
    def blanks(self) -> dict[str, int | str]:
        """The script fills them in from the tap."""
        return {"x": 0, "y": 0, self.field: ""}

    @property
    def form(self) -> str:
        return form(self.offer.verb, self.offer.about)

    @property
    def shows_sight(self) -> bool:
        return self.offer.verb in _ATTACKS and not self.answers_prompt

    @property
    def is_an_aside(self) -> bool:
        """It is shown only when its button is tapped, since a stray tap would spend something."""
        return self.takes_any_space or self.offer.verb in _ASIDES

    @property
    def familiar(self) -> str:
        return self.offer.subject.parts[0] if self.offer.verb == "move_familiar" else ""

    @property
    def answers_prompt(self) -> bool:
        return bool(self.offer.ticket)

    @property
    def focus(self) -> Literal["targets", "spaces", "figure"]:
        """What the view must keep in its frame."""
        if self.offer.verb in (*_ATTACKS, "shift_figure"):
            return "targets"
        return "spaces" if self.answers_prompt else "figure"

    @property
    def takes_any_space(self) -> bool:
        return _takes_any_space(self.offer)


@dataclass(frozen=True, slots=True)
class ModeBar:
    modes: tuple[Mode, ...]
    activate: OfferReport | None

    @property
    def can_activate(self) -> list[str]:
        """The monsters that a tap activates."""
        if self.activate is None or self.activate.blocked:
            return []
        return [choice.value for choice in self.activate.fields[0].choices]


class DrawnFamiliar(NamedTuple):
    id: str
    name: str
    colour: int
    """Its owner's."""
    at: Stand
    corner: int | None
    """Which edge or corner of a space it keeps to, where it is not alone."""


@dataclass(frozen=True, slots=True)
class Traces:
    trail: tuple[Stand, ...]
    ahead: tuple[Stand, ...]
    covered: tuple[Stand, ...]
    traps: tuple[HiddenTrap, ...]
    torches: tuple[Stand, ...]
    """The floor is lighter round each hero."""

    @property
    def rim(self) -> tuple[Edge, ...]:
        """Of what the attack covers."""
        return Patch.of(under(self.covered)).rim

    @property
    def way_on(self) -> tuple[Stand, ...]:
        """From where a Guard has stopped the figure."""
        return self.trail[-1:] + self.ahead if self.ahead else ()


@dataclass(frozen=True)
class MapWindow:
    view: View
    map: MapView
    offers: Offers | None = None
    """None where it is only looked at."""
    tabs: Tabs = NO_TABS

    @property
    def takes_taps(self) -> bool:
        return self.offers is not None

    @property
    def story(self) -> str:
        story = self.view.quest.story
        return story.text if story and self.takes_taps else ""

    @property
    def own_heroes(self) -> list[str]:
        return [hero.id for hero in self.view.heroes if hero.seat == self.view.you]

    @property
    def fog(self) -> DrawnSketch | None:
        secrets = self.view.secrets
        return DrawnSketch(secrets.unrevealed) if secrets and secrets.unrevealed else None

    @property
    def terrain(self) -> DrawnTerrain:
        return DrawnTerrain(self.map.terrain)

    @property
    def chests(self) -> Marks:
        return Marks(self.map.chests + self.map.relics)

    @property
    def traces(self) -> Traces:
        traps = self.view.secrets.snares if self.view.secrets else ()
        torches = tuple(piece.at for piece in self.map.pieces if piece.is_hero)
        return Traces(self.map.trail, self.map.ahead, self.map.covered, traps, torches)

    @property
    def familiars(self) -> tuple[DrawnFamiliar, ...]:
        familiars, taken = self.map.familiars, under(piece.at for piece in self.map.pieces)
        colours = {hero.id: hero.colour for hero in self.view.heroes}
        drawn = []
        for each in familiars:
            together = [other for other in familiars if other.at == each.at]
            corner = together.index(each) if len(together) > 1 or each.at.space in taken else None
            drawn.append(DrawnFamiliar(each.id, each.name, colours[each.owner], each.at, corner))
        return tuple(drawn)

    @property
    def lights(self) -> Lights:
        if not self._lit:
            return Lights((), (), None)
        return Lights(self._lit, self.map.pieces, ground_of(self.map.terrain))

    @property
    def target_lists(self) -> tuple[TargetList, ...]:
        return lights.target_lists(self._lit, self.map.pieces)

    @cached_property
    def yet_to_act(self) -> tuple[Piece, ...]:
        return lights.yet_to_act(self.offers.get("activate") if self.offers else None, self.map.pieces)

    @property
    def mode_bar(self) -> ModeBar:
        activate = self.offers.get("activate") if self.offers else None
        heroes = [hero.id for hero in self.view.heroes]
        return ModeBar(tuple(Mode.of(offer, self.tabs, heroes) for offer in self._aimed), activate)

    @cached_property
    def _lit(self) -> tuple[OfferReport, ...]:
        return tuple(offer for offer in self._aimed if not _takes_any_space(offer))

    @cached_property
    def _aimed(self) -> tuple[OfferReport, ...]:
        if not self.offers or self.view.winner:
            return ()
        return tuple(
            offer for verb in verbs.ON_THE_MAP for offer in self.offers.only(verb) if _is_a_mode(offer)
        )
