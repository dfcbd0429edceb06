"""Quest E, which ends in the fight with the Demon Dragon."""

from collections.abc import Iterator

from gamenight.engine import Offer, _
from gamenight.games.massive_darkness.options import QuestId
from gamenight.games.massive_darkness.rules.quests import boss_fight
from gamenight.games.massive_darkness.rules.quests.quest_rules import QuestRules
from gamenight.games.massive_darkness.state import State


class DemonDragon(QuestRules):
    quest = QuestId.E
    boss_name = _("The Demon Dragon")

    def boss(self, state: State) -> str:
        return "dragon-campaign" if state.options.campaign else "dragon-one-shot"

    def offers(self, state: State, seat: int) -> Iterator[Offer]:
        if state.quest.fight is None:
            how = _("Set the fight up as the quest's booklet says.")
            yield boss_fight.offer(state, _("Face the Demon Dragon"), how)
