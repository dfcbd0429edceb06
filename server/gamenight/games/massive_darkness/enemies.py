"""Mobs, Cultists and Roaming Monsters: spawning, Wounds, and the XP that a kill pays."""

from collections.abc import Iterator

from gamenight.engine import HOST, MOST, Choice, Command, Hit, Kind, Offer, Play, counted, number, one, text
from gamenight.games.massive_darkness.counters import Counter, shift
from gamenight.games.massive_darkness.pack import CultistCard
from gamenight.games.massive_darkness.state import Breed, Enemy, State

MOST_ENEMIES = 12
NOBODY = "nobody"

_NAME = text("name", "Name, if you like", least=0)


def cultist_card(state: State) -> CultistCard:
    """The one that belongs to the Mob deck now in use."""
    cards = state.pack.cultists
    return next(cards[str(level)] for level in range(state.dungeon_level, 0, -1) if str(level) in cards)


def _spawn(state: State, name: str, breed: Breed, health: int, minions: int = 0) -> Enemy:
    taken = {enemy.name for enemy in state.quest.enemies}
    plain = "Monster" if breed is Breed.ROAMING else "Mob"
    name = name or next(free for n in range(1, MOST_ENEMIES + 2) if (free := f"{plain} {n}") not in taken)
    enemy = Enemy(id=state.next_id(), name=name, breed=breed, health=health, minions=minions)
    state.quest.enemies.append(enemy)
    return enemy


def _figures(mob: Enemy) -> str:
    return f"a Leader and {counted(mob.minions, 'minion')}, {mob.health} Health each"


class SpawnMob(Command[State]):
    verb = "spawn_mob"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        mob = _spawn(state, self.name, Breed.MOB, self.health, minions=len(state.heroes))
        play.log(f"{mob.name} spawns: {_figures(mob)}")


class SpawnRoaming(Command[State]):
    verb = "spawn_roaming"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        monster = _spawn(state, self.name, Breed.ROAMING, self.health * len(state.heroes))
        play.log(f"{monster.name} roams in with {monster.health} Health, {self.health} for each hero")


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
            play.log(f"Cultists spawn: {_figures(mob)}{card.caveat}")
        mob.tier = card.id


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
        enemy = self.target(state)
        wound(state, play, enemy, enemy.left, self.hero)


def wound(state: State, play: Play, enemy: Enemy, wounds: int, by: str) -> None:
    """Minions fall first, and what is left of the Wounds carries over to the next figure."""
    killer = None if by == NOBODY else state.hero(int(by))
    dealt = min(wounds, enemy.left)
    fallen, enemy.wounds = divmod(enemy.wounds + dealt, enemy.health)
    dead = fallen > enemy.minions
    enemy.minions = max(0, enemy.minions - fallen)

    news = [f"{counted(dealt, 'Wound')} to {enemy.name}" + (f" from {killer.name}" if killer else "")]
    if fallen:
        news.append("killed" if dead else f"{counted(fallen, 'minion falls', 'minions fall')}")
    if killer and (xp := fallen * state.pack.number("xp-figure")):
        shift(state, killer, Counter.XP, xp)
        news.append(f"{xp} XP to {killer.name}")
    if dead:
        xp = state.pack.number("xp-roaming" if enemy.breed is Breed.ROAMING else "xp-leader")
        for hero in state.heroes:
            shift(state, hero, Counter.XP, xp)
        news.append(f"{xp} XP to every hero")
    play.log("; ".join(news), event=Hit(amount=dealt))
    if dead:
        state.quest.enemies.remove(enemy)
        if enemy.tier:
            state.quest.cultists_on_top = sorted({*state.quest.cultists_on_top, enemy.tier})
            play.log("Put the Cultists' card back on top of its Mob deck")


class EditEnemy(EnemyCommand):
    verb = "edit_enemy"
    name: str
    health: int
    wounds: int
    minions: int = 0

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        enemy.name, enemy.health, enemy.minions = self.name, self.health, self.minions
        enemy.wounds = min(self.wounds, self.health - 1)
        what = f"{enemy.health} Health" if enemy.breed is Breed.ROAMING else _figures(enemy)
        play.log(f"{enemy.name} is now {what}, with {counted(enemy.wounds, 'Wound')}")


class RemoveEnemy(EnemyCommand):
    verb = "remove_enemy"

    def apply(self, state: State, play: Play) -> None:
        enemy = self.target(state)
        state.quest.enemies.remove(enemy)
        play.log(f"{enemy.name} is taken off the board, for no XP")


class SetCultistsOnTop(Command[State]):
    verb = "set_cultists_on_top"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        quest, tier = state.quest, cultist_card(state).id
        quest.cultists_on_top = sorted(set(quest.cultists_on_top) ^ {tier})
        play.log(f"The Cultists are {'' if tier in quest.cultists_on_top else 'not '}on top of the Mob deck")


def offers(state: State, seat: int) -> Iterator[Offer]:
    quest, tier = state.quest, cultist_card(state).id
    on_top = tier in quest.cultists_on_top
    full = f"The app follows {MOST_ENEMIES} enemies at most." if len(quest.enemies) >= MOST_ENEMIES else None
    if on_top:
        yield Offer(SpawnCultists, "Spawn the Cultists", blocked=full)
    why_not = full or ("The Cultists are on top of the Mob deck, so they come first." if on_top else None)
    health = number("health", "Health per figure", 1, 99)
    yield Offer(SpawnMob, "Spawn a Mob", [_NAME, health], blocked=why_not, forceable=not full)
    health = number("health", "Health per hero", 1, 99)
    yield Offer(SpawnRoaming, "Spawn a Roaming Monster", [_NAME, health], blocked=full)

    heroes = [Choice(str(hero.id), hero.name) for hero in state.heroes_of(seat)]
    killer = one("hero", "Dealt by", [*heroes, Choice(NOBODY, "No hero")])
    for enemy in quest.enemies:
        about, given = str(enemy.id), {"enemy": enemy.id}
        yield Offer(Wound, f"Wound {enemy.name}", [number("wounds", "Wounds", 1, 99), killer], about, given)
        yield Offer(Kill, f"Kill {enemy.name}", [killer], about, given)
        is_mob = enemy.breed is not Breed.ROAMING
        card = [
            text("name", "Name", default=enemy.name),
            number("health", "Health per figure" if is_mob else "Health in all", 1, MOST, enemy.health),
            *([number("minions", "Minions", 0, 12, enemy.minions)] if is_mob else []),
            number("wounds", "Wounds", 0, MOST, enemy.wounds),
        ]
        yield Offer(EditEnemy, f"Edit {enemy.name}", card, about, given)
        yield Offer(RemoveEnemy, f"Remove {enemy.name}", (), about, given)

    if seat == HOST and state.options.draconic and not any(enemy.tier == tier for enemy in quest.enemies):
        label = f"The Cultists are {'not ' if on_top else ''}on top of the Mob deck"
        yield Offer(SetCultistsOnTop, label, about=f"{tier}-{int(on_top)}")
