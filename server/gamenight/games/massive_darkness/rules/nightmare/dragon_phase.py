"""The Dragon Phase: the claws on 2 dice choose the Dragon's attack, and then a stone is destroyed."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.rules.combat.claw_rolls import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.nightmare.dragon_leap import dragon_leap
from gamenight.games.massive_darkness.rules.nightmare.earthquake import earthquake
from gamenight.games.massive_darkness.rules.nightmare.fire_breath import fire_breath
from gamenight.games.massive_darkness.rules.nightmare.stone_destruction import Destruction
from gamenight.games.massive_darkness.state import State


class DragonPhase(ClawRoll):
    def handful(self, state: State) -> Handful | None:
        if not state.lair.on_tile:
            return None
        task = _("roll the Dragon's 2 dice")
        return Handful(
            state.everyone, _("The Dragon"), task, "dragon", dice=2, stream="dragon", topic="dragon_roll"
        )

    def landed(self, claws: int, state: State, play: Play) -> None:
        if claws == 0:
            earthquake(state, play)
        elif claws == 1:
            fire_breath(state, play)
        else:
            dragon_leap(state, play)
        play.then(Destruction())
