"""What is read aloud as each area is revealed, and the Overlord's note on it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from gamenight.games.descent.generator.named import Champion
from gamenight.games.descent.generator.rooms import Role, Room
from gamenight.games.descent.generator.words import goals, notes, sights
from gamenight.games.descent.generator.words.parts import Tale
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.quests.quest import Area, Goal

_MOST_NOTES = 2


def objective(tale: Tale, goal: Goal, rooms: Sequence[Room]) -> str:
    def counted(kind: ThingKind) -> int:
        return sum(len(room.has(kind)) for room in rooms)

    match goal:
        case Goal.FOE:
            return tale.objective
        case Goal.NAMED:
            return goals.KILL_NAMED[sum(bool(thing.name) for room in rooms for thing in room.things)]
        case Goal.RELIC:
            return goals.FETCH_RELIC
        case Goal.GLYPHS:
            return goals.ACTIVATE_GLYPHS[counted(ThingKind.GLYPH) - 1]
        case Goal.CHESTS:
            return goals.EMPTY_CHESTS[counted(ThingKind.CHEST)]


class AreaWriter:
    """It does not repeat a line in one quest while it has another."""

    def __init__(self, tale: Tale, goal: Goal, pack: DescentPack, luck: Random) -> None:
        self.tale, self.goal, self.pack, self.luck = tale, goal, pack, luck
        self.said: set[str] = set()

    def _one_of(self, lines: Sequence[str]) -> str:
        line = self.luck.choice([line for line in lines if line not in self.said] or lines)
        self.said.add(line)
        return line

    def _dwellers(self, room: Room, champion: Champion | None) -> Iterator[str]:
        if champion:
            yield champion.named.story if champion.card == champion.named.card else self._one_of(sights.NAMED)
        elif types := [self.pack.monster_types.of(each.card) for each in room.has(ThingKind.MONSTER)]:
            lines = sights.MONSTERS.get(types[0], sights.ANY_MONSTER)
            yield self._one_of(lines.several if types.count(types[0]) > 1 else lines.one)
        else:
            yield self._one_of(sights.NOBODY)

    def _what_matters(self, room: Room) -> Sequence[str]:
        """The lines for the one thing that heroes should hear about."""
        chests = room.has(ThingKind.CHEST)
        ranked = (
            (room.has(ThingKind.RELIC), sights.RELIC),
            (room.key, sights.KEY.get(room.key or "", ())),
            (self.goal is Goal.GLYPHS and room.has(ThingKind.GLYPH), sights.GLYPH),
            (room.rune, sights.RUNE_DOOR.get(room.rune or "", ())),
            (chests, sights.CHEST[chests[0].loot.grade] if chests else ()),
            (room.has(ThingKind.STAIRS), sights.STAIRS),
            (room.has(ThingKind.GLYPH), sights.GLYPH),
            (room.has(ThingKind.COINS), sights.COINS),
        )
        return next((lines for is_here, lines in ranked if is_here), ())

    def _story(self, room: Room, champion: Champion | None) -> Iterator[str]:
        if room.role is Role.START:
            yield from (self.tale.hook, self._one_of(goals.REASONS[self.goal]), room.place.story)
            return
        yield room.place.story
        yield from self._dwellers(room, champion)
        if lines := self._what_matters(room):
            yield self._one_of(lines)

    def _notes(self, room: Room) -> Iterator[str]:
        if room.role is Role.START:
            yield notes.PLAN[self.goal]
        if room.role is Role.LAIR:
            yield notes.LAIR[self.goal]
        elif any(thing.name for thing in room.things):
            yield notes.LIEUTENANT
        if room.role is Role.VAULT:
            yield notes.NEEDED_VAULT if self.goal is Goal.CHESTS else notes.VAULT
        if room.key:
            yield notes.KEY[room.key]
        if room.rune:
            yield notes.RUNE_DOOR[room.rune]
        if room.role is not Role.VAULT and room.has(ThingKind.STAIRS):
            yield notes.STAIRS
        if room.role is Role.ROOM:
            terrain = list(room.shape.terrain.values())
            yield notes.TERRAIN[max(terrain, key=terrain.count)] if terrain else notes.CORNERS

    def area(self, room: Room, champion: Champion | None) -> Area:
        return Area(
            name=room.place.name,
            story="\n".join(self._story(room, champion)),
            note="\n".join(islice(self._notes(room), _MOST_NOTES)),
        )
