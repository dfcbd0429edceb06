"""What the three Darkbringer quests have in common."""

from gamenight.engine import Command, Kind, Offer, Play
from gamenight.games.massive_darkness.rules.combat.wounds import EnemyCommand
from gamenight.games.massive_darkness.rules.quests.quest_state import Desert, Judgement
from gamenight.games.massive_darkness.state import Enemy, State


def pull_list(state: State, tiles: str, tokens: str) -> list[str]:
    loot = (len(state.heroes) + 1) // 2
    return [
        f"Tiles, with their box's letter: {tiles}.",
        f"{tokens}.",
        "Up to 2 Portals and 1 Roaming Monster Portal; 1 Regular and 2 Greater Chests; 1 Forge; "
        f"2 Bridges. {loot} Loot for each place marked.",
        "Shuffle this box's 6 Roaming Monsters and 2 Mobs into their decks.",
    ]


class SwitchToken(EnemyCommand):
    verb = "switch_token"
    trait: str
    token: str

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        setattr(enemy, self.trait, has := not getattr(enemy, self.trait))
        if has and isinstance(tale := state.quest.tale, Desert) and tale.mob_due:
            tale.mob_due, state.quest.instruction = False, ""
        name = play.names[play.seat]
        play.log(
            f"{name} gives {self.token} to {enemy.name}"
            if has
            else f"{name} takes {self.token} from {enemy.name}"
        )


def token_offer(enemy: Enemy, trait: str, token: str) -> Offer:
    """For when the app has given a quest's token to the wrong enemy."""
    label = f"Take {token} from {enemy.name}" if getattr(enemy, trait) else f"Give {token} to {enemy.name}"
    return Offer(SwitchToken, label, (), str(enemy.id), {"enemy": enemy.id, "trait": trait, "token": token})


class OpenLockedDoor(Command[State]):
    verb = "open_locked_door"
    kind = Kind.TRACK
    reminder: str

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(state.quest.tale, Desert | Judgement)
        state.quest.tale.door_open = True
        state.quest.instruction = f"{self.reminder}The fight starts only when a hero steps in."
        play.log(f"The Locked Door is opened. {state.quest.instruction}")
