"""The map in play. Each offer that is aimed at it is a mode, whose button lights its choices up."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self

from gamenight.engine import Choice, OfferReport, Offers, _, percent
from gamenight.games.descent.rules.combat.odds import Odds
from gamenight.games.descent.rules.combat.targeting import AreaOdds
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.views.look import LitSpace
from gamenight.games.descent.views.map_view import MapView, Piece
from gamenight.games.descent.views.screens import verbs
from gamenight.games.descent.views.screens.drawing import DrawnSketch, DrawnTerrain, Marks
from gamenight.games.descent.views.screens.parts import NO_TABS, Tabs, form
from gamenight.games.descent.views.table_view import HiddenTrap, View

_ATTACKS = ("attack", "attack_area")
_HINTS = {
    "move": _("Tap a space. + costs fatigue, ! wounds."),
    "attack": _("Tap a target. Chances: hit, then kill."),
    "attack_area": _("Tap where to aim. × is how many it catches."),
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

    @classmethod
    def of(cls, offer: OfferReport, tabs: Tabs, hero_ids: Collection[str]) -> Self:
        owner, choices = offer.subject.owner, offer.fields[0].choices
        bare = offer._replace(fields=tuple(field._replace(choices=()) for field in offer.fields))
        puts_down = choices[0].value if _takes_any_space(offer) and offer.verb != "put_figure" else ""
        return cls(bare, tabs.only_for(owner), owner in hero_ids, _gives_way(offer), puts_down)

    @property
    def label(self) -> str:
        return _("Put a figure") if self.offer.verb == "put_figure" else self.offer.label

    @property
    def hint(self) -> str:
        if self.offer.blocked:
            return self.offer.blocked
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
    def answers_prompt(self) -> bool:
        return bool(self.offer.ticket)

    @property
    def focus(self) -> Literal["targets", "spaces", "figure"]:
        """What the view must keep in its frame."""
        if self.offer.verb in _ATTACKS:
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


class Target(NamedTuple):
    choice: Choice
    at: Stand
    odds: tuple[str, str]
    """Written above and below it."""


class Lit(NamedTuple):
    """The choices of one mode."""

    key: str
    spaces: list[LitSpace]
    targets: list[Target]


@dataclass(frozen=True, slots=True)
class Lights:
    offers: tuple[OfferReport, ...]
    pieces: tuple[Piece, ...]

    @property
    def modes(self) -> list[Lit]:
        places = {piece.id: piece.at for piece in self.pieces}
        return [_lit(offer, places) for offer in self.offers]


def _lit(offer: OfferReport, places: dict[str, Stand]) -> Lit:
    lit = Lit(offer.key, [], [])
    for choice in offer.fields[0].choices:
        match data := choice.data:
            case Stand():
                lit.spaces.append(LitSpace(data, choice.note, tires=False, hurts=False, value=choice.value))
            case Destination():
                lit.spaces.append(LitSpace(data.at, choice.note, data.tires, data.hurts, choice.value))
            case Odds():
                lit.targets.append(
                    Target(choice, places[choice.value], (percent(data.hit), percent(data.kill)))
                )
            case AreaOdds():
                lit.targets.append(Target(choice, data.at, (percent(data.hit), f"×{data.caught}")))
    return lit


@dataclass(frozen=True, slots=True)
class Traces:
    trail: tuple[Stand, ...]
    ahead: tuple[Stand, ...]
    covered: tuple[Stand, ...]
    traps: tuple[HiddenTrap, ...]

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
        return Marks(self.map.chests)

    @property
    def traces(self) -> Traces:
        traps = self.view.secrets.snares if self.view.secrets else ()
        return Traces(self.map.trail, self.map.ahead, self.map.covered, traps)

    @property
    def lights(self) -> Lights:
        lit = tuple(offer for offer in self._aimed if not _takes_any_space(offer))
        return Lights(lit, self.map.pieces if lit else ())

    @property
    def mode_bar(self) -> ModeBar:
        activate = self.offers.get("activate") if self.offers else None
        heroes = [hero.id for hero in self.view.heroes]
        return ModeBar(tuple(Mode.of(offer, self.tabs, heroes) for offer in self._aimed), activate)

    @cached_property
    def _aimed(self) -> tuple[OfferReport, ...]:
        if not self.offers or self.view.winner:
            return ()
        return tuple(
            offer for verb in verbs.ON_THE_MAP for offer in self.offers.only(verb) if _is_a_mode(offer)
        )
