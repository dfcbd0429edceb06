"""The Darkness, Draconic and Boss tracks, each with its marker."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gamenight.engine import OfferReport, Origin, _
from gamenight.games.massive_darkness.pack.darkbringer import JUDGEMENT
from gamenight.games.massive_darkness.pack.entries import Effect
from gamenight.games.massive_darkness.views.regions.pieces import Badge, Symbol, correction_form
from gamenight.games.massive_darkness.views.track import FightView, SpaceView

PLAIN_SPACE = "-"

TOP_EFFECTS = {
    Effect.MOBS: Symbol("mobs", _("Mobs")),
    Effect.ROAMING_MONSTER: Symbol("roaming", _("Monster")),
    Effect.RARE_TREASURE: Symbol("treasure", _("Rare")),
    Effect.EPIC_TREASURE: Symbol("treasure", _("Epic")),
}


class MarkerArrows(NamedTuple):
    """The host's way to move the marker by one space. Past an end of the track there is none."""

    move: OfferReport
    back: str | None
    forward: str | None


def _arrows(move: OfferReport | None, marker: int, length: int) -> MarkerArrows | None:
    if move is None:
        return None
    return MarkerArrows(
        move,
        back=str(marker - 1) if marker > 1 else None,
        forward=str(marker + 1) if marker < length else None,
    )


class TrackSpace(NamedTuple):
    space: SpaceView
    correctable: bool

    @property
    def description(self) -> str:
        space = self.space
        if space.icon_words:
            return _(
                "Space {space}: {effect}; then {icons}",
                space=space.number,
                effect=space.effect,
                icons=space.icon_words,
            )
        return _("Space {space}: {effect}", space=space.number, effect=space.effect)

    @property
    def top_effect(self) -> Symbol | None:
        return TOP_EFFECTS.get(self.space.top.effect)

    @property
    def has_manipulation(self) -> bool:
        """The Nightmare brings one of its own."""
        return self.space.nightmare or bool(self.space.icons and self.space.icons.manipulation)

    @property
    def forms(self) -> str:
        kinds = ("icons", "spaces") if self.space.icons else ("spaces",)
        return " ".join([correction_form(kind, self.space.top.id) for kind in kinds])


@dataclass(frozen=True)
class DarknessTrack:
    """With icons below its spaces, it is the Draconic track."""

    layout: ClassVar[str] = "darkness_track"
    track: tuple[SpaceView, ...]
    move_marker: OfferReport | None

    @property
    def is_draconic(self) -> bool:
        return self.track[0].icons is not None

    @property
    def spaces(self) -> list[TrackSpace]:
        return [TrackSpace(space, correctable=self.move_marker is not None) for space in self.track]

    @property
    def next_space(self) -> TrackSpace:
        here = next(space for space in self.track if space.marker)
        ahead = [*self.track[here.number :], *(space for space in self.track if space.top.loop), here]
        return TrackSpace(ahead[0], correctable=False)

    @property
    def has_stand_ins(self) -> bool:
        halves = [half for space in self.track for half in (space.top, space.icons) if half]
        return any(half.origin is Origin.STAND_IN for half in halves)

    @property
    def arrows(self) -> MarkerArrows | None:
        marker = next(space.number for space in self.track if space.marker)
        return _arrows(self.move_marker, marker, len(self.track))


class BossSpace(NamedTuple):
    number: int
    has_marker: bool
    is_judgement: bool
    value: str
    """The number that is printed on it, if any."""


@dataclass(frozen=True)
class BossTrack:
    layout: ClassVar[str] = "boss_track"
    fight: FightView
    move_marker: OfferReport | None
    correctable: bool

    @property
    def spaces(self) -> list[BossSpace]:
        return [
            BossSpace(
                number, number == self.fight.marker, space == JUDGEMENT, space if space.isdecimal() else ""
            )
            for number, space in enumerate(self.fight.spaces, 1)
        ]

    @property
    def badge(self) -> Badge:
        return Badge.of("bosses", self.fight.boss, self.correctable)

    @property
    def arrows(self) -> MarkerArrows | None:
        return _arrows(self.move_marker, self.fight.marker, len(self.fight.spaces))


@dataclass(frozen=True)
class DarknessPhase:
    """The marker's space in words, while the host can still correct its icons."""

    layout: ClassVar[str] = "darkness"
    space: SpaceView
    correctable: bool

    @property
    def top_badge(self) -> Badge:
        return Badge.of("spaces", self.space.top, self.correctable)

    @property
    def icons(self) -> str:
        return self.space.icon_words or _("no icons")

    @property
    def icons_badge(self) -> Badge | None:
        return Badge.of("icons", self.space.icons, self.correctable) if self.space.icons else None
