"""The Lair's tile: four corners, and five Magma Zones in a cross."""

from enum import StrEnum
from typing import NamedTuple

from gamenight.engine import _


class Zone(StrEnum):
    NORTH_WEST = "north-west"
    NORTH = "north"
    NORTH_EAST = "north-east"
    WEST = "west"
    CENTRE = "centre"
    EAST = "east"
    SOUTH_WEST = "south-west"
    SOUTH = "south"
    SOUTH_EAST = "south-east"

    @property
    def label(self) -> str:
        """As within a sentence."""
        return _NAMES[self].label

    @property
    def direction(self) -> str:
        return _NAMES[self].direction

    def steps_to(self, other: "Zone") -> tuple[int, int]:
        """In rows, and in columns."""
        (row, column), (other_row, other_column) = _PLACES[self], _PLACES[other]
        return abs(row - other_row), abs(column - other_column)

    def adjacent(self, diagonals: bool) -> list["Zone"]:
        if diagonals:
            return [zone for zone in Zone if max(self.steps_to(zone)) == 1]
        return [zone for zone in Zone if sum(self.steps_to(zone)) == 1]


class _Names(NamedTuple):
    direction: str
    label: str


_NAMES = {
    Zone.NORTH_WEST: _Names(_("north-west"), _("the north-west corner")),
    Zone.NORTH: _Names(_("north"), _("the north Zone")),
    Zone.NORTH_EAST: _Names(_("north-east"), _("the north-east corner")),
    Zone.WEST: _Names(_("west"), _("the west Zone")),
    Zone.CENTRE: _Names(_("centre"), _("the centre")),
    Zone.EAST: _Names(_("east"), _("the east Zone")),
    Zone.SOUTH_WEST: _Names(_("south-west"), _("the south-west corner")),
    Zone.SOUTH: _Names(_("south"), _("the south Zone")),
    Zone.SOUTH_EAST: _Names(_("south-east"), _("the south-east corner")),
}
_PLACES = {zone: divmod(place, 3) for place, zone in enumerate(Zone)}

CORNERS = (Zone.NORTH_WEST, Zone.NORTH_EAST, Zone.SOUTH_EAST, Zone.SOUTH_WEST)
EDGES = (Zone.NORTH, Zone.EAST, Zone.SOUTH, Zone.WEST)
"""Clockwise. The Dragon stands beside one of these, off the tile."""


def turned(edge: Zone, quarters_clockwise: int) -> Zone:
    return EDGES[(EDGES.index(edge) + quarters_clockwise) % len(EDGES)]


def clockwise(edge: Zone) -> Zone:
    return turned(edge, 1)


def counter_clockwise(edge: Zone) -> Zone:
    return turned(edge, -1)


def opposite(edge: Zone) -> Zone:
    return turned(edge, 2)


def line_from(edge: Zone) -> tuple[Zone, ...]:
    return edge, Zone.CENTRE, opposite(edge)
