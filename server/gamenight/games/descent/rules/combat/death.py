"""A figure that loses its last wound token dies.

A hero wakes in town, healed, and the party loses that hero's conquest value. Under the summary the hero loses
all that is not in the pack, and under the rulebook half the coins.
"""

from gamenight.engine import Play, _, joined, within
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Monster
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.quests import conquest, goals, starter
from gamenight.games.descent.state import State, end_turn_of


def kill_hero(state: State, play: Play, hero: Hero) -> None:
    sheet, name = state.sheet(hero), state.name(hero)
    lost = _lose_coins(hero) if state.rules.death_costs_coins else _lose_gear(state, hero)
    hero.wounds, hero.fatigue = sheet.wounds, sheet.fatigue
    hero.tokens, hero.order, hero.monkey = {}, None, 0
    hero.in_town, hero.at, hero.in_pit = True, None, False
    if lost:
        play.log(_("{hero} dies and wakes in town, having lost {belongings}", hero=name, belongings=lost))
    else:
        play.log(_("{hero} dies and wakes in town, having lost nothing", hero=name))
    end_turn_of(state, hero)
    conquest.change(state, play, -sheet.conquest, _("the death of {hero}", hero=name))


def _lose_coins(hero: Hero) -> str:
    coins = loot.half_of(hero.coins)
    hero.coins -= coins
    return loot.coins_in_words(coins)


def _lose_gear(state: State, hero: Hero) -> str:
    lost = {held.id: item.name for held, item in state.equipped(hero) if not item.is_relic}
    hero.gear = [held for held in hero.gear if held.id not in lost]
    return joined(lost.values())


def kill_monster(state: State, play: Play, monster: Monster, by: str | None) -> None:
    """A master pays coins to the hero who kills it, and the final foe's death wins the quest."""
    killer, name = state.find(by or ""), state.name(monster)
    if isinstance(killer, Hero) and state.card(monster).master:
        coins = state.pack.number("master-coins")
        killer.coins = within(killer.coins + coins, MOST_COINS)
        play.log(
            _(
                "{monster} is killed: {coins} to {hero}",
                monster=name,
                coins=loot.coins_in_words(coins),
                hero=state.name(killer),
            )
        )
    else:
        play.log(_("{monster} is killed", monster=name))
    remove_monster(state, play, monster)
    if monster.foe:
        conquest.end(state, play, "heroes", _("{foe} has fallen", foe=starter.worded(monster.foe)))
    elif monster.name:
        goals.named_monster_killed(state, play)


def remove_monster(state: State, play: Play, monster: Monster) -> None:
    """A Mimic gives up its chest."""
    state.monsters.remove(monster)
    if state.activation and state.activation.monster == monster.id:
        state.activation = None
    for chest in [chest for chest in state.chests if chest.id == monster.chest]:
        loot.share(state, play, chest)
