"""A quest's token on an enemy, which the players move if the app has given it to the wrong one."""

from typing import Literal

from gamenight.engine import Offer, Play, ShownText, _
from gamenight.games.massive_darkness.rules.quests.progress import ScorpionKingProgress
from gamenight.games.massive_darkness.state import Enemy, EnemyCommand, State

Trait = Literal["poisonous", "soul"]
"""The field of `Enemy` that stands for the token."""


class SwitchToken(EnemyCommand):
    verb = "switch_token"
    trait: Trait
    token: ShownText

    def apply(self, state: State, play: Play) -> None:
        enemy, player, progress = self.target(state), play.names[play.seat], state.quest.progress
        had_it = getattr(enemy, self.trait)
        setattr(enemy, self.trait, not had_it)
        if had_it:
            play.log(
                _("{player} takes {token} from {enemy}", player=player, token=self.token, enemy=enemy.name)
            )
            return
        if isinstance(progress, ScorpionKingProgress) and progress.mob_due:
            progress.mob_due, state.quest.instruction = False, ""
        play.log(_("{player} gives {token} to {enemy}", player=player, token=self.token, enemy=enemy.name))


def token_offer(enemy: Enemy, trait: Trait, token: str) -> Offer:
    if getattr(enemy, trait):
        label = _("Take {token} from {enemy}", token=token, enemy=enemy.name)
    else:
        label = _("Give {token} to {enemy}", token=token, enemy=enemy.name)
    return Offer(SwitchToken, label, (), str(enemy.id), {"enemy": enemy.id, "trait": trait, "token": token})
