"""Putting monsters on the board and taking them off."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from gamenight.engine import (
    BY,
    HOST,
    Choice,
    Command,
    Field,
    Kind,
    Malformed,
    Offer,
    Play,
    likeness,
    moved,
    number,
    one,
)
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.catalogue import Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Monster, Token
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.placing import Placing, Where
from gamenight.games.descent.state import State

FIGURES = {False: 39, True: 21}
"""Normal and master figures in the box. How they divide among the types is not known."""


def ranks(pack: DescentPack, breed: str, normals: int, masters: int) -> list[str]:
    master = pack.breeds.masters.get(breed, "")
    if masters and not master:
        raise Malformed("bad_value", f"{pack.monsters[breed].name} has no master in this table's box.")
    return [breed] * normals + [master] * masters


def in_words(pack: DescentPack, cards: Sequence[str]) -> str:
    return ", ".join(f"{pack.monsters[id].name} ×{copies}" for id, copies in Counter(cards).items())


def free_number(state: State, card: str) -> int:
    """Types whose names look alike share one series."""
    like = likeness(state.pack.monsters[card].name)
    alike = {id for id in {m.card for m in state.monsters} if likeness(state.pack.monsters[id].name) == like}
    taken = {monster.number for monster in state.monsters if monster.card in alike}
    return next(number for number in count(1) if number not in taken)


def figures_left(state: State, master: bool) -> bool:
    return sum(state.card(other).master == master for other in state.monsters) < FIGURES[master]


def has_a_figure(state: State, card: str) -> bool:
    return figures_left(state, state.pack.monsters[card].master)


def enlist(state: State, card: str) -> Monster:
    life = state.pack.monsters[card].wounds(state.players)
    state.monsters.append(
        Monster(id=f"m{state.next_id()}", card=card, number=free_number(state, card), wounds=life)
    )
    state.see(f"monsters.{card}")
    return state.monsters[-1]


def place(
    state: State,
    play: Play,
    cards: Sequence[str],
    where: Where = Where.ANYWHERE,
    beside: tuple[Space, ...] = (),
) -> list[Monster]:
    """On a map, the Overlord is then asked where each one goes."""
    placed = [enlist(state, card) for card in cards if has_a_figure(state, card)]
    if state.dungeon:
        play.then(*(Placing(monster=monster.id, where=where, beside=beside) for monster in placed))
    if placed:
        play.log(f"Onto the board: {', '.join(map(state.name, placed))}")
    if len(placed) < len(cards):
        play.log(f"The box has no figure left for {len(cards) - len(placed)} more")
    return placed


@lru_cache(maxsize=64)
def troop_fields(pack: DescentPack, search: Search | None = None) -> tuple[Field, ...]:
    breeds = [
        Choice(card.id, label) for label, card in catalogue.breeds(pack).listing(search or Search()).entries
    ]
    return (
        one("breed", "Type", sorted(breeds)),
        number("normals", "Normal", 0, 12, 2),
        number("masters", "Master", 0, 6, 0),
    )


class Mark(Command[State]):
    verb = "mark_monster"
    kind = Kind.TRACK
    target: str
    counter: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.target)
        if self.counter != "wounds":
            old = monster.count(token := Token(self.counter))
            monster.add(token, self.by)
            play.log(f"{state.name(monster)}: {moved(token, old, monster.count(token))}")
        elif self.by < 0:
            wounds.hurt(state, play, monster, -self.by, by=state.turn.hero if state.turn else None)
        else:
            wounds.heal(state, play, monster, self.by)


class Lift(Command[State]):
    verb = "remove_monster"
    kind = Kind.TRACK
    target: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.target)
        play.log(
            f"{state.name(monster)} is taken off the board"
            + ". That is no kill, so it wins nothing" * bool(monster.foe)
        )
        wounds.lift(state, play, monster)


_COUNTERS = one("counter", "What", [Choice(what, what.capitalize()) for what in ("wounds", *Token)])


def standing(state: State) -> list[Choice]:
    """One that is down and rolling for Undying is no target."""
    return [Choice(monster.id, state.name(monster)) for monster in state.monsters if monster.wounds]


def offers(state: State, seat: int) -> Iterator[Offer]:
    if targets := standing(state):
        target = one("target", "Monster", targets)
        yield Offer(Mark, "Change a monster's tokens", [target, _COUNTERS, *BY])
        if seat in (HOST, state.overlord.seat):
            yield Offer(Lift, "Take a monster off the board", [target])
