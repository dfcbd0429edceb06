"""Who the heroes are, and which seat runs each."""

from collections.abc import Iterator
from functools import partial

from gamenight.engine import (
    HOST,
    MOST,
    Choice,
    Command,
    InDialog,
    Kind,
    Names,
    Offer,
    Play,
    _,
    joined,
    number,
    one,
    text,
)
from gamenight.games.massive_darkness.about import MOST_HEROES
from gamenight.games.massive_darkness.rules.heroes import levels, turns
from gamenight.games.massive_darkness.rules.heroes.counters import MOST_TOKEN_KINDS, AddToken
from gamenight.games.massive_darkness.rules.heroes.lifebringers import deal_lifebringers
from gamenight.games.massive_darkness.rules.heroes.naming import numbered
from gamenight.games.massive_darkness.rules.quests.players import note_players
from gamenight.games.massive_darkness.state import Hero, HeroCommand, Phase, State

NO_CLASS = "none"


def recruit(state: State, seat: int, names: Names) -> Hero:
    name = state.name_for(names[seat])
    health, mana = max(1, state.pack.number("hero-health")), state.pack.number("hero-mana")
    hero = Hero(
        id=state.next_id(), seat=seat, name=name, health=health, max_health=health, mana=mana, max_mana=mana
    )
    state.heroes.append(hero)
    return hero


def seat_renamed(state: State, seat: int, old: str, new: str) -> None:
    """Heroes who were named after their seat follow it. A name that somebody has typed stays."""
    follows = {old: new} | {numbered(old, n): numbered(new, n) for n in range(2, MOST_HEROES + 2)}
    for hero in state.all_heroes_of(seat):
        if hero.name in follows:
            hero.name = state.name_for(follows[hero.name], hero)


class AddHero(Command[State]):
    verb = "add_hero"
    kind = Kind.TRACK
    seat: int

    def apply(self, state: State, play: Play) -> None:
        hero = recruit(state, self.seat, play.names)
        deal_lifebringers(state)
        play.log(_("{player} also runs {hero}", player=play.names[self.seat], hero=hero.name))


class RemoveHero(HeroCommand):
    verb = "remove_hero"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        (state.sitting_out if state.sits_out(hero.id) else state.heroes).remove(hero)
        deal_lifebringers(state)
        play.log(_("{hero} leaves the party", hero=hero.name))


class EditHero(HeroCommand):
    verb = "edit_hero"
    kind = Kind.TRACK
    name: str
    hero_class: str
    max_health: int
    max_mana: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        old_name, hero.name = hero.name, state.name_for(self.name, hero)
        hero.hero_class = None if self.hero_class == NO_CLASS else self.hero_class
        # A hero who was at the maximum stays at it.
        hero.health = self.max_health if hero.health == hero.max_health else min(hero.health, self.max_health)
        hero.mana = self.max_mana if hero.mana == hero.max_mana else min(hero.mana, self.max_mana)
        hero.max_health, hero.max_mana = self.max_health, self.max_mana

        facts: str = _("max Health {health}, max Mana {mana}", health=hero.max_health, mana=hero.max_mana)
        if hero.hero_class:
            facts = joined([state.pack.hero_classes[hero.hero_class].name, facts])
        if hero.name == old_name:
            play.log(joined([hero.name, facts], ": "))
        else:
            play.log(_("{old_name} is now {hero}: {facts}", old_name=old_name, hero=hero.name, facts=facts))


class GiveHero(HeroCommand):
    verb = "give_hero"
    kind = Kind.CORRECT
    seat: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        note_players(state)
        hero.seat = self.seat
        play.log(_("{player} now runs {hero}", player=play.names[self.seat], hero=hero.name))


def offer_groups(state: State, seat: int, names: Names) -> Iterator[Offer | InDialog]:
    for hero in state.heroes_of(seat):
        yield InDialog(partial(_editing, state, hero))
        yield from turns.offers(state, hero)
        yield from levels.offers(state, hero)
        yield InDialog(partial(_removing_or_giving, state, hero, seat, names))
    for hero in state.sitting_out:
        if seat in (HOST, hero.seat):
            yield InDialog(partial(_removing_or_giving, state, hero, seat, names))
    if state.quest.phase is Phase.SETUP and len(state.all_heroes) < MOST_HEROES:
        for runner in state.seats if seat == HOST else [seat]:
            label = _("Another hero for {player}", player=names[runner])
            yield Offer(AddHero, label, about=str(runner), given={"seat": runner})


def _editing(state: State, hero: Hero) -> Iterator[Offer]:
    about, given = str(hero.id), {"hero": hero.id}
    classes = [Choice(NO_CLASS, _("Not chosen"))]
    classes += [Choice(entry.id, entry.name) for entry in state.pack.hero_classes.values()]
    fields = [
        text("name", _("Name"), default=hero.name),
        one("hero_class", _("Class"), classes, hero.hero_class or NO_CLASS),
        number("max_health", _("Max Health"), 1, MOST, hero.max_health),
        number("max_mana", _("Max Mana"), 0, MOST, hero.max_mana),
    ]
    yield Offer(EditHero, _("Hero sheet of {hero}", hero=hero.name), fields, about, given)
    if len(hero.tokens) < MOST_TOKEN_KINDS:
        label = _("Another kind of token for {hero}", hero=hero.name)
        yield Offer(AddToken, label, [text("name", _("Token"))], about, given)


def _removing_or_giving(state: State, hero: Hero, seat: int, names: Names) -> Iterator[Offer]:
    about, given = str(hero.id), {"hero": hero.id}
    if state.quest.phase is Phase.SETUP and len(state.all_heroes_of(seat)) > 1 and state.heroes != [hero]:
        label = _("Remove {figure}", figure=hero.name)
        yield Offer(RemoveHero, label, (), about, given, confirm=_before_removing(hero))
    others = [Choice(str(other), names[other]) for other in state.seats if other != hero.seat]
    if seat == HOST and others:
        label = _("Give {hero} to another seat", hero=hero.name)
        yield Offer(GiveHero, label, [one("seat", _("Seat"), others)], about, given)


def _before_removing(hero: Hero) -> str | None:
    """A hero who has earned nothing is as easily added again."""
    if hero.level == 1 and not hero.xp:
        return None
    return _(
        "{hero} leaves the party for good, with level {level} and {xp} XP. Remove this hero?",
        hero=hero.name,
        level=hero.level,
        xp=hero.xp,
    )
