"""Spawning Mobs, Cultists and Roaming Monsters."""

from collections.abc import Iterator
from itertools import count

from gamenight.engine import Command, Kind, Offer, Play, counted, number, text
from gamenight.games.massive_darkness.pack.entries import CultistCard
from gamenight.games.massive_darkness.rules.heroes.naming import first_free, numbered
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Breed, Enemy, State

MOST_ENEMIES = 12

_NAME = text("name", "Name, if you like", least=0)


def cultist_card(state: State) -> CultistCard:
    """The one that belongs to the Mob deck now in use."""
    cards = state.pack.cultists
    return next(cards[str(level)] for level in range(state.dungeon_level, 0, -1) if str(level) in cards)


def _spawn(state: State, name: str, breed: Breed, health: int, minions: int = 0) -> Enemy:
    plain = "Monster" if breed is Breed.ROAMING else "Mob"
    unnamed = (numbered(plain, n) for n in count(1))
    name = state.name_for(name) if name else first_free(unnamed, (figure.name for figure in state.figures))
    enemy = Enemy(id=state.next_id(), name=name, breed=breed, health=health, minions=minions)
    state.quest.enemies.append(enemy)
    return enemy


def figures_in(mob: Enemy) -> str:
    return f"a Leader and {counted(mob.minions, 'minion')}, {mob.health} Health each"


def spawn_mob(state: State, play: Play, name: str, health: int) -> Enemy:
    mob = _spawn(state, name, Breed.MOB, health, minions=len(state.heroes))
    play.log(f"{mob.name}: a Mob spawns, with {figures_in(mob)}")
    return _arrived(state, play, mob)


def spawn_roaming(state: State, play: Play, name: str, health: int) -> Enemy:
    monster = _spawn(state, name, Breed.ROAMING, health * len(state.heroes))
    play.log(f"{monster.name} roams in with {monster.health} Health, {health} for each hero")
    return _arrived(state, play, monster)


def _arrived(state: State, play: Play, enemy: Enemy) -> Enemy:
    if enemy.is_mob and state.quest.next_mob_rests:
        state.quest.next_mob_rests, enemy.activated = False, True
    rules_of(state).spawned(state, play, enemy)
    return enemy


def take_off(state: State, play: Play, enemy: Enemy) -> None:
    """However the Cultists leave the board, their card goes back to where it is drawn again."""
    quest = state.quest
    quest.enemies.remove(enemy)
    if enemy.tier:
        quest.cultists_on_top = sorted({*quest.cultists_on_top, enemy.tier})
        play.log("Put the Cultists' card back on top of its Mob deck")


class SpawnMob(Command[State]):
    verb = "spawn_mob"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        spawn_mob(state, play, self.name, self.health)


class SpawnRoaming(Command[State]):
    verb = "spawn_roaming"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        spawn_roaming(state, play, self.name, self.health)


class SpawnCultists(Command[State]):
    verb = "spawn_cultists"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        quest, card = state.quest, cultist_card(state)
        quest.cultists_on_top.remove(card.id)
        if mob := next((e for e in quest.enemies if e.tier and int(e.tier) < int(card.id)), None):
            mob.health, mob.wounds = card.health, min(mob.wounds, card.health - 1)
            play.log(
                f"Stronger Cultists are drawn, with {card.health} Health each{card.caveat}. They replace the "
                "ones in the Dungeon and activate: see page 17 of the Hellscape rules"
            )
        else:
            mob = _spawn(state, "Cultists", Breed.CULTISTS, card.health, minions=len(state.heroes))
            play.log(f"{mob.name} spawn: {figures_in(mob)}{card.caveat}")
        mob.tier = card.id
        _arrived(state, play, mob)


class SetCultistsOnTop(Command[State]):
    verb = "set_cultists_on_top"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        quest, tier = state.quest, cultist_card(state).id
        quest.cultists_on_top = sorted(set(quest.cultists_on_top) ^ {tier})
        play.log(f"The Cultists are {'' if tier in quest.cultists_on_top else 'not '}on top of the Mob deck")


def why_not_spawn(state: State) -> tuple[str | None, str | None]:
    """Why no enemy can, and why no Mob but the Cultists can."""
    quest = state.quest
    full = f"The app follows {MOST_ENEMIES} enemies at most." if len(quest.enemies) >= MOST_ENEMIES else None
    on_top = cultist_card(state).id in quest.cultists_on_top
    return full, "The Cultists are on top of the Mob deck, so they come first." if on_top else None


def offers(state: State) -> Iterator[Offer]:
    full, cultists_first = why_not_spawn(state)
    if cultists_first:
        tier = cultist_card(state).id
        yield Offer(SpawnCultists, "Spawn the Cultists", about="" if tier == "1" else tier, blocked=full)
    why_not = full or cultists_first
    health = number("health", "Health per figure", 1, 99)
    yield Offer(SpawnMob, "Spawn a Mob", [_NAME, health], blocked=why_not, forceable=not full)
    health = number("health", "Health per hero", 1, 99)
    yield Offer(SpawnRoaming, "Spawn a Roaming Monster", [_NAME, health], blocked=full)


def corrections(state: State) -> Iterator[Offer]:
    quest, tier = state.quest, cultist_card(state).id
    if state.options.draconic and not any(enemy.tier == tier for enemy in quest.enemies):
        on_top = tier in quest.cultists_on_top
        label = f"The Cultists are {'not ' if on_top else ''}on top of the Mob deck"
        yield Offer(SetCultistsOnTop, label, about=f"{tier}-{int(on_top)}")
