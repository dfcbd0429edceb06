"""What the Overlord prepares in secret, at a table without a map: areas, with their monsters and chests."""

from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import (
    Choice,
    Command,
    Field,
    Kind,
    Offer,
    Play,
    Subject,
    _,
    joined,
    likeness,
    lowered,
    one,
    pgettext,
    text,
)
from gamenight.engine.fields import YES_OR_NO
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import searching
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.items.chests import LOOT_FIELDS
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.rules.quests import named_monsters
from gamenight.games.descent.rules.quests.quest import (
    MOST_CHESTS,
    MOST_MONSTERS,
    MOST_NAMED,
    Area,
    Loot,
    NamedMonster,
    Prepared,
    next_area_name,
)
from gamenight.games.descent.state import State


def monsters_in_words(pack: DescentPack, area: Area) -> str:
    """The named ones first. It is empty for an area without any."""
    parts = [named_monsters.in_words(pack, named) for named in area.named]
    if area.monsters:
        parts.append(monsters.in_words(pack, area.monsters))
    return joined(parts, "; ")


def _holds(pack: DescentPack, area: Area) -> str:
    if held := monsters_in_words(pack, area):
        return _("{area} holds {monsters}", area=area.name, monsters=held)
    return _("{area} holds no monster", area=area.name)


def final_foes(state: State) -> int:
    """One that has been taken off the board leaves room for another."""
    waiting = [named for prepared in state.areas if not prepared.revealed for named in prepared.area.named]
    return sum(named.is_foe for named in waiting) + sum(bool(monster.foe) for monster in state.monsters)


def add(state: State, area: Area) -> None:
    state.areas_ever += 1
    state.areas.append(Prepared(id=state.areas_ever, area=area))


class AreaCommand(Command[State]):
    """Only the Overlord is told, so nobody else receives a byte."""

    kind = Kind.TRACK
    area: int = 0

    def prepare(self, state: State) -> str:
        """Returns the Overlord's log line."""
        raise NotImplementedError

    def apply(self, state: State, play: Play) -> None:
        play.log(self.prepare(state), to=[play.seat])

    def found(self, state: State) -> Prepared:
        return next(prepared for prepared in state.areas if prepared.id == self.area)


class AddArea(AreaCommand):
    verb = "add_area"
    name: str
    story: str
    note: str

    def prepare(self, state: State) -> str:
        add(state, Area(name=self.name, story=self.story, note=self.note))
        return _("You prepare {area}", area=self.name)


class EditArea(AddArea):
    verb = "edit_area"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        area.name, area.story, area.note = self.name, self.story, self.note
        return _("You rewrite {area}", area=self.name)


class StockArea(AreaCommand):
    verb = "stock_area"
    breed: str
    normals: int
    masters: int

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        cards = [card for card in area.monsters if state.pack.monster_types.of(card) != self.breed]
        cards += monsters.cards_for(state.pack, self.breed, self.normals, self.masters)
        area.monsters = cards[:MOST_MONSTERS]
        return _holds(state.pack, area)


class AddNamedMonster(AreaCommand, extra="allow"):
    """Its other values are its extras. It replaces the area's monster of that name."""

    verb = "add_named_monster"
    name: str
    breed: str
    master: bool
    is_foe: bool

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        normals, masters = (0, 1) if self.master else (1, 0)
        (card,) = monsters.cards_for(state.pack, self.breed, normals, masters)
        extras = named_monsters.read_extras(self.model_extra or {})
        area.named = [named for named in area.named if likeness(named.name) != likeness(self.name)]
        area.named.append(NamedMonster(card=card, name=self.name, extras=extras, is_foe=self.is_foe))
        return _holds(state.pack, area)


class RemoveNamedMonster(AreaCommand):
    verb = "remove_named_monster"
    name: str

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        area.named = [named for named in area.named if named.name != self.name]
        return _holds(state.pack, area)


class HideChest(AreaCommand, extra="allow"):
    verb = "hide_chest"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        area.chests.append(Loot.model_validate(self.model_extra))
        return _("{area} has a chest with {loot}", area=area.name, loot=loot.in_words(area.chests[-1]))


class RemoveChest(AreaCommand):
    verb = "remove_chest"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        grade = area.chests.pop().grade
        return _("You take the last {grade} chest out of {area}", grade=lowered(grade.label), area=area.name)


class RemoveArea(AreaCommand):
    verb = "remove_area"

    def prepare(self, state: State) -> str:
        state.areas.remove(prepared := self.found(state))
        return _("You remove {area}", area=prepared.area.name)


def group_fields(state: State) -> tuple[Field, ...]:
    search = searching.search_of(state, state.overlord.seat, catalogue.normal_monsters(state.pack))
    return monsters.group_fields(state.pack, search)


def _named_fields(state: State) -> list[Field]:
    ranks = [Choice("false", pgettext("monster", "Normal")), Choice("true", pgettext("monster", "Master"))]
    may_be_foe = not final_foes(state)
    answers = [answer for answer in YES_OR_NO if may_be_foe or answer.value == "false"]
    return [
        text("name", _("Name")),
        group_fields(state)[0],
        one("master", pgettext("monster", "Rank"), ranks, "true"),
        one("is_foe", _("The final foe, whose death wins the quest"), answers, "false"),
        *named_monsters.NUMBERS,
        named_monsters.ABILITIES,
    ]


def _text_fields(name: str, story: str | None = None, note: str | None = None) -> list[Field]:
    return [
        text("name", _("Name"), default=name),
        text("story", _("To read aloud"), 0, limits.NOTE_LENGTH, story),
        text("note", _("Your own notes"), 0, limits.NOTE_LENGTH, note),
    ]


def adding(state: State) -> Iterator[Offer]:
    name = next_area_name([prepared.area for prepared in state.areas])
    yield Offer(AddArea, _("Prepare an area"), _text_fields(name))


def rewriting(prepared: Prepared) -> Iterator[Offer]:
    fields = _text_fields(prepared.area.name, prepared.area.story, prepared.area.note)
    yield Offer(EditArea, _("Name, story and notes"), fields, str(prepared.id), {"area": prepared.id})


def stocking(state: State, prepared: Prepared, name: str) -> Iterator[Offer]:
    about, given, chests = str(prepared.id), {"area": prepared.id}, len(prepared.area.chests)
    yield Offer(StockArea, _("Set how many of a type it holds"), group_fields(state), about, given)
    if len(prepared.area.named) < MOST_NAMED:
        yield Offer(AddNamedMonster, _("Add a named monster"), _named_fields(state), about, given)
    if names := dict.fromkeys(named.name for named in prepared.area.named):
        which = one("name", _("Monster"), [Choice(each, each) for each in names])
        yield Offer(RemoveNamedMonster, _("Remove a named monster"), [which], about, given)
    if chests < MOST_CHESTS:
        yield Offer(HideChest, _("Add a chest"), LOOT_FIELDS, about, given)
    if chests:
        yield Offer(RemoveChest, _("Remove its last chest"), (), Subject(about, chests), given)
    yield Offer(RemoveArea, _("Remove {area}", area=name), (), about, given)
