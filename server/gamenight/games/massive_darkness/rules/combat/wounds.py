"""The enemies in the Dungeon: Wounds, and the XP that a kill pays."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    MOST,
    Choice,
    Command,
    Field,
    Hit,
    Kind,
    Offer,
    Play,
    counted,
    number,
    one,
    text,
    within,
)
from gamenight.games.massive_darkness.pack.darkbringer import Species
from gamenight.games.massive_darkness.rules.enemies.spawning import figures_in, take_off
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.quests.objectives import end_quest
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Breed, Enemy, Result, State

NOBODY = "nobody"


class EnemyCommand(Command[State]):
    kind = Kind.TRACK
    enemy: int

    def target(self, state: State) -> Enemy:
        return next(enemy for enemy in state.quest.enemies if enemy.id == self.enemy)


class Wound(EnemyCommand):
    verb = "wound"
    wounds: int
    hero: str

    def apply(self, state: State, play: Play) -> None:
        wound(state, play, self.target(state), self.wounds, self.hero)


class Kill(EnemyCommand):
    verb = "kill"
    hero: str

    def apply(self, state: State, play: Play) -> None:
        wound(state, play, self.target(state), 2 * MOST, self.hero)


def wound(state: State, play: Play, enemy: Enemy, wounds: int, by: str) -> None:
    """Minions fall first, and what is left of the Wounds carries over to the next figure."""
    killer = None if by == NOBODY else state.hero(int(by))
    rules, pays = rules_of(state), enemy.breed not in (Breed.BOSS, Breed.SOUL)
    dealt = min(rules.absorb(state, play, wounds) if enemy.breed is Breed.BOSS else wounds, enemy.left)
    fallen, enemy.wounds = divmod(enemy.wounds + dealt, enemy.health)
    dead = fallen > enemy.minions
    enemy.minions = max(0, enemy.minions - fallen)

    news = [f"{counted(dealt, 'Wound')} to {enemy.name}" + (f" from {killer.name}" if killer else "")]
    if fallen:
        news.append("killed" if dead else f"{counted(fallen, 'minion falls', 'minions fall')}")
    if pays and killer and (xp := fallen * state.pack.number("xp-figure")):
        shift(state, killer, Counter.XP, xp)
        news.append(f"{xp} XP to {killer.name}")
    if pays and dead:
        xp = rules.party_xp(enemy) or state.pack.number("xp-leader" if enemy.is_mob else "xp-roaming")
        for hero in state.heroes:
            shift(state, hero, Counter.XP, xp)
        news.append(f"{xp} XP to every hero")
    play.log("; ".join(news), event=Hit(amount=dealt))
    for other in state.quest.enemies if fallen else []:
        if other is not enemy and other.card and state.pack.enemies[other.card].species is Species.VALKYRIE:
            other.tokens = within(other.tokens + fallen)
            play.log(f"{other.name} now has {counted(other.tokens, 'token')}")
    if dead:
        _dies(state, play, enemy)


def _dies(state: State, play: Play, enemy: Enemy) -> None:
    take_off(state, play, enemy)
    if enemy.card and state.pack.enemies[enemy.card].species is Species.GRYPHON and enemy.tokens:
        play.log(f"Its rewards include the {counted(enemy.tokens, 'token')} on its card")
    rules_of(state).killed(state, play, enemy)
    if enemy.breed is Breed.BOSS:
        end_quest(state, play, Result.WON, f"{enemy.name} is dead")


class EditEnemy(EnemyCommand):
    verb = "edit_enemy"
    name: str
    health: int
    wounds: int
    minions: int = 0

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        enemy.name, enemy.health, enemy.minions = state.name_for(self.name, enemy), self.health, self.minions
        enemy.wounds = min(self.wounds, self.health - 1)
        what = f"{enemy.health} Health" if not enemy.is_mob else figures_in(enemy)
        play.log(f"{enemy.name}: now {what}, with {counted(enemy.wounds, 'Wound')}")


class RemoveEnemy(EnemyCommand):
    verb = "remove_enemy"

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        play.log(f"{play.names[play.seat]} takes {enemy.name} off the board, for no XP")
        take_off(state, play, enemy)


def offers(state: State, seat: int) -> Iterator[Offer]:
    heroes = [Choice(str(hero.id), hero.name) for hero in state.heroes_of(seat)]
    killer = one("hero", "Dealt by", [*heroes, Choice(NOBODY, "No hero")])
    for enemy in state.quest.enemies:
        safe = rules_of(state).why_boss_is_safe(state) if enemy.breed is Breed.BOSS else None
        yield from _strikes(enemy.id, enemy.name, enemy.breed, killer, safe)
        yield _edit(enemy.id, enemy.name, enemy.health, enemy.minions if enemy.is_mob else None, enemy.wounds)


@lru_cache(maxsize=512)
def _strikes(id: int, name: str, breed: Breed, killer: Field, safe: str | None) -> list[Offer]:
    about, given, wounds = str(id), {"enemy": id}, number("wounds", "Wounds", 1, 99)
    offers = [
        Offer(Wound, f"Wound {name}", [wounds, killer], about, given, safe, forceable=True),
        Offer(Kill, f"Kill {name}", [killer], about, given, safe, forceable=True),
    ]
    if breed is Breed.BOSS:
        offers[1].confirm = f"{name} is dead, and the quest is won?"
        return offers
    return [*offers, Offer(RemoveEnemy, f"Remove {name}", (), about, given)]


@lru_cache(maxsize=512)
def _edit(id: int, name: str, health: int, minions: int | None, wounds: int) -> Offer:
    card = [
        text("name", "Name", default=name),
        number("health", "Health in all" if minions is None else "Health per figure", 1, MOST, health),
        *([] if minions is None else [number("minions", "Minions", 0, 12, minions)]),
        number("wounds", "Wounds", 0, MOST, wounds),
    ]
    return Offer(EditEnemy, f"Edit {name}", card, str(id), {"enemy": id})
