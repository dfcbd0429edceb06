"""A box in a folder of its own, and its sheets as rows of text."""

import csv
import io

from gamenight.boxes import sheets
from gamenight.boxes.box import Box
from gamenight.boxes.sheets import take_sheet
from gamenight.games import GAMES

DUNGEON = GAMES["darkest-dungeon"]
EVERY_KIND = [(game, kind) for game in GAMES.values() if game.pack_type for kind in game.pack_type.kinds()]


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode(), newline="")))


def as_text(rows, separator=",", ending="\r\n"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=ending).writerows(rows)
    return file.getvalue()


class Sheet:
    def __init__(self, folder, kind="monsters", game=DUNGEON):
        self.box, self.game, self.kind = Box(folder), game, kind

    @property
    def pack(self):
        pack, faults = self.box.open(self.game)
        assert faults == []
        return pack

    def download(self, xlsx=False):
        return sheets.download(self.box.contents(self.game), self.kind, xlsx)

    def rows(self, *new):
        """As downloaded, and then these, each given by column."""
        header, *rows = rows_of(self.download())
        return [header, *rows, *([str(row.get(name, "")) for name in header] for row in new)]

    def upload(self, data, preview=False, keep=False, encoding=""):
        data = (
            data if isinstance(data, bytes) else (data if isinstance(data, str) else as_text(data)).encode()
        )
        return take_sheet(self.box, self.game, self.kind, data, preview=preview, keep=keep, encoding=encoding)
