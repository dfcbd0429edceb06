"""Health, Mana and every other number that goes up and down, with what follows from each change."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from gamenight.engine import BY, HOST, MOST, Command, Hit, Kind, Offer, Play, counted, moved, within
from gamenight.games.massive_darkness.options import Keeper, QuestId
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import Hero, HeroCommand, Rarity, State


class Counter(StrEnum):
    HEALTH = "Health"
    MANA = "Mana"
    XP = "XP"
    LEVEL = "Level"
    MARKS = "Marks"
    FIRE = "Fire"
    FROST = "Frost"
    POISON = "Poison"
    JUDGEMENT = "Judgement"
    ROGUE = "Rogue"


def counters_of(state: State, hero: Hero) -> tuple[Counter, ...]:
    """Those that this table's box, quest and party bring."""
    helped = hero.hero_class != "rogue" and any(other.hero_class == "victor" for other in state.heroes)
    return _counters(state.options.draconic, state.quest.id, helped)


@lru_cache(maxsize=64)
def _counters(draconic: bool, quest: QuestId, helped_by_victor: bool) -> tuple[Counter, ...]:
    only_if = {
        Counter.MARKS: draconic,
        Counter.POISON: quest is QuestId.SCORPION_KING,
        Counter.JUDGEMENT: quest is QuestId.HADES,
        Counter.ROGUE: helped_by_victor,
    }
    return tuple(counter for counter in Counter if only_if.get(counter, True))


def top_level(state: State) -> int:
    return 10 if state.options.campaign else 5


def shift(state: State, hero: Hero, counter: Counter, by: int) -> int:
    """Change the number and nothing else. Returns what it was."""
    old: int = getattr(hero, counter.lower())
    most = {Counter.HEALTH: hero.max_health, Counter.MANA: hero.max_mana, Counter.LEVEL: top_level(state)}
    least = 1 if counter is Counter.LEVEL else 0
    setattr(hero, counter.lower(), within(old + by, most.get(counter, MOST), least))
    return old


def change(state: State, play: Play, hero: Hero, counter: Counter, by: int, why: str = "") -> None:
    old = shift(state, hero, counter, by)
    new: int = getattr(hero, counter.lower())
    hit = Hit(amount=old - new) if why and counter is Counter.HEALTH and new < old else None
    play.log(f"{hero.name}: {moved(counter, old, new)}{why and f' ({why})'}", event=hit)
    if counter is Counter.HEALTH and old and hero.ko:
        knock_out(state, play, hero)
    if counter is Counter.LEVEL:
        skills.add_campaign_cards(state, play)


def knock_out(state: State, play: Play, hero: Hero) -> None:
    hero.health, lair = 0, state.quest.lair
    rules_of(state).knocked_out(state, hero)
    lost = ""
    if lair and (raider := lair.raider(hero.id)) and raider in lair.on_tile:
        carried = len(lair.carried_by(hero.id))
        lost = " and leaves the Lair" + (f", losing {counted(carried, 'stone')}" if carried else "")
        lair.knock_out(raider)
    play.log(f"{hero.name} is KO'd{lost}")


class Adjust(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    counter: Counter
    by: int

    def apply(self, state: State, play: Play) -> None:
        change(state, play, state.hero(self.hero), self.counter, self.by)


class AdjustToken(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    place: int
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        name, old = hero.tokens[self.place]
        play.rests_on(name)
        hero.tokens[self.place] = name, within(old + self.by)
        play.log(f"{hero.name}: {moved(name, old, hero.tokens[self.place][1])}")


class AdjustLifebringers(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK
    by: int

    def apply(self, state: State, play: Play) -> None:
        old = state.quest.lifebringers
        state.quest.lifebringers = within(old + self.by)
        play.log(moved("Lifebringers", old, state.quest.lifebringers))


class AdjustBag(Command[State]):
    verb = "adjust_bag"
    kind = Kind.TRACK
    rarity: Rarity
    by: int

    def apply(self, state: State, play: Play) -> None:
        old = state.bag[self.rarity]
        state.bag[self.rarity] = within(old + self.by)
        where = "" if state.options.bag is Keeper.APP else " in the real bag"
        play.log(moved(f"{self.rarity} Treasure tokens{where}", old, state.bag[self.rarity]))


class MarkEveryone(Command[State]):
    verb = "mark_everyone"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        mark_everyone(state, play, 1)


def mark_everyone(state: State, play: Play, marks: int) -> None:
    for hero in state.heroes:
        shift(state, hero, Counter.MARKS, marks)
    play.log(f"Every hero gains {counted(marks, 'Draconic Mark')}")


_PARTY = (
    Offer(AdjustLifebringers, "Lifebringers", BY, about="lifebringers"),
    *(Offer(AdjustBag, f"{r} tokens in the bag", BY, about=r.lower(), given={"rarity": r}) for r in Rarity),
)


def offers(state: State, seat: int) -> Iterator[Offer]:
    heroes = state.heroes_of(seat)
    for hero in heroes:
        whose = f" of {hero.name}" if seat == HOST or len(heroes) > 1 else ""
        yield from _offers_of(
            hero.id, whose, counters_of(state, hero), tuple(name for name, _ in hero.tokens)
        )
    yield from _PARTY
    if state.options.draconic:
        yield Offer(MarkEveryone, "1 Mark to every hero")


@lru_cache(maxsize=512)
def _offers_of(hero: int, whose: str, counters: tuple[Counter, ...], tokens: tuple[str, ...]) -> list[Offer]:
    offers = [
        Offer(Adjust, f"{c}{whose}", BY, about=f"{hero}-{c.lower()}", given={"hero": hero, "counter": c})
        for c in counters
    ]
    return offers + [
        Offer(AdjustToken, f"{name}{whose}", BY, about=f"{hero}-{n}", given={"hero": hero, "place": n})
        for n, name in enumerate(tokens)
    ]
