"""The quest as the editor draws it."""

from dataclasses import dataclass
from typing import NamedTuple

from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.map.plan import Plan, strips
from gamenight.games.descent.views.map_view import Sketch, sketch
from gamenight.games.descent.views.screens.drawing import DrawnSketch


class AreaFloor(NamedTuple):
    label: str
    strips: tuple[Stand, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    sketch: Sketch
    areas: tuple[tuple[Stand, ...], ...]
    labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, plan: Plan, pack: DescentPack) -> "Picture":
        areas = range(len(plan.file.areas))
        floors = tuple(strips(plan.spaces_of([area])) for area in areas)
        return cls(sketch(plan, pack, areas), floors, plan.labels)

    @property
    def drawn(self) -> DrawnSketch:
        return DrawnSketch(self.sketch)

    @property
    def floors(self) -> list[AreaFloor]:
        return list(map(AreaFloor, self.labels, self.areas))
