"""Soul Shields: each is discarded in place of a Wound. By an option, the Souls that Charon carries are."""

from gamenight.engine import Play, ngettext
from gamenight.games.massive_darkness.state import State, dark_ride_progress


def shields(state: State) -> int:
    progress = dark_ride_progress(state)
    return progress.carried if state.options.souls_shield else progress.shields


def absorb(state: State, play: Play, wounds: int) -> int:
    """Returns the Wounds that reach Charon."""
    progress, absorbed = dark_ride_progress(state), min(wounds, shields(state))
    if state.options.souls_shield:
        progress.carried -= absorbed
    else:
        progress.shields -= absorbed
    if absorbed:
        play.log(
            ngettext("Soul Shields absorb {count} Wound", "Soul Shields absorb {count} Wounds", absorbed)
        )
    return wounds - absorbed
