"""The Lair's tile: four corners, and five Magma Zones in a cross."""

from enum import StrEnum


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
        return (
            "the centre" if self is Zone.CENTRE else f"the {self} {'corner' if self in CORNERS else 'Zone'}"
        )

    def steps_to(self, other: "Zone") -> tuple[int, int]:
        (row, column), (other_row, other_column) = _PLACES[self], _PLACES[other]
        return abs(row - other_row), abs(column - other_column)

    def adjacent(self, diagonals: bool) -> list["Zone"]:
        return [zone for zone in Zone if (max if diagonals else sum)(self.steps_to(zone)) == 1]


_PLACES = {zone: divmod(place, 3) for place, zone in enumerate(Zone)}

CORNERS = (Zone.NORTH_WEST, Zone.NORTH_EAST, Zone.SOUTH_EAST, Zone.SOUTH_WEST)
EDGES = (Zone.NORTH, Zone.EAST, Zone.SOUTH, Zone.WEST)
"""Clockwise. The Dragon stands beside one of these, off the tile."""


def turned(edge: Zone, quarters_clockwise: int) -> Zone:
    return EDGES[(EDGES.index(edge) + quarters_clockwise) % len(EDGES)]


def line_from(edge: Zone) -> tuple[Zone, ...]:
    return edge, Zone.CENTRE, turned(edge, 2)
