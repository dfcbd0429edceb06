"""The quest as the editor draws it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import Stand, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, strips
from gamenight.games.descent.rules.quests import named_monsters
from gamenight.games.descent.rules.quests.quest_file import Thing
from gamenight.games.descent.views.map_view import Sketch, sketch
from gamenight.games.descent.views.screens.drawing import DrawnSketch


class AreaFloor(NamedTuple):
    label: str
    strips: tuple[Stand, ...]


class NamedLine(NamedTuple):
    words: str
    settings: dict[str, object]
    """Those with which the Monster tool would place it again."""


def _named_lines(drawn: Iterable[Thing], pack: DescentPack) -> Iterator[NamedLine]:
    for monster in drawn:
        if named := named_monsters.of(monster):
            own = named.model_dump(exclude={"extras"}) | {"turned": "true" if monster.turned else ""}
            yield NamedLine(named_monsters.in_words(pack, named), own | named.extras.model_dump())


@dataclass(frozen=True, slots=True)
class Picture:
    sketch: Sketch
    areas: tuple[tuple[Stand, ...], ...]
    labels: tuple[str, ...] = ()
    named: tuple[NamedLine, ...] = ()

    @classmethod
    def of(cls, plan: Plan, pack: DescentPack) -> "Picture":
        areas = range(len(plan.file.areas))
        floors = tuple(strips(plan.spaces_of([area])) for area in areas)
        named = tuple(_named_lines(plan.of_kind(ThingKind.MONSTER), pack))
        return cls(sketch(plan, pack, areas), floors, plan.labels, named)

    @property
    def drawn(self) -> DrawnSketch:
        return DrawnSketch(self.sketch)

    @property
    def floors(self) -> list[AreaFloor]:
        return list(map(AreaFloor, self.labels, self.areas))
