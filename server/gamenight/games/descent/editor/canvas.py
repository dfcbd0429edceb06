"""A quest while one stroke changes it."""

from collections.abc import Collection

from gamenight.engine import Malformed, _
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import Space, ThingKind
from gamenight.games.descent.rules.map.plan import Plan, reading_order, stand_of
from gamenight.games.descent.rules.quests import review
from gamenight.games.descent.rules.quests.quest import Area, next_area_name
from gamenight.games.descent.rules.quests.quest_file import LETTERS, MOST_SIDE, Drawing, SavedQuest, Thing


class Canvas:
    def __init__(self, file: SavedQuest, pack: DescentPack) -> None:
        plan = Plan(file)
        self.quest, self.areas, self.pack = file.quest, list(file.areas), pack
        self.floor, self.things = plan.floor, plan.things
        self.shift = 0, 0
        """How far east and south everything has moved."""

    @property
    def foe(self) -> str | None:
        return next((thing.foe for thing in self.things if thing.foe), None)

    def named_at(self, space: Space) -> Thing | None:
        named = (thing for thing in self.things if thing.kind is ThingKind.MONSTER and thing.own_name)
        return next((monster for monster in named if space in self.covered_by(monster)), None)

    def file(self, *more: Thing) -> SavedQuest:
        height = max((y + 1 for _x, y in self.floor), default=0)
        rows = [["."] * MOST_SIDE for _row in range(height)]
        for (x, y), area in self.floor.items():
            rows[y][x] = LETTERS[area]
        things = sorted([*self.things, *more], key=reading_order)
        drawing = Drawing(floor=["".join(row) for row in rows], things=things)
        return SavedQuest(quest=self.quest, areas=self.areas, map=drawing)

    def add_area(self) -> None:
        self.areas.append(Area(name=next_area_name(self.areas)))

    def remove_area(self, removed: int) -> None:
        del self.areas[removed]
        self.floor = {
            space: area - 1 if area > removed else area
            for space, area in self.floor.items()
            if area != removed
        }

    def paint(self, spaces: set[Space], area: int) -> None:
        """Painting past an edge moves everything over."""
        floor = self.floor | dict.fromkeys(spaces, area)
        xs, ys = zip(*floor, strict=True)
        if max(max(xs) - min(xs), max(ys) - min(ys)) >= MOST_SIDE:
            raise Malformed("bad_value", _("A map is at most {side}×{side} spaces.", side=MOST_SIDE))
        east, south = self.shift = _into_bounds(xs), _into_bounds(ys)
        self.floor = {(x + east, y + south): area for (x, y), area in floor.items()}
        self.things = [
            thing.model_copy(update={"x": thing.x + east, "y": thing.y + south}) for thing in self.things
        ]

    def remove_floor(self, spaces: set[Space]) -> None:
        for space in spaces:
            self.floor.pop(space, None)

    def covered_by(self, thing: Thing) -> frozenset[Space]:
        if thing.kind is ThingKind.MONSTER:
            return stand_of(thing, self.pack).spaces
        return thing.edge.sides if thing.kind is ThingKind.DOOR else frozenset([thing.at])

    def clear(self, spaces: set[Space], *kinds: ThingKind) -> None:
        self.things = [
            thing
            for thing in self.things
            if thing.kind not in kinds or spaces.isdisjoint(self.covered_by(thing))
        ]

    def put_first_that_fits(self, ways: list[Thing], otherwise: str) -> None:
        for thing in ways:
            if not self.misplaced(thing):
                self.things.append(thing)
                return
        raise Malformed("bad_value", otherwise)

    def drop_misplaced(self) -> Collection[Thing]:
        dropped = self.misplaced()
        self.things = [thing for thing in self.things if thing not in dropped]
        return dropped

    def misplaced(self, *more: Thing) -> dict[Thing, str]:
        return dict(review.misplaced(Plan(self.file(*more)), self.pack))


def _into_bounds(numbers: Collection[int]) -> int:
    return max(0, -min(numbers)) + min(0, MOST_SIDE - 1 - max(numbers))
