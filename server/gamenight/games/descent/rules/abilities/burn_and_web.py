"""Burn and Web, as a hero's turn or a monster's activation starts.

The figure rolls one power die for each token, and each surge clears one. Each Burn token that is left deals a
wound, ignoring armor. Any Web token that is left forbids spending movement points.
"""

from collections.abc import Sequence

from gamenight.engine import Play, _, ngettext
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.state import State

MOST_DICE = 12


def shake_off(play: Play, figure: Hero | Monster) -> None:
    for token in (Token.BURN, Token.WEB):
        if figure.count(token):
            play.then(ShakeOff(roller=figure.id, token=token))


class ShakeOff(DiceRoll):
    interrupts = True
    topic = "roll_lingering"
    token: Token

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [POWER] * min(roller.count(self.token), MOST_DICE)

    def task(self, state: State) -> str:
        return _("roll against {effect}", effect=self.token.label)

    def log_line(self, state: State, roller: str, result: str) -> str:
        return _(
            "{figure} rolls against {effect}: {result}", figure=roller, effect=self.token.label, result=result
        )

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        roller.add(self.token, -faces.total(shown).surges)
        left, name = roller.count(self.token), state.name(roller)
        if not left:
            play.log(_("{figure} is free of {effect}", figure=name, effect=self.token.label))
        elif self.token is Token.BURN:
            play.log(
                ngettext(
                    "{figure} burns for {count} wound, ignoring armor",
                    "{figure} burns for {count} wounds, ignoring armor",
                    left,
                    figure=name,
                )
            )
            play.then(Blow(target=roller.id, wounds=left))
        else:
            play.log(_("{figure} is still webbed, and can spend no movement", figure=name))
            if turn := state.turn_of(roller):
                turn.webbed = True
            elif state.activation and state.activation.monster == roller.id:
                state.activation.speed = 0
