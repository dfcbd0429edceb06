"""Who the heroes are, their levels, and their Lifebringers."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    MOST,
    Choice,
    Command,
    Kind,
    Names,
    Offer,
    Play,
    counted,
    likeness,
    number,
    one,
    text,
    within,
)
from gamenight.engine.refusals import Illegal
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Level
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes.counters import counters_of, top_level
from gamenight.games.massive_darkness.rules.heroes.naming import numbered
from gamenight.games.massive_darkness.rules.quests.quest_rules import rules_of
from gamenight.games.massive_darkness.state import MOST_HEROES, Hero, HeroCommand, Phase, State

NO_CLASS = "none"
MOST_TOKEN_KINDS = 3


def recruit(state: State, seat: int, names: Names) -> Hero:
    name = state.name_for(names[seat])
    health, mana = max(1, state.pack.number("hero-health")), state.pack.number("hero-mana")
    hero = Hero(
        id=state.next_id(), seat=seat, name=name, health=health, max_health=health, mana=mana, max_mana=mana
    )
    state.heroes.append(hero)
    deal_lifebringers(state)
    return hero


def seat_renamed(state: State, seat: int, old: str, new: str) -> None:
    """Heroes who were named after their seat follow it. A name that somebody has typed stays."""
    follows = {old: new} | {numbered(old, n): numbered(new, n) for n in range(2, MOST_HEROES + 2)}
    for hero in state.heroes_of(seat):
        if hero.name in follows:
            hero.name = state.name_for(follows[hero.name], hero)


def lifebringers(state: State, pack: DarknessPack) -> int:
    bracket = max(least for least in (1, 3, 5) if least <= len(state.heroes))
    return pack.number(f"lifebringers-{bracket}") + state.extra_lifebringer


def deal_lifebringers(state: State) -> None:
    state.quest.lifebringers = lifebringers(state, state.pack)


class AddHero(Command[State]):
    verb = "add_hero"
    kind = Kind.TRACK
    seat: int

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{play.names[self.seat]} also runs {recruit(state, self.seat, play.names).name}")


class RemoveHero(HeroCommand):
    verb = "remove_hero"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        state.heroes.remove(hero)
        deal_lifebringers(state)
        play.log(f"{hero.name} leaves the party")


class EditHero(HeroCommand):
    verb = "edit_hero"
    kind = Kind.TRACK
    name: str
    hero_class: str
    max_health: int
    max_mana: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        name = state.name_for(self.name, hero)
        was = "" if hero.name == name else f"{hero.name} is now "
        hero.name, hero.hero_class = name, None if self.hero_class == NO_CLASS else self.hero_class
        # A hero who was at the maximum stays at it.
        hero.health = self.max_health if hero.health == hero.max_health else min(hero.health, self.max_health)
        hero.mana = self.max_mana if hero.mana == hero.max_mana else min(hero.mana, self.max_mana)
        hero.max_health, hero.max_mana = self.max_health, self.max_mana
        what = f"{state.pack.callings[hero.hero_class].name}, " if hero.hero_class else ""
        play.log(f"{was}{hero.name}: {what}max Health {hero.max_health}, max Mana {hero.max_mana}")


class AddToken(HeroCommand):
    verb = "add_token"
    kind = Kind.TRACK
    name: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        like = likeness(self.name)
        for counter in counters_of(state, hero):
            if likeness(counter) == like:
                raise Illegal("name_taken", f"The card of {hero.name} counts {counter} already.")
        kinds = [likeness(kind) for kind, _ in hero.tokens]
        if like not in kinds:
            hero.tokens.append((self.name, 0))
        place = [*kinds, like].index(like)
        name, held = hero.tokens[place]
        hero.tokens[place] = name, within(held + 1)
        play.log(f"{hero.name} gains 1 {name}")


class GiveHero(HeroCommand):
    verb = "give_hero"
    kind = Kind.CORRECT
    seat: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.seat = self.seat
        play.log(f"{play.names[self.seat]} now runs {hero.name}")


class TickTurn(HeroCommand):
    verb = "tick_turn"
    kind = Kind.TRACK
    done: bool

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.done = self.done
        play.log(f"{hero.name} has {'' if self.done else 'not '}had a turn")
        if self.done:
            end_turn(state, play, hero)


def end_turn(state: State, play: Play, hero: Hero) -> None:
    if hero.rogue:
        play.log(f"{hero.name} discards {counted(hero.rogue, 'unused Rogue token')}")
        hero.rogue = 0
    if hero.hero_class == "valdis":
        state.quest.instruction = f"{hero.name} shuffles the discarded Arrow cards back into their deck"
        play.log(state.quest.instruction)


def next_level(state: State, hero: Hero) -> Level | None:
    return state.pack.levels[str(hero.level + 1)] if hero.level < top_level(state) else None


def can_afford_a_level(state: State, hero: Hero) -> bool:
    return (level := next_level(state, hero)) is not None and hero.xp >= level.cost


def who_can_level_up(state: State) -> str:
    return ", ".join(hero.name for hero in state.heroes if can_afford_a_level(state, hero))


class LevelUp(HeroCommand):
    verb = "level_up"
    kind = Kind.TRACK
    waits = True

    def apply(self, state: State, play: Play) -> None:
        hero, dungeon_level = state.hero(self.hero), state.dungeon_level
        level = next_level(state, hero)
        assert level is not None
        hero.level, hero.xp = hero.level + 1, within(hero.xp - level.cost)
        hero.max_health, hero.max_mana = (
            within(hero.max_health + level.health),
            within(hero.max_mana + level.mana),
        )
        hero.health, hero.mana = (
            hero.health and within(hero.health + level.health),
            within(hero.mana + level.mana),
        )
        gains = f"max Health {hero.max_health}, max Mana {hero.max_mana}"
        play.log(f"{hero.name} reaches level {hero.level} for {level.cost} XP: {gains}{level.caveat}")
        if state.dungeon_level > dungeon_level:
            play.log(f"The Dungeon Level is now {state.dungeon_level}")
        skills.add_campaign_cards(state, play)


def _before_removing(hero: Hero) -> str | None:
    """A hero who has earned nothing is as easily added again."""
    if hero.level == 1 and not hero.xp:
        return None
    return (
        f"{hero.name} leaves the party for good, with level {hero.level} and {hero.xp} XP. Remove this hero?"
    )


def offers(state: State, seat: int, names: Names) -> Iterator[Offer]:
    phase = state.quest.phase
    classes = [Choice(NO_CLASS, "Not chosen"), *(Choice(c.id, c.name) for c in state.pack.callings.values())]
    for hero in state.heroes_of(seat):
        about, given = str(hero.id), {"hero": hero.id}
        sheet = [
            text("name", "Name", default=hero.name),
            one("hero_class", "Class", classes, hero.hero_class or NO_CLASS),
            number("max_health", "Max Health", 1, MOST, hero.max_health),
            number("max_mana", "Max Mana", 0, MOST, hero.max_mana),
        ]
        yield Offer(EditHero, f"Hero sheet of {hero.name}", sheet, about, given)
        if len(hero.tokens) < MOST_TOKEN_KINDS:
            yield Offer(
                AddToken, f"Another kind of token for {hero.name}", [text("name", "Token")], about, given
            )
        if phase is Phase.HERO and not hero.ko and not rules_of(state).holds(state, hero):
            label = f"{hero.name} has {'not ' if hero.done else ''}had a turn"
            yield Offer(TickTurn, label, (), f"{about}-{int(not hero.done)}", given | {"done": not hero.done})
        if can_afford_a_level(state, hero):
            in_time = phase is Phase.LEVEL_UP or state.between_quests
            early = None if in_time else "Heroes level up in the Level Up Phase."
            label = f"Level up {hero.name}"
            yield Offer(LevelUp, label, (), f"{about}-{hero.level}", given, early, forceable=True)
        if (
            phase is Phase.SETUP
            and len(state.heroes) > 1
            and (seat == HOST or len(state.heroes_of(seat)) > 1)
        ):
            yield Offer(RemoveHero, f"Remove {hero.name}", (), about, given, confirm=_before_removing(hero))
        if seat == HOST and (others := [Choice(str(s), names[s]) for s in state.seats if s != hero.seat]):
            yield Offer(
                GiveHero, f"Give {hero.name} to another seat", [one("seat", "Seat", others)], about, given
            )
    if phase is Phase.SETUP and len(state.heroes) < MOST_HEROES:
        for runner in state.seats if seat == HOST else [seat]:
            label = f"Another hero for {names[runner]}"
            yield Offer(AddHero, label, about=str(runner), given={"seat": runner})
