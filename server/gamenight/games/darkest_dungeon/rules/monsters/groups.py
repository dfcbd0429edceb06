"""Putting monsters on the grid. Those of one card are told apart by letters."""

from string import ascii_uppercase

from gamenight.games.darkest_dungeon.rules.combat import stats
from gamenight.games.darkest_dungeon.state import Foe, State


def add_monster(state: State, key: str) -> Foe:
    foe = Foe(id=state.next_id(), card=key, hp=1)
    foe.hp = stats.max_hp(state, foe)
    state.foes.append(foe)
    alike = [each for each in state.foes if each.card == key]
    if len(alike) > 1:
        _give_letters(alike)
    return foe


def _give_letters(alike: list[Foe]) -> None:
    for foe in alike:
        if not foe.letter:
            taken = {each.letter for each in alike}
            foe.letter = next(letter for letter in ascii_uppercase if letter not in taken)
