"""Soul Shields: each is discarded in place of a Wound. By an option, the Souls that Charon carries are."""

from gamenight.engine import Play, ngettext
from gamenight.games.massive_darkness.state import State, dark_ride_progress


def absorb(state: State, play: Play, wounds: int) -> int:
    """Returns the Wounds that reach Charon."""
    progress = dark_ride_progress(state)
    if state.options.souls_shield:
        absorbed = min(wounds, progress.carried)
        progress.carried -= absorbed
    else:
        absorbed = min(wounds, progress.shields)
        progress.shields -= absorbed
    if absorbed:
        play.log(
            ngettext("Soul Shields absorb {count} Wound", "Soul Shields absorb {count} Wounds", absorbed)
        )
    return wounds - absorbed
