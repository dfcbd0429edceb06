"""What Earthquake, Fire Breath and Dragon Leap have in common."""

from collections.abc import Iterable

from gamenight.engine import CardShown, Play, _
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.nightmare.lair import DragonAttack
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.state import Hero, State


def caught_in(state: State, zones: Iterable[Zone]) -> list[Hero]:
    return [state.hero(in_lair.hero) for in_lair in state.lair.heroes_in(*zones)]


def announce(state: State, play: Play, attack: DragonAttack, caught: list[Hero], effect: str) -> None:
    """Once the Dragon has moved."""
    state.lair.last_result = attack
    line = _(
        "{attack}: {effect}. The Dragon goes {direction}",
        attack=attack.label,
        effect=effect if caught else _("nobody is caught"),
        direction=state.lair.dragon_edge.direction,
    )
    play.log(
        line,
        event=CardShown(title=attack.label, icon=attack.icon),
        highlight=highlights.dragon_attack(attack, caught),
    )
