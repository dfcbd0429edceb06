"""Putting monsters on the board, changing their tokens by hand, and taking them off."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from gamenight.engine import (
    BY,
    HOST,
    Choice,
    Command,
    EntryKey,
    Field,
    Kind,
    Malformed,
    Offer,
    Play,
    _,
    joined,
    likeness,
    number,
    one,
    pgettext,
)
from gamenight.games.descent.pack import card_faces, catalogue
from gamenight.games.descent.pack.catalogue import Search
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.extras import Extras, with_extras
from gamenight.games.descent.rules.combat import death, wound_tokens, wounds
from gamenight.games.descent.rules.components.figures import Monster, Token
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.placing import Placing, Where
from gamenight.games.descent.state import State

FIGURES = {False: 39, True: 21}
"""Normal and master figures in the box. How they divide among the types is not known."""


def cards_for(pack: DescentPack, normal: str, normals: int, masters: int) -> list[str]:
    """The card of each figure in a group of one type, which is named by its normal monster."""
    master = pack.monster_types.masters.get(normal, "")
    if masters and not master:
        raise Malformed(
            "bad_value", _("{monster} has no master in this table's box.", monster=pack.monsters[normal].name)
        )
    return [normal] * normals + [master] * masters


def in_words(pack: DescentPack, cards: Sequence[str]) -> str:
    return joined(joined([pack.monsters[id].name, copies], " ×") for id, copies in Counter(cards).items())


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


def add(state: State, card: str, extras: Extras | None = None) -> Monster:
    id = f"m{state.next_id()}"
    wounds = with_extras(state.pack.monsters[card], extras).wounds(state.players_for_monsters)
    monster = Monster(id=id, card=card, number=free_number(state, card), wounds=wounds, extras=extras)
    state.monsters.append(monster)
    state.see(EntryKey("monsters", card))
    return monster


def announce(state: State, play: Play, added: Sequence[Monster]) -> None:
    play.log(_("Onto the board: {monsters}", monsters=joined(map(state.name, added))))


def place(
    state: State,
    play: Play,
    cards: Sequence[str],
    where: Where = Where.ANYWHERE,
    beside: tuple[Space, ...] = (),
) -> list[Monster]:
    """On a map, the Overlord is then asked where each one goes."""
    placed = [add(state, card) for card in cards if has_a_figure(state, card)]
    if state.dungeon:
        play.then(*(Placing(monster=monster.id, where=where, beside=beside) for monster in placed))
    if placed:
        announce(state, play, placed)
    if len(placed) < len(cards):
        play.log(_("The box has no figure left for {monsters} more", monsters=len(cards) - len(placed)))
    return placed


@lru_cache(maxsize=64)
def group_fields(pack: DescentPack, search: Search | None = None) -> tuple[Field, ...]:
    """A type of monster, and how many of each rank."""
    page = catalogue.normal_monsters(pack).listing(search or Search())
    types = (Choice(card.id, label, data=card_faces.photographed(card)) for label, card in page.entries)
    return (
        one("breed", _("Type"), sorted(types)),
        number("normals", pgettext("monster", "Normal"), 0, 12, 2),
        number("masters", pgettext("monster", "Master"), 0, 6, 0),
    )


class AdjustMonster(Command[State]):
    verb = "mark_monster"
    kind = Kind.TRACK
    target: str
    counter: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.target)
        if self.counter != "wounds":
            play.log(state.line_about(monster, monster.adjust(Token(self.counter), self.by)))
        elif self.by < 0:
            wounds.hurt(state, play, monster, -self.by, by=state.turn.hero if state.turn else None)
        else:
            wound_tokens.heal(state, play, monster, self.by)


class RemoveMonster(Command[State]):
    verb = "remove_monster"
    kind = Kind.TRACK
    target: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.target)
        if monster.foe:
            play.log(
                _(
                    "{foe} is taken off the board. That is no kill, so it wins nothing",
                    foe=state.name(monster),
                )
            )
        else:
            play.log(_("{monster} is taken off the board", monster=state.name(monster)))
        death.remove_monster(state, play, monster)


_COUNTERS = one(
    "counter", _("What"), [Choice("wounds", _("Wounds")), *(Choice(token, token.label) for token in Token)]
)


def standing(state: State) -> list[Choice]:
    """One that is down and rolling for Undying is no target."""
    return state.choices(monster for monster in state.monsters if monster.wounds)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if targets := standing(state):
        target = one("target", _("Monster"), targets)
        yield Offer(AdjustMonster, _("Change a monster's tokens"), [target, _COUNTERS, *BY])
        if seat in (HOST, state.overlord.seat):
            yield Offer(RemoveMonster, _("Take a monster off the board"), [target])
