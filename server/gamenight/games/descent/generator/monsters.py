"""Which monsters wait in each room, and where they stand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from gamenight.games.descent.generator import difficulty
from gamenight.games.descent.generator.named import Champion
from gamenight.games.descent.generator.rooms import NoRoom, Role, Room
from gamenight.games.descent.generator.shapes import with_border
from gamenight.games.descent.generator.strength import Strengths
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import SIZES, Space, Stand, ThingKind, apart
from gamenight.games.descent.rules.map.plan import stand_of
from gamenight.games.descent.rules.overlord.monsters import FIGURES
from gamenight.games.descent.rules.quests.quest import Goal

_FOR_SPAWNING = {False: 6, True: 4}
"""Normal and master figures that stay in the box even if every area is revealed and nothing is killed."""
_TRIES = 24
_TYPES = 6
_STRONGEST_OUTSIDE_THE_THEME = 0.45
"""As a share of the foe's strength."""
_MOST_IN_A_ROOM = 5
_FLOOR_FOR_EACH = 5
"""For each space under a monster. Any less, and large ones fill a room like furniture."""
_PRIZES = (ThingKind.RELIC, ThingKind.KEY, ThingKind.CHEST, ThingKind.GLYPH)


def types_for(wanted: Sequence[str], foe: float, strengths: Strengths, luck: Random) -> list[str]:
    """The theme's normal monsters that the box has, and others that would not outshine the foe."""
    normals = sorted(id for id, card in strengths.pack.monsters.items() if not card.master)
    own = [id for id in wanted if id in normals]
    others = [id for id in normals if id not in own]
    others = luck.sample(others, min(len(others), _TRIES))
    others.sort(key=lambda id: strengths.of(id) > _STRONGEST_OUTSIDE_THE_THEME * foe)
    return own + others[: _TYPES - len(own)]


def _stands(room: Room, card: str, pack: DescentPack) -> Iterator[Stand]:
    """Only those from which it can walk to the doors."""
    free = set(room.free).difference(*(stand_of(other, pack).spaces for other in room.has(ThingKind.MONSTER)))
    w, h = SIZES[pack.monsters[card].spaces]
    for x, y in sorted(free if h == 1 else room.shape.squares):
        for size in sorted({(w, h), (h, w)}):
            if (at := Stand(x, y, *size)).spaces <= free:
                yield at


class _Population:
    """The monsters of one quest, as they are placed."""

    def __init__(self, types: Sequence[str], strengths: Strengths, luck: Random) -> None:
        self.types, self.strengths, self.pack, self.luck = types, strengths, strengths.pack, luck
        self.left = {master: FIGURES[master] - _FOR_SPAWNING[master] for master in FIGURES}
        self.seen = Counter({id: place // 2 for place, id in enumerate(types)})
        """Those seen least are chosen, and at first those early in the list."""

    def place(self, room: Room, card: str, guarding: Space | None = None, **more: object) -> bool:
        """Fighters stand a charge away from the way in, and those who shoot stand further back."""
        monster, steps = self.pack.monsters[card], room.steps_from(room.ways_in)
        wanted = self.luck.uniform(2, 4)
        if monster.attack is not Trait.MELEE:
            wanted += 1.5
        others = with_border(
            s for other in room.has(ThingKind.MONSTER) for s in stand_of(other, self.pack).spaces
        )

        def badness(at: Stand) -> float:
            near = min(steps[space] for space in at.spaces)
            off = 2 * min(apart(guarding, s) for s in at.spaces) if guarding else abs(near - wanted)
            if near < 2:
                off += 6
            if not others.isdisjoint(at.spaces):
                off += 2
            return off + 2 * self.luck.random()

        if (at := min(_stands(room, card, self.pack), key=badness, default=None)) is None:
            return False
        room.put(ThingKind.MONSTER, at.space, card=card, turned=at.h > at.w, **more)
        self.left[monster.master] -= 1
        self.seen[self.pack.monster_types.of(card)] += 1
        return True

    def place_named(self, room: Room, champion: Champion, is_final: bool) -> None:
        """Between the heroes and what they came for."""
        steps = room.steps_from(room.ways_in)
        prizes = [thing.at for kind in _PRIZES for thing in room.has(kind)]
        prize = prizes[0] if prizes else max(room.clear, key=lambda s: steps[s] - room.walls_round(s))
        nearer = [space for space in room.clear if apart(space, prize) <= 2]
        post = min(nearer, key=lambda space: steps[space] + apart(space, prize) / 2 + room.walls_round(space))
        name = {"foe" if is_final else "name": champion.named.name}
        if not self.place(room, champion.card, post, extras=champion.extras, **name):
            raise NoRoom

    def _any_group(self, types: Sequence[str], most: int) -> list[str]:
        """Of one or two types, with the masters first."""
        luck, masters = self.luck, self.pack.monster_types.masters
        first, second = luck.choice(types), luck.choice(types)
        count = luck.randint(1, most)
        firsts, leaders = luck.randint(1, count), luck.choice((0, 0, 1, 1, 1, 2, 3))
        normals = [first] * firsts + [second] * (count - firsts)
        group = [masters.get(card, card) if n < leaders else card for n, card in enumerate(normals)]
        return sorted(group, key=lambda card: -self.pack.monsters[card].spaces)

    def _badness(self, group: list[str], strength: float, figures: int, spaces: float) -> float:
        cards = [self.pack.monsters[card] for card in group]
        masters = sum(card.master for card in cards)
        if masters > self.left[True] or len(cards) - masters > self.left[False]:
            return float("inf")
        stale = sum(self.seen[self.pack.monster_types.of(card)] for card in group) / len(group)
        return (
            4 * abs(sum(map(self.strengths.of, group)) - strength) / max(strength, 1)
            + 0.35 * abs(len(group) - figures)
            + 5 * stale / max(1, self.seen.total())
            + 0.3 * max(0, masters - 1)
            + 0.4 * max(0, sum(card.spaces for card in cards) - spaces)
        )

    def fill(self, room: Room, strength: float, rooms_left: int) -> float:
        """Returns the strength that it placed. Only small monsters can leave a vault by its stairs."""
        types = self.types
        if room.role is Role.VAULT:
            masters = self.pack.monster_types.masters
            sizes = {
                id: {self.pack.monsters[each].spaces for each in (id, masters.get(id, id))} for id in types
            }
            types = [id for id in types if sizes[id] == {1}]
        most = min(_MOST_IN_A_ROOM, sum(self.left.values()) // rooms_left)
        if not types or most < 1:
            return 0
        figures = min(round(strength), self.strengths.heroes + 1, 4) - len(room.has(ThingKind.MONSTER)) // 2
        taken = sum(self.pack.monsters[named.card].spaces for named in room.has(ThingKind.MONSTER))
        spaces = len(room.clear) / _FLOOR_FOR_EACH - taken
        groups = [self._any_group(types, most) for _ in range(_TRIES)]
        badness, group = min((self._badness(group, strength, figures, spaces), group) for group in groups)
        if badness == float("inf") or strength < sum(map(self.strengths.of, group)) / 2:
            return 0
        return sum(self.strengths.of(card) for card in group if self.place(room, card))


def _share(room: Room) -> float:
    own = {Role.LAIR: difficulty.ESCORT, Role.VAULT: difficulty.VAULT}.get(room.role, 1)
    return own * (1 + difficulty.PER_RUNE_DOOR * room.wing)


def populate(
    rooms: Sequence[Room],
    champions: Mapping[Room, Champion],
    types: Sequence[str],
    goal: Goal,
    strength: float,
    strengths: Strengths,
    luck: Random,
) -> None:
    """`strength` is that of all of them, named or not. What one room has too much, the next has less."""
    population = _Population(types, strengths, luck)
    _start, *held, lair = rooms
    for room, champion in champions.items():
        population.place_named(room, champion, is_final=room is lair and goal is Goal.FOE)
        strength -= champion.strength
    waiting = {room: _share(room) * (0.5 if room in champions else 1) for room in held} | {lair: _share(lair)}
    for room in (*held, lair):
        own = strength * waiting[room] / sum(waiting.values())
        strength -= population.fill(room, own, len(waiting))
        del waiting[room]
