"""The tracks and dice in My box, which are edited space by space and face by face."""

from itertools import zip_longest
from typing import NamedTuple

from gamenight.engine import Choice, Entry, Field, _, one
from gamenight.games.massive_darkness.pack.darkbringer import JUDGEMENT, Boss
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Effect, Icons, Space
from gamenight.games.massive_darkness.pack.faces import describe
from gamenight.games.massive_darkness.views.regions.tracks import PLAIN_SPACE, TOP_EFFECTS

_TRACK_KINDS = ("icons", "spaces")
_LONGEST_BOSS_TRACK = 12

_EFFECTS = (
    Choice(Effect.NOTHING, "–"),
    *(Choice(effect, symbol.label) for effect, symbol in TOP_EFFECTS.items()),
)
_BOSS_SIGNS = (Choice("", "✕"), Choice(PLAIN_SPACE, "–"), Choice(JUDGEMENT, JUDGEMENT))


_CLAW_FACES = ((), ("claw",), ("claw", "claw"), ("scratch",), ("claw", "scratch"))


class SpaceForm(NamedTuple):
    number: int
    top: Space
    below: Icons

    @property
    def effect(self) -> Field:
        label = _("Space {space}, top effect", space=self.number)
        return one(f"spaces.{self.number}.effect", label, _EFFECTS, self.top.effect)

    def name_of(self, icon: str) -> str:
        return f"icons.{self.number}.{icon}"


class BoxForms:
    def track(self, kind: str, pack: DarknessPack) -> list[SpaceForm]:
        """Both halves of the track share one form. Other kinds have none."""
        if kind not in _TRACK_KINDS:
            return []
        numbers = range(1, len(pack.spaces) + 1)
        return [SpaceForm(number, pack.spaces[str(number)], pack.icons[str(number)]) for number in numbers]

    def boss_track(self, cell: str) -> list[Field]:
        """A blank for each space that a track may have, filled in from the cell. It also takes a digit."""
        spaces = cell.split(", ")[:_LONGEST_BOSS_TRACK]
        return [
            one("track", _("Boss track, space {space}", space=number), _BOSS_SIGNS, space)
            for number, space in zip_longest(range(1, _LONGEST_BOSS_TRACK + 1), spaces)
        ]

    def claw_die(self, cell: str) -> list[Field]:
        """A blank for each face, while a die has none. Once it has, they are typed, which allows any."""
        faces = [Choice("", "…"), *(Choice(str(describe(face)), describe(face)) for face in _CLAW_FACES)]
        return [] if cell else [one("faces", _("Face {number}", number=n), faces) for n in range(1, 7)]

    def pips(self, entry: Entry) -> list[str]:
        """What a Boss's card shows of its track."""
        if not isinstance(entry, Boss):
            return []
        return ["" if space == PLAIN_SPACE else space for space in entry.spaces]
