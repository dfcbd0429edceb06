"""When the host corrects the pack, what the app has already made from the old numbers follows."""

from gamenight.engine import Play, within
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes import party
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.rules.rounds import darkness_track
from gamenight.games.massive_darkness.rules.treasure import bag
from gamenight.games.massive_darkness.state import Breed, Phase, State


def follow_pack(state: State, before: DarknessPack, play: Play) -> None:
    quest, pack = state.quest, state.pack
    if state.options.draconic:
        skills.shuffle_in_new_cards(state, before, play)
    for mob in quest.enemies:
        if mob.tier and mob.health == before.cultists[mob.tier].health:
            mob.health = pack.cultists[mob.tier].health
            mob.wounds = min(mob.wounds, mob.health - 1)

    if fight := quest.fight:
        more = (pack.bosses[fight.boss].health - before.bosses[fight.boss].health) * len(state.heroes)
        for boss in [enemy for enemy in quest.enemies if enemy.breed is Breed.BOSS]:
            boss.health = within(boss.health + more, least=boss.wounds + 1)
        rules_of(state).boss_space_corrected(state, play)

    old, new = before.spaces[str(quest.marker)].effect, pack.spaces[str(quest.marker)].effect
    if quest.space_due:
        darkness_track.change_effect(state, play, old, new)

    if quest.phase is Phase.SETUP and not state.attempts:
        _follow_in_setup(state, before)


def _follow_in_setup(state: State, before: DarknessPack) -> None:
    pack, campaign = state.pack, state.options.campaign
    for hero in state.heroes:
        if hero.health == hero.max_health == before.number("hero-health"):
            hero.health = hero.max_health = max(1, pack.number("hero-health"))
        if hero.mana == hero.max_mana == before.number("hero-mana"):
            hero.mana = hero.max_mana = pack.number("hero-mana")
    was = bag.new_bag(before, campaign)
    for rarity, count in bag.new_bag(pack, campaign).items():
        state.bag[rarity] = within(state.bag[rarity] + count - was[rarity])
    if state.quest.lifebringers == party.lifebringers(state, before):
        party.deal_lifebringers(state)
