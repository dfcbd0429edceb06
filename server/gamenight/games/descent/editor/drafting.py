"""The editor's strokes. Each turns one sound quest into the next, or is refused in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from gamenight.engine import Draft, Editor, Malformed, Name, first_fault
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.catalogue import Listing, Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.rules.map.grid import OBSTACLES, Space, Stand, ThingKind, ground_of
from gamenight.games.descent.rules.map.plan import Plan, in_play, reading_order, stand_of, strips
from gamenight.games.descent.rules.quests import quest_file, revealing, review, starter
from gamenight.games.descent.rules.quests.quest import Area, Loot, Quest, next_area_name
from gamenight.games.descent.rules.quests.quest_file import (
    LETTERS,
    MOST_AREAS,
    MOST_SIDE,
    Colour,
    Drawing,
    SavedQuest,
    Thing,
)
from gamenight.games.descent.views.map_view import Sketch, fog, sketch

Near = Annotated[int, Field(ge=-MOST_SIDE, le=2 * MOST_SIDE)]


class Stroke(Loot, frozen=True):
    tool: ThingKind | Literal["floor", "rock", "clear", "add_area", "remove_area", "mend"] | None = None
    x: Near = 0
    y: Near = 0
    to_x: Near = 0
    to_y: Near = 0
    side: Literal["west", "north", "east", "south"] = "west"
    """The one that the pointer was nearest to."""
    area: Annotated[int, Field(ge=0, lt=MOST_AREAS)] = 0
    colour: Colour | None = None
    card: str = ""
    turned: bool = False
    foe: Name | None = None

    @property
    def spaces(self) -> set[Space]:
        (west, east), (north, south) = sorted((self.x, self.to_x)), sorted((self.y, self.to_y))
        return {(x, y) for x in range(west, east + 1) for y in range(north, south + 1)}


class Sheet:
    """A quest while one stroke changes it."""

    def __init__(self, file: SavedQuest, pack: DescentPack) -> None:
        plan = Plan(file)
        self.quest, self.areas, self.pack = file.quest, list(file.areas), pack
        self.floor, self.things = plan.floor, plan.things
        self.shift = 0, 0
        self.dropped: list[str] = []

    @property
    def foe(self) -> str | None:
        return next((thing.foe for thing in self.things if thing.foe), None)

    def file(self, *more: Thing) -> SavedQuest:
        rows = [["."] * MOST_SIDE for _ in range(max((y + 1 for _, y in self.floor), default=0))]
        for (x, y), area in self.floor.items():
            rows[y][x] = LETTERS[area]
        drawing = Drawing(
            floor=["".join(row) for row in rows], things=sorted([*self.things, *more], key=reading_order)
        )
        return SavedQuest(quest=self.quest, areas=self.areas, map=drawing)

    def misfits(self, *more: Thing) -> dict[Thing, str]:
        return dict(review.misfits(Plan(self.file(*more)), self.pack))

    def drop_misfits(self) -> None:
        misfits = self.misfits()
        self.things = [thing for thing in self.things if thing not in misfits]
        self.dropped = [f"The {t.kind} at {t.x},{t.y} no longer fitted, and is gone." for t in misfits][:5]

    def paint(self, spaces: set[Space], area: int) -> None:
        """Painting past the north or west edge moves everything over."""
        floor = self.floor | dict.fromkeys(spaces, area)
        xs, ys = [x for x, _ in floor], [y for _, y in floor]
        if max(max(xs) - min(xs), max(ys) - min(ys)) >= MOST_SIDE:
            raise Malformed("bad_value", f"A map is at most {MOST_SIDE}×{MOST_SIDE} spaces.")
        east, south = self.shift = _into_bounds(xs), _into_bounds(ys)
        self.floor = {(x + east, y + south): area for (x, y), area in floor.items()}
        self.things = [t.model_copy(update={"x": t.x + east, "y": t.y + south}) for t in self.things]

    def covered_by(self, thing: Thing) -> frozenset[Space]:
        if thing.kind is ThingKind.MONSTER:
            return stand_of(thing, self.pack).spaces
        return thing.edge.sides if thing.kind is ThingKind.DOOR else frozenset([thing.at])

    def clear(self, spaces: set[Space], *kinds: ThingKind) -> None:
        self.things = [t for t in self.things if t.kind not in kinds or spaces.isdisjoint(self.covered_by(t))]

    def put_first_that_fits(self, ways: list[Thing], otherwise: str) -> None:
        for thing in ways:
            if not self.misfits(thing):
                self.things.append(thing)
                return
        raise Malformed("bad_value", otherwise)


def _into_bounds(numbers: list[int]) -> int:
    return max(0, -min(numbers)) + min(0, MOST_SIDE - 1 - max(numbers))


_LYING = tuple(kind for kind in ThingKind if kind not in (ThingKind.DOOR, ThingKind.MONSTER))


def _hang_door(sheet: Sheet, stroke: Stroke) -> None:
    """Two spaces wide where there is room."""
    west = stroke.side in ("west", "east")
    x, y = stroke.x + (stroke.side == "east"), stroke.y + (stroke.side == "south")
    ways = [
        Thing(
            kind=ThingKind.DOOR,
            x=at[0],
            y=at[1],
            side="west" if west else "north",
            width=width,
            colour=stroke.colour,
        )
        for at, width in _doorways(x, y, west)
        if at in sheet.floor
    ]
    pair = set(ways[-1].edge.pairs) if ways else set()
    sheet.things = [t for t in sheet.things if t.kind is not ThingKind.DOOR or pair.isdisjoint(t.edge.pairs)]
    sheet.put_first_that_fits(ways, "A door goes on the line between two spaces of floor.")


def _doorways(x: int, y: int, west: bool) -> Iterator[tuple[Space, Literal[1, 2]]]:
    yield (x, y), 2
    yield ((x, y - 1) if west else (x - 1, y)), 2
    yield (x, y), 1


def _post_monster(sheet: Sheet, stroke: Stroke) -> None:
    """One that takes the final foe's place takes its name too."""
    if stroke.card not in sheet.pack.monsters:
        raise Malformed("bad_value", "Choose a monster first.")
    foe = sheet.foe
    sheet.clear({(stroke.x, stroke.y)}, ThingKind.MONSTER)
    name = stroke.foe or (None if sheet.foe else foe)
    if name:
        sheet.things = [thing.model_copy(update={"foe": None}) for thing in sheet.things]
    first = Thing(kind=ThingKind.MONSTER, x=0, y=0, card=stroke.card, foe=name)
    ways = [
        turned.model_copy(update={"x": stroke.x - dx, "y": stroke.y - dy})
        for turned in [first.model_copy(update={"turned": way}) for way in (stroke.turned, not stroke.turned)]
        for dx, dy in sorted(stand_of(turned, sheet.pack).spaces)
        if (stroke.x - dx, stroke.y - dy) in sheet.floor
    ]
    sheet.put_first_that_fits(ways, f"There is no room for a {sheet.pack.monsters[stroke.card].name} there.")


def _lay(sheet: Sheet, kind: ThingKind, stroke: Stroke) -> None:
    spaces = (stroke.spaces if kind in OBSTACLES else {(stroke.x, stroke.y)}) & sheet.floor.keys()
    if not spaces:
        raise Malformed("bad_value", "That goes on the floor. Paint some first.")
    sheet.clear(spaces, *_LYING)
    more: dict[str, object] = {}
    if kind is ThingKind.STAIRS:
        pairs = [thing.pair for thing in sheet.things if thing.kind is ThingKind.STAIRS]
        loose = (pair for pair in pairs if pairs.count(pair) == 1)
        more["pair"] = next(loose, None) or next(n for n in count(1) if n not in pairs)
    elif kind is ThingKind.CHEST:
        more["loot"] = stroke.model_dump(include=set(Loot.model_fields))
    elif kind is ThingKind.KEY:
        more["colour"] = stroke.colour or "red"
    sheet.things += [Thing.model_validate({"kind": kind, "x": x, "y": y, **more}) for x, y in spaces]


def _apply(sheet: Sheet, stroke: Stroke) -> None:
    if stroke.area >= len(sheet.areas):
        raise Malformed("bad_value", "Choose an area first.")
    match stroke.tool:
        case "floor":
            sheet.paint(stroke.spaces, stroke.area)
        case "rock":
            for space in stroke.spaces:
                sheet.floor.pop(space, None)
        case "clear":
            sheet.clear(stroke.spaces, *ThingKind)
        case "add_area":
            sheet.areas.append(Area(name=next_area_name(sheet.areas)))
        case "remove_area":
            del sheet.areas[stroke.area]
            sheet.floor = {at: n - (n > stroke.area) for at, n in sheet.floor.items() if n != stroke.area}
        case ThingKind.DOOR:
            _hang_door(sheet, stroke)
        case ThingKind.MONSTER:
            _post_monster(sheet, stroke)
        case ThingKind() as kind:
            _lay(sheet, kind, stroke)
    sheet.drop_misfits()


@dataclass(frozen=True, slots=True)
class Picture:
    sketch: Sketch
    areas: tuple[tuple[Stand, ...], ...]
    labels: tuple[str, ...] = ()


class MapEditor(Editor):
    def examples(self) -> dict[str, str]:
        blank = SavedQuest(quest=Quest(conquest=5), areas=[Area(name="Entrance")], map=Drawing())
        return {"blank": blank.text(), "starter": starter.saved_quest().text()}

    def opens(self, text: str) -> bool:
        return _Marked.model_validate_json(text).map is not None

    def read_ahead(self, text: str, pack: DescentPack) -> None:
        if drawn := revealing.playable(text, pack):
            plan = in_play(drawn)
            review.is_sound(drawn, pack)
            review.starts(ground_of(plan.terrain([0])))
            fog(plan, pack, frozenset(range(1, len(plan.file.areas))))

    def choices(self, pack: DescentPack, words: str) -> Listing[MonsterCard]:
        return catalogue.monsters(pack).listing(Search(words=words.strip()))

    def draft(self, text: str, stroke: Mapping[str, str], pack: DescentPack) -> Draft:
        file = quest_file.read(text)
        if file.map is None:
            raise Malformed("bad_value", "That quest has no map, so the editor cannot open it.")
        sheet = Sheet(file, pack)
        foe = sheet.foe
        # A quest that was sound when it was saved may hold a monster that My box has since lost or resized.
        if stroke.get("tool") != "mend":
            review.require_sound(Plan(file), pack)
        try:
            _apply(sheet, Stroke.model_validate({name: value for name, value in stroke.items() if value}))
            plan = Plan(sheet.file())
        except ValidationError as error:
            raise Malformed("bad_value", f"That cannot be done ({first_fault(error)}).") from error
        if stroke.get("tool") == "mend":
            review.require_sound(plan, pack)
        areas = range(len(sheet.areas))
        floors = tuple(strips(plan.spaces_of([n])) for n in areas)
        picture = Picture(sketch(plan, pack, areas), floors, plan.labels)
        lost = [f"The final foe, {foe}, is gone from the map."] if foe and not sheet.foe else []
        warnings = (*lost, *sheet.dropped, *review.warnings(plan, pack))
        return Draft(plan.file.text(), warnings, picture, sheet.shift)


class _Marked(BaseModel):
    map: object = None
