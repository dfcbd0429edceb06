"""A hero who draws a real treasure card chooses it from the list, or enters it once. A relic is picked up."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    Choice,
    EntryKey,
    Field,
    Kind,
    Malformed,
    Offer,
    Play,
    Subject,
    _,
    add_entry,
    fields_of,
    joined,
    lowered,
    one,
)
from gamenight.games.descent.pack import card_faces, catalogue, item_words
from gamenight.games.descent.pack.items import Grade, Treasure
from gamenight.games.descent.rules.components import hero_decks, searching
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import finding, gear, relics
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import HeroCommand, State

_ASKED_FIRST = ("name", "grade", "kind", "hands")


class TakeTreasure(HeroCommand):
    verb = "take_treasure"
    kind = Kind.TRACK
    treasure: str

    def apply(self, state: State, play: Play) -> None:
        _gain(state, play, state.hero(self.hero), self.treasure)


class EnterTreasure(HeroCommand, extra="allow"):
    """Asked for once: it goes into My box, and is on the list from then on."""

    verb = "enter_treasure"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero, id = state.hero(self.hero), add_entry(state, "treasures", self.model_extra or {})
        if full := gear.why_no_room(state, hero, state.pack.treasures[id]):
            raise Malformed("bad_value", full)
        _gain(state, play, hero, id)


def _gain(state: State, play: Play, hero: Hero, id: str) -> None:
    treasure = state.pack.treasures[id]
    if treasure.grade in hero.treasures_due and not treasure.is_cache:
        hero.treasures_due.remove(treasure.grade)
    finding.gain(state, play, hero, treasure)


class TakeRelic(MovementAction):
    verb = "take_relic"

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        assert hero.at is not None
        finding.gain(state, play, hero, relics.lift(state, hero.at.space))


def on_the_space(state: State, hero: Hero, space: Space) -> Iterator[Offer]:
    if relic := relics.lying_at(state, space):
        yield movement_points.offer(
            state, hero, TakeRelic, _("Pick up {relic}", relic=relic.name), relic=relic.id
        )


class Forgo(HeroCommand):
    verb = "forgo_treasure"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        grade = hero.treasures_due.pop(0)
        play.log(
            _(
                "{hero} keeps no item from a {grade} treasure",
                hero=state.name(hero),
                grade=lowered(grade.label),
            )
        )


def _card_fields(grade: Grade) -> list[Field]:
    fields = {field.name: field for field in fields_of(Treasure) if not field.optional}
    fields["grade"] = fields["grade"]._replace(default=grade)
    first = [fields.pop(name) for name in _ASKED_FIRST]
    return [*first, *fields.values()]


@lru_cache(maxsize=512, typed=True)
def _choice(label: str, card: Treasure) -> Choice:
    face = card_faces.photographed(card)
    if card.is_cache:
        return Choice(card.id, item_words.cache_label(card), data=face)
    note = joined(filter(None, [card.grade.label, item_words.described(card)]), " · ")
    return Choice(card.id, label, note, face)


def _place_in_the_list(card: Treasure, due: Grade) -> tuple[bool, int, bool, str]:
    return card.grade is not due, list(Grade).index(card.grade), card.is_cache, card.name.casefold()


def _relics(state: State, hero: Hero) -> Iterator[Offer]:
    """Where the app draws the treasures, only a relic on a real board is left for the players to name."""
    held = {held.item for each in state.heroes for held in each.gear}
    free = [relic for id, relic in state.pack.relics.items() if EntryKey("treasures", id) not in held]
    if free and not state.dungeon:
        field = one(
            "treasure", _("Relic"), [_choice(relic.name, relic) for relic in free[: catalogue.MOST_WHOLE]]
        )
        yield Offer(TakeTreasure, _("Pick up a relic"), [field], hero.id, {"hero": hero.id})


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if hero_decks.are_dealt(state):
        yield from _relics(state, hero)
        return
    given, due = {"hero": hero.id}, hero.treasures_due[0] if hero.treasures_due else Grade.COPPER
    page = searching.listing(state, hero.seat, catalogue.treasures(state.pack))
    if listed := sorted(page.entries, key=lambda entry: _place_in_the_list(entry[1], due)):
        field = one("treasure", _("Treasure"), [_choice(label, card) for label, card in listed])
        yield Offer(TakeTreasure, _("Choose the card that you drew"), [field], hero.id, given)
    yield Offer(EnterTreasure, _("A treasure that is not listed"), _card_fields(due), hero.id, given)
    if hero.treasures_due:
        yield Offer(Forgo, _("Keep no item from it"), (), Subject(hero.id, len(hero.treasures_due)), given)
