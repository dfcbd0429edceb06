"""The Torch starts at 10 and loses 1 with each card. Each point lost is 1 Stress for every character."""

from gamenight.engine import Play, _, joined, within
from gamenight.games.darkest_dungeon.pack.card_text import sentences_of
from gamenight.games.darkest_dungeon.pack.entries import Marker
from gamenight.games.darkest_dungeon.rules.exploration.stress import change_stress
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.state import BRIGHTEST, Phase, State


def marker(state: State) -> Marker | None:
    """The darkest one reached. Markers do not add up."""
    if state.phase is Phase.CAMP:
        return None
    reached = [each for each in state.pack.markers.values() if state.torch <= each.at]
    return min(reached, key=lambda each: (each.at, each.id), default=None)


def burn_down(state: State, play: Play) -> None:
    change_torch(state, play, -1, "", is_flip=True)


def change_torch(state: State, play: Play, by: int, source: str, *, is_flip: bool = False) -> None:
    """Only brightness that is really lost brings Stress, and relighting takes none back."""
    old, old_marker = state.torch, marker(state)
    state.torch = within(old + by, BRIGHTEST)
    if state.torch != old and not is_flip:
        said = _("The Torch goes from {old} to {new} ({source})", old=old, new=state.torch, source=source)
        log_beat(state, play, said, Mood.TORCH)
    sinking = big_moments.torch_sinks(old, state.torch) if state.torch < old else None
    if (reached := marker(state)) and reached is not old_marker:
        play.log(joined([reached.caveated(reached.name), *sentences_of(reached)], ". "), highlight=sinking)
        sinking = None

    lost = max(0, old - state.torch)
    if is_flip and state.options.dark_stress:
        lost = 1
    # Going out is a big moment even where the Torch card has no marker at 0.
    going_out = None if state.torch else sinking
    why = _("the Torch is at {torch}", torch=state.torch)
    change_stress(state, play, list(state.party), lost, why, going_out)
