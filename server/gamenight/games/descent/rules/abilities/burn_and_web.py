"""Burn and Web, as a hero's turn or a monster's activation starts."""

from collections.abc import Sequence

from gamenight.engine import Play, counted
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.state import State

MOST_DICE = 12


def shake_off(play: Play, figure: Hero | Monster) -> None:
    play.then(
        *(ShakeOff(roller=figure.id, token=token) for token in (Token.BURN, Token.WEB) if figure.count(token))
    )


class ShakeOff(DiceRoll):
    """One power die for each token, and each surge clears one."""

    interrupts = True
    token: Token

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] * min(roller.count(self.token), MOST_DICE)

    def purpose(self, state: State) -> str:
        return f"against {self.token.capitalize()}"

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        roller.add(self.token, -faces.total(shown).surges)
        left, name = roller.count(self.token), state.name(roller)
        if not left:
            play.log(f"{name} is free of {self.token.capitalize()}")
        elif self.token is Token.BURN:
            play.log(f"{name} burns for {counted(left, 'wound')}, ignoring armor")
            play.then(wounds.Blow(target=roller.id, wounds=left))
        else:
            play.log(f"{name} is still webbed, and can spend no movement")
            if turn := state.turn_of(roller):
                turn.webbed = True
            elif state.activation and state.activation.monster == roller.id:
                state.activation.speed = 0
