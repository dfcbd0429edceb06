"""A figure that loses its last wound token dies.

A hero wakes in town, healed, and the party loses that hero's conquest value. Under the summary the hero loses
all that is not in the pack, and under the rulebook half the coins.
"""

from gamenight.engine import Play, _, joined, within
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.rules.components import highlights, news
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Monster, NoticeKind
from gamenight.games.descent.rules.effects import moments
from gamenight.games.descent.rules.items import loot, relics
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.quests import conquest, goals, starter
from gamenight.games.descent.rules.quests.quest import Goal
from gamenight.games.descent.state import State, end_turn_of


def kill_hero(state: State, play: Play, hero: Hero, by: str | None = None) -> None:
    sheet, name = state.sheet(hero), state.name(hero)
    if isinstance(state.find(by or ""), Monster):
        _take_revenge(state, play, hero)
    if hero.at and state.quest.goal is Goal.RELIC:
        # Otherwise dying would be the quickest way to bring it to town.
        for held in [held for held in hero.gear if state.pack.item(held.item).is_relic]:
            relics.put_down(state, play, hero, held.id)
    lost = _lose_coins(hero) if state.rules.death_costs_coins else _lose_gear(state, hero)
    hero.tokens, hero.order, hero.monkey = {}, None, 0
    hero.wounds, hero.fatigue = state.full_wounds(hero), state.full_fatigue(hero)
    hero.in_town, hero.at, hero.in_pit = True, None, False
    if lost:
        line = _("{hero} dies and wakes in town, having lost {belongings}", hero=name, belongings=lost)
    else:
        line = _("{hero} dies and wakes in town, having lost nothing", hero=name)
    play.log(line, highlight=highlights.death(state, hero))
    news.tell(hero, NoticeKind.DEATH, _what_it_cost(sheet.conquest, lost))
    end_turn_of(state, hero)
    conquest.change(state, play, -sheet.conquest, _("the death of {hero}", hero=name))


def _what_it_cost(conquest: int, lost: str) -> str:
    if lost:
        return _(
            "You died. The party lost {conquest} conquest, and you lost {belongings}. "
            "You are in town, healed.",
            conquest=conquest,
            belongings=lost,
        )
    return _("You died. The party lost {conquest} conquest. You are in town, healed.", conquest=conquest)


def _take_revenge(state: State, play: Play, hero: Hero) -> None:
    for card in state.cards_of(hero):
        if spaces := card.gain(Gain.SLAY_WITHIN, When.KILLED):
            effect = effect_words.of_gain(Gain.SLAY_WITHIN, spaces)
            play.log(
                _("{card} avenges {hero}: {effect}", card=card.name, hero=state.name(hero), effect=effect)
            )
            if state.dungeon:
                _slay_around(state, play, hero, spaces)
            else:
                play.log(_("Apply it by hand: {effect}", effect=effect))


def _slay_around(state: State, play: Play, hero: Hero, spaces: int) -> None:
    """There is no roll for Undying, and a named monster is spared."""
    for monster in Board(state).monsters_within(hero, spaces):
        if not monster.own_name:
            kill_monster(state, play, monster, hero.id)


def _lose_coins(hero: Hero) -> str:
    coins = loot.half_of(hero.coins)
    hero.coins -= coins
    return loot.coins_in_words(coins) if coins else ""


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
        line = _(
            "{monster} is killed: {coins} to {hero}",
            monster=name,
            coins=loot.coins_in_words(coins),
            hero=state.name(killer),
        )
    else:
        line = _("{monster} is killed", monster=name)
    play.log(line, highlight=highlights.fall(state, monster))
    remove_monster(state, play, monster)
    if isinstance(killer, Hero) and killer.wounds:
        moments.after_a_kill(state, play, killer)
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
