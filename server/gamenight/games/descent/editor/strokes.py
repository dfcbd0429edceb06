"""What each tool does. A stroke turns one sound quest into the next, or is refused in words."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from gamenight.engine import Malformed, Name, _, likeness
from gamenight.games.descent.editor.canvas import Canvas
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.rules.map.grid import OBSTACLES, Space, ThingKind
from gamenight.games.descent.rules.map.plan import stand_of
from gamenight.games.descent.rules.quests.quest import Loot
from gamenight.games.descent.rules.quests.quest_file import MOST_AREAS, MOST_SIDE, Colour, Thing

Near = Annotated[int, Field(ge=-MOST_SIDE, le=2 * MOST_SIDE)]

_LYING = tuple(kind for kind in ThingKind if kind not in (ThingKind.DOOR, ThingKind.MONSTER))


class Stroke(Loot, frozen=True):
    """A drag from one space to another, with the palette's settings. Those of a chest are its loot."""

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
    """Makes the monster the final foe. The one before loses its name."""
    name: Name | None = None
    is_foe: bool = False
    """With `name`. The final foe before it stays a named monster."""
    wounds: int = 0
    armor: int = 0
    speed: int = 0
    power_dice: int = 0
    abilities: str = ""

    @property
    def extras(self) -> Extras | None:
        extras = Extras.model_validate(self.model_dump(include=set(Extras.model_fields)))
        return None if extras == Extras() else extras

    @property
    def spaces(self) -> set[Space]:
        (west, east), (north, south) = sorted((self.x, self.to_x)), sorted((self.y, self.to_y))
        return {(x, y) for x in range(west, east + 1) for y in range(north, south + 1)}


def apply(canvas: Canvas, stroke: Stroke) -> None:
    if stroke.area >= len(canvas.areas):
        raise Malformed("bad_value", _("Choose an area first."))
    match stroke.tool:
        case "floor":
            canvas.paint(stroke.spaces, stroke.area)
        case "rock":
            canvas.remove_floor(stroke.spaces)
        case "clear":
            canvas.clear(stroke.spaces, *ThingKind)
        case "add_area":
            canvas.add_area()
        case "remove_area":
            canvas.remove_area(stroke.area)
        case ThingKind.DOOR:
            _put_door(canvas, stroke)
        case ThingKind.MONSTER:
            _put_monster(canvas, stroke)
        case ThingKind() as kind:
            _put_on_floor(canvas, kind, stroke)


def _put_door(canvas: Canvas, stroke: Stroke) -> None:
    """It replaces the door that was there."""
    side: Literal["west", "north"] = "west" if stroke.side in ("west", "east") else "north"
    # A door is stored on the west or north side of a space.
    x = stroke.x + 1 if stroke.side == "east" else stroke.x
    y = stroke.y + 1 if stroke.side == "south" else stroke.y
    ways = [
        Thing(kind=ThingKind.DOOR, x=at[0], y=at[1], side=side, width=width, colour=stroke.colour)
        for at, width in _doorways(x, y, side)
        if at in canvas.floor
    ]
    clicked = set(ways[-1].edge.pairs) if ways else set()
    canvas.things = [
        thing
        for thing in canvas.things
        if thing.kind is not ThingKind.DOOR or clicked.isdisjoint(thing.edge.pairs)
    ]
    canvas.put_first_that_fits(ways, _("A door goes on the line between two spaces of floor."))


def _doorways(x: int, y: int, side: Literal["west", "north"]) -> Iterator[tuple[Space, Literal[1, 2]]]:
    """Two spaces wide where there is room."""
    yield (x, y), 2
    yield ((x, y - 1) if side == "west" else (x - 1, y)), 2
    yield (x, y), 1


def _put_monster(canvas: Canvas, stroke: Stroke) -> None:
    if (card := canvas.pack.monsters.get(stroke.card)) is None:
        raise Malformed("bad_value", _("Choose a monster first."))
    named = _with_its_name(canvas, stroke)
    canvas.clear({(stroke.x, stroke.y)}, ThingKind.MONSTER)
    if stroke.name:
        _remove_namesake(canvas, stroke.name)
    if named.foe:
        _unseat_the_foe(canvas, keeps_its_name=not stroke.foe)
    ways = []
    for turned in (stroke.turned, not stroke.turned):
        monster = named.model_copy(update={"turned": turned})
        for dx, dy in sorted(stand_of(monster, canvas.pack).spaces):
            if (stroke.x - dx, stroke.y - dy) in canvas.floor:
                ways.append(monster.model_copy(update={"x": stroke.x - dx, "y": stroke.y - dy}))
    canvas.put_first_that_fits(ways, _("There is no room for a {monster} there.", monster=card.name))


def _with_its_name(canvas: Canvas, stroke: Stroke) -> Thing:
    """A nameless one that takes a named monster's place takes its name and its extras too."""
    foe, name = (stroke.foe or stroke.name, None) if stroke.foe or stroke.is_foe else (None, stroke.name)
    extras = stroke.extras
    if not (foe or name):
        if extras:
            raise Malformed("bad_value", _("Only a named monster has extras. Give it a name."))
        if old := canvas.named_at((stroke.x, stroke.y)):
            foe, name, extras = old.foe, old.name, old.extras
    return Thing(kind=ThingKind.MONSTER, x=0, y=0, card=stroke.card, foe=foe, name=name, extras=extras)


def _remove_namesake(canvas: Canvas, name: str) -> None:
    """So placing a named monster again moves it."""
    canvas.things = [
        thing for thing in canvas.things if not thing.own_name or likeness(thing.own_name) != likeness(name)
    ]


def _unseat_the_foe(canvas: Canvas, keeps_its_name: bool) -> None:
    for place, thing in enumerate(canvas.things):
        if thing.foe:
            own = {"name": thing.foe} if keeps_its_name else {"extras": None}
            canvas.things[place] = thing.model_copy(update={"foe": None, **own})


def _put_on_floor(canvas: Canvas, kind: ThingKind, stroke: Stroke) -> None:
    spaces = (stroke.spaces if kind in OBSTACLES else {(stroke.x, stroke.y)}) & canvas.floor.keys()
    if not spaces:
        raise Malformed("bad_value", _("That goes on the floor. Paint some first."))
    canvas.clear(spaces, *_LYING)
    details: dict[str, object] = {}
    if kind is ThingKind.STAIRS:
        details["pair"] = _next_staircase(canvas)
    elif kind is ThingKind.CHEST:
        details["loot"] = stroke.model_dump(include=set(Loot.model_fields))
    elif kind is ThingKind.KEY:
        details["colour"] = stroke.colour or "red"
    elif kind is ThingKind.RELIC:
        if stroke.card not in canvas.pack.relics:
            raise Malformed("bad_value", _("Choose a relic first."))
        details["card"] = stroke.card
    canvas.things += [Thing.model_validate({"kind": kind, "x": x, "y": y, **details}) for x, y in spaces]


def _next_staircase(canvas: Canvas) -> int:
    """One that has a single end so far, or else a new one."""
    pairs = [thing.pair for thing in canvas.things if thing.kind is ThingKind.STAIRS]
    loose = (pair for pair in pairs if pairs.count(pair) == 1)
    return next(loose, None) or next(number for number in count(1) if number not in pairs)
