"""What a chest pays. Every hero gets all of it, even in town."""

from gamenight.engine import Play, counted, that_hold, within
from gamenight.games.descent.rules.components.figures import MOST_COINS
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.rules.quests.quest import Chest, Loot
from gamenight.games.descent.state import State


def in_words(loot: Loot) -> str:
    parts = {
        f"{loot.coins} coins": loot.coins,
        counted(loot.treasures, f"{loot.grade} treasure"): loot.treasures,
        f"{loot.conquest} conquest": loot.conquest,
        counted(loot.curses, "curse"): loot.curses,
    }
    return ", ".join(that_hold(parts)) or "nothing"


def pay_everyone(state: State, coins: int) -> None:
    for hero in state.heroes:
        hero.coins = within(hero.coins + coins, MOST_COINS)


def share(state: State, play: Play, chest: Chest) -> None:
    loot = chest.loot
    assert loot is not None
    state.chests.remove(chest)
    state.grades_found = sorted({*state.grades_found, loot.grade})
    pay_everyone(state, loot.coins)
    for hero in state.heroes:
        hero.treasures_due += [loot.grade] * loot.treasures
    play.log(
        f"Every hero takes {in_words(loot.model_copy(update={'conquest': 0, 'curses': 0}))} from the chest"
    )
    if loot.conquest:
        conquest.change(state, play, loot.conquest, "a chest")


def within_reach(state: State) -> list[Chest]:
    """Opened, and not alive."""
    alive = {monster.chest for monster in state.monsters}
    return [chest for chest in state.chests if chest.opened and chest.loot and chest.id not in alive]
