"""Log lines that browsers act out, each with the two rows as they stand at that moment."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from gamenight.engine import Beat, Highlight, Play
from gamenight.games.darkest_dungeon.state import State, Unit


class Mood(StrEnum):
    """The stylesheet has a look for each."""

    CARD = "card"
    TORCH = "torch"
    HIT = "hit"
    MISS = "miss"
    HEAL = "heal"
    STATUS = "status"
    DREAD = "dread"
    CALM = "calm"
    DEATHS_DOOR = "door"
    DEATH = "death"


class ShownDie(NamedTuple):
    sides: int
    result: int


def log_beat(
    state: State,
    play: Play,
    text: str,
    mood: Mood,
    targets: Sequence[Unit] = (),
    badge: str = "",
    actor: int | None = None,
    dice: Sequence[ShownDie] = (),
    dying: Unit | None = None,
    highlight: Highlight | None = None,
) -> None:
    """`dying` is shown with no HP left."""
    party = tuple((hero.id, 0 if hero is dying else hero.hp, hero.stress) for hero in state.party)
    foes = tuple((foe.id, 0 if foe is dying else foe.hp) for foe in state.foes)
    ids = tuple(unit.id for unit in targets)
    beat = Beat(mood=mood, actor=actor, targets=ids, badge=badge, dice=tuple(dice), cast=(party, foes))
    play.log(text, event=beat, highlight=highlight)
