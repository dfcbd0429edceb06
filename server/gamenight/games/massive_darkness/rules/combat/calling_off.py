"""Attacks that end without being applied. The log names each."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.combat.attack import Attack
from gamenight.games.massive_darkness.state import Enemy, Hero, State


def call_off(state: State, play: Play, attacks: list[Attack]) -> None:
    for attack in attacks:
        state.quest.attacks.remove(attack)
        if (attacker := state.fighter(attack.attacker)) and (target := state.fighter(attack.target)):
            play.log(
                _(
                    "The attack of {attacker} on {target} is called off",
                    attacker=attacker.name,
                    target=target.name,
                )
            )


def call_off_all(state: State, play: Play) -> None:
    call_off(state, play, list(state.quest.attacks))


def call_off_around(state: State, play: Play, figure: Hero | Enemy) -> None:
    """Those that it makes or suffers."""
    call_off(
        state,
        play,
        [attack for attack in state.quest.attacks if figure.id in (attack.attacker, attack.target)],
    )
