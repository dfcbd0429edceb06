"""Descent on a small map, drawn in the test itself."""

import json

from gamenight.engine import HOST
from gamenight.games.descent.rules.map.grid import Stand
from tests.games.descent.tables import BO, LORD, DescentGame

LEGEND = {
    "o": {"kind": "pit"},
    "~": {"kind": "water"},
    "R": {"kind": "rubble"},
    "G": {"kind": "glyph"},
    "$": {"kind": "coins"},
    "K": {"kind": "key", "colour": "red"},
    "S": {"kind": "stairs"},
    "C": {"kind": "chest", "loot": {"coins": 100}},
}


def quest(*rows, things=(), conquest=20, **monsters):
    """`#` is rock, `b` to `e` are further areas, and all else is in the first. Other letters: `monsters`."""
    cells = [(x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    drawn = LEGEND | {letter: {"kind": "monster", "card": card} for letter, card in monsters.items()}
    floor = ["".join("." if cell == "#" else cell if cell in "bcde" else "a" for cell in row) for row in rows]
    return {
        "quest": {"name": "Test", "objective": "Win", "conquest": conquest},
        "areas": [{"name": f"Area {a}", "story": f"Story {a}"} for a in sorted(set("".join(floor)) - {"."})],
        "map": {
            "floor": floor,
            "things": [drawn[cell] | {"x": x, "y": y} for x, y, cell in cells if cell in drawn]
            + list(things),
        },
    }


def thing(kind, x, y, **more):
    return {"kind": kind, "x": x, "y": y, **more}


class Mapped(DescentGame):
    """Digits are heroes. A closet with the starting glyph is added out of the way, and holds the others."""

    def __init__(self, *rows, sheets=(), things=(), monsters=None, **options):
        super().__init__(*sheets, begin=False, **options)
        file = quest(*rows, *["#"] * 9, ".G.", "...", things=things, **monsters or {})
        self.do(LORD, "load_preparation", prepared=json.dumps(file))
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell.isdigit():
                    self.put(f"h{cell}", x, y)
        for seat in range(1, len(self.names)):
            self.do(seat, "ready")

    def put(self, figure, x, y):
        self.do(HOST, "put_figure", figure=figure, x=x, y=y)
        return self

    def at(self, figure="h1"):
        return next((piece.at.space for piece in self.view().map.pieces if piece.id == figure), None)

    def on(self, x, y):
        return next(piece.id for piece in self.view().map.pieces if piece.at.space == (x, y))

    def notes(self, seat, verb):
        return {choice.value: choice.note for choice in self.offer(seat, verb).fields[0].choices}

    def reach(self, seat=BO):
        return self.notes(seat, "move")

    def spaces(self, seat, verb):
        return {Stand.read(value).space for value in self.choices(seat, verb)}

    def go(self, to, seat=BO):
        self.do(seat, "move", to=to)
        return self

    def aim_at(self, target, seat=BO, verb="attack"):
        self.do(seat, verb, target=target)
        return self

    def marks(self, kind):
        return {mark.at for mark in self.view().map.terrain.marks if mark.kind == kind}
