"""When the host corrects the pack, what the app has already made from the old numbers follows."""

from gamenight.engine import Play, within
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.rules.heroes.lifebringers import (
    deal_lifebringers,
    starting_lifebringers,
)
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds.darkness_track import change_effect
from gamenight.games.massive_darkness.rules.treasure.bag import new_bag
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, Phase, State


def follow_pack(state: State, before: DarknessPack, play: Play) -> None:
    quest, pack = state.quest, state.pack
    if state.options.draconic:
        skills.shuffle_in_new_cards(state, before, play)
    for enemy in quest.enemies:
        if enemy.tier and enemy.health == before.cultists[enemy.tier].health:
            enemy.set_health(pack.cultists[enemy.tier].health)
        _follow_its_card(state, before, enemy)
    if quest.fight:
        _follow_in_fight(state, before, play)
    if quest.space_due:
        space = str(quest.marker)
        change_effect(state, play, before.spaces[space].effect, pack.spaces[space].effect)
    if quest.phase is Phase.SETUP and not state.attempts:
        _follow_in_setup(state, before)


def _party_size(state: State, enemy: Enemy) -> int:
    return enemy.party_size or len(state.heroes)


def _follow_its_card(state: State, before: DarknessPack, enemy: Enemy) -> None:
    old, new = card_of(before, enemy), card_of(state.pack, enemy)
    shares = 1 if enemy.is_mob else _party_size(state, enemy)
    if old and new and enemy.health == old.health * shares:
        enemy.set_health(new.health * shares)


def _follow_in_fight(state: State, before: DarknessPack, play: Play) -> None:
    more_per_hero = state.pack.bosses[state.fight.boss].health - before.bosses[state.fight.boss].health
    for enemy in state.quest.enemies:
        if enemy.kind is EnemyKind.BOSS:
            enemy.health = within(
                enemy.health + more_per_hero * _party_size(state, enemy), least=enemy.wounds + 1
            )
    rules_of(state).boss_space_corrected(state, play)


def _follow_in_setup(state: State, before: DarknessPack) -> None:
    pack, campaign = state.pack, state.options.campaign
    for hero in state.all_heroes:
        if hero.health == hero.max_health == before.number("hero-health"):
            hero.health = hero.max_health = max(1, pack.number("hero-health"))
        if hero.mana == hero.max_mana == before.number("hero-mana"):
            hero.mana = hero.max_mana = pack.number("hero-mana")
    was = new_bag(before, campaign)
    for rarity, count in new_bag(pack, campaign).items():
        state.bag[rarity] = within(state.bag[rarity] + count - was[rarity])
    if state.quest.lifebringers == starting_lifebringers(state, before):
        deal_lifebringers(state)
