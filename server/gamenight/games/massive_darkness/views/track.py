"""The Darkness, Draconic and Boss tracks as everyone sees them."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import Entry, joined
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Icons, Space
from gamenight.games.massive_darkness.rules.draconic.track_icons import icon_names
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.rules.rounds.boss_track import boss_spaces
from gamenight.games.massive_darkness.state import State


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
    """`to_nightmare` is how many spaces the marker moves before it, if it is still to come."""
    nightmare_space = None if to_nightmare is None else _space_ahead(pack, marker, to_nightmare)
    spaces = []
    for number in range(1, len(pack.spaces) + 1):
        top = pack.spaces[str(number)]
        icons = pack.icons[str(number)] if draconic else None
        is_nightmare = number == nightmare_space
        spaces.append(
            SpaceView(
                number=number,
                top=top,
                effect=darkness_track.EFFECTS[top.effect],
                icons=icons,
                icon_words=joined(icon_names(icons, is_nightmare)) if icons else "",
                marker=number == marker,
                nightmare=is_nightmare,
            )
        )
    return tuple(spaces)


def _space_ahead(pack: DarknessPack, space: int, moves: int) -> int:
    for _move in range(moves):
        space = darkness_track.after(pack, space)
    return space
