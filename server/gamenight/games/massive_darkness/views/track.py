"""The Darkness, Draconic and Boss tracks as everyone sees them."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import Entry
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Icons, Space
from gamenight.games.massive_darkness.rules.draconic.track_icons import icon_names
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.rules.rounds.boss_track import boss_spaces
from gamenight.games.massive_darkness.state import (
    State,
)


@dataclass(frozen=True, slots=True)
class FightView:
    boss: Entry
    spaces: tuple[str, ...]
    marker: int


@dataclass(frozen=True, slots=True)
class SpaceView:
    number: int
    top: Space
    effect: str
    icons: Icons | None
    icon_words: str
    marker: bool
    nightmare: bool


def fight_view(state: State) -> FightView:
    spaces = boss_spaces(state)
    return FightView(state.pack.bosses[state.fight.boss], tuple(spaces), min(state.fight.space, len(spaces)))


@lru_cache(maxsize=256)
def track_view(
    pack: DarknessPack, draconic: bool, marker: int, to_nightmare: int | None
) -> tuple[SpaceView, ...]:
    haunted = marker
    for _ in range(to_nightmare or 0):
        haunted = darkness_track.after(pack, haunted)
    spaces = []
    for number in range(1, len(pack.spaces) + 1):
        top, icons = pack.spaces[str(number)], pack.icons[str(number)] if draconic else None
        is_nightmare = to_nightmare is not None and number == haunted
        words = ", ".join(icon_names(icons, is_nightmare)) if icons else ""
        spaces.append(
            SpaceView(
                number, top, darkness_track.EFFECTS[top.effect], icons, words, number == marker, is_nightmare
            )
        )
    return tuple(spaces)
