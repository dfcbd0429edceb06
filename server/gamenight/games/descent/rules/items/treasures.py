"""A hero who draws a real treasure card chooses it from the list, or enters it once."""

from collections.abc import Iterator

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
    lowered,
    one,
)
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.items import Grade, Treasure
from gamenight.games.descent.rules.components import searching
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import gear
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
    if treasure.grade in hero.treasures_due:
        hero.treasures_due.remove(treasure.grade)
    held = gear.add(state, hero, EntryKey("treasures", id))
    play.log(gear.with_place(_("{hero} gains {item}", hero=state.name(hero), item=treasure.name), held))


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
    fields = {field.name: field for field in fields_of(Treasure)}
    fields["grade"] = fields["grade"]._replace(default=grade)
    first = [fields.pop(name) for name in _ASKED_FIRST]
    return [*first, *fields.values()]


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    given = {"hero": hero.id}
    page = searching.listing(state, hero.seat, catalogue.treasures(state.pack))
    if known := [
        Choice(card.id, label) for label, card in page.entries if not gear.why_no_room(state, hero, card)
    ]:
        field = one("treasure", _("Treasure"), known)
        yield Offer(TakeTreasure, _("A treasure from My box"), [field], hero.id, given)
    due = hero.treasures_due[0] if hero.treasures_due else Grade.COPPER
    yield Offer(EnterTreasure, _("A treasure that is not listed"), _card_fields(due), hero.id, given)
    if hero.treasures_due:
        yield Offer(Forgo, _("Keep no item from it"), (), Subject(hero.id, len(hero.treasures_due)), given)
