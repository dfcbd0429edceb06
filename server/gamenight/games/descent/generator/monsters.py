"""Which monsters wait in each room, and where they stand."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from gamenight.games.descent.generator import difficulty
from gamenight.games.descent.generator.named import Champion
from gamenight.games.descent.generator.rooms import NoRoom, Role, Room
from gamenight.games.descent.generator.strength import Scales
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.map.grid import SIZES, Space, Stand, ThingKind, apart
from gamenight.games.descent.rules.map.plan import stand_of
from gamenight.games.descent.rules.overlord.monsters import FIGURES
from gamenight.games.descent.rules.quests.quest import Goal

_FOR_SPAWNING = {False: 6, True: 4}
"""Normal and master figures that stay in the box even if every area is revealed and nothing is killed."""
_TRIES = 30
_FEWEST_TYPES = 4
_MOST_IN_A_ROOM, _MOST_LARGE = 5, 2
_PRIZES = (ThingKind.RELIC, ThingKind.KEY, ThingKind.CHEST, ThingKind.GLYPH)


def types_for(wanted: Sequence[str], pack: DescentPack, luck: Random) -> list[str]:
    """The theme's normal monsters that the box has, and at least one other for a surprise."""
    normals = sorted(id for id, card in pack.monsters.items() if not card.master)
    own = [id for id in wanted if id in normals]
    others = [id for id in normals if id not in own]
    return own + luck.sample(others, min(len(others), max(1, _FEWEST_TYPES - len(own))))


def _stands(room: Room, card: str, pack: DescentPack) -> Iterator[Stand]:
    """Only those from which it can walk to the doors."""
    free = set(room.free).difference(*(stand_of(other, pack).spaces for other in room.has(ThingKind.MONSTER)))
    w, h = SIZES[pack.monsters[card].spaces]
    for x, y in sorted(free):
        for at in dict.fromkeys((Stand(x, y, w, h), Stand(x, y, h, w))):
            if at.spaces <= free and (h == 1 or at.space in room.shape.squares):
                yield at


class _Host:
    """The monsters of one quest, as they are placed."""

    def __init__(self, types: Sequence[str], scales: Scales, luck: Random) -> None:
        self.types, self.scales, self.pack, self.luck = types, scales, scales.pack, luck
        self.left = {master: FIGURES[master] - _FOR_SPAWNING[master] for master in FIGURES}
        self.seen = Counter[str]()

    def place(self, room: Room, card: str, guarding: Space | None = None, **more: object) -> bool:
        """Fighters stand a charge away from the way in, and those who shoot stand further back."""
        monster, steps = self.pack.monsters[card], room.steps_from(room.ways_in)
        wanted = 3 if monster.attack is Trait.MELEE else 4.5
        others = [other.at for other in room.has(ThingKind.MONSTER)]

        def badness(at: Stand) -> float:
            near = min(steps[space] for space in at.spaces)
            off = 2 * min(apart(guarding, s) for s in at.spaces) if guarding else abs(near - wanted)
            huddled = sum(apart(at.space, other) <= 1 for other in others)
            return off + 6 * (near < 2) + 1.5 * huddled + 2 * self.luck.random()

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

    def _misfit(self, group: list[str], strength: float, figures: int) -> float:
        cards = [self.pack.monsters[card] for card in group]
        masters = sum(card.master for card in cards)
        if masters > self.left[True] or len(cards) - masters > self.left[False]:
            return float("inf")
        stale = sum(self.seen[self.pack.monster_types.of(card)] for card in group) / len(group)
        return (
            4 * abs(sum(map(self.scales.of, group)) - strength) / max(strength, 1)
            + 0.25 * abs(len(group) - figures)
            + 1.5 * stale / (1 + self.seen.total() / 4)
            + 0.3 * max(0, masters - 1)
            + 5 * max(0, sum(card.spaces > 2 for card in cards) - _MOST_LARGE)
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
        figures = min(round(strength), self.scales.heroes + 1, 4) - len(room.has(ThingKind.MONSTER)) // 2
        groups = [self._any_group(types, most) for _ in range(_TRIES)]
        misfit, group = min((self._misfit(group, strength, figures), group) for group in groups)
        if misfit == float("inf") or (
            room.has(ThingKind.MONSTER) and strength < self.scales.of(group[0]) / 2
        ):
            return 0
        return sum(self.scales.of(card) for card in group if self.place(room, card))


def _share(room: Room) -> float:
    own = {Role.LAIR: difficulty.ESCORT, Role.VAULT: difficulty.VAULT}.get(room.role, 1)
    return own * (1 + difficulty.PER_RUNE_DOOR * room.wing)


def populate(
    rooms: Sequence[Room],
    champions: Mapping[Room, Champion],
    types: Sequence[str],
    goal: Goal,
    strength: float,
    scales: Scales,
    luck: Random,
) -> None:
    """`strength` is that of all of them, named or not. What one room has too much, the next has less."""
    host, (_start, *held, lair) = _Host(types, scales, luck), rooms
    for room, champion in champions.items():
        host.place_named(room, champion, is_final=room is lair and goal is Goal.FOE)
        strength -= champion.strength
    waiting = {room: _share(room) * (0.5 if room in champions else 1) for room in held} | {lair: _share(lair)}
    for room in (*held, lair):
        own = strength * waiting[room] / sum(waiting.values())
        strength -= host.fill(room, own, len(waiting))
        del waiting[room]
