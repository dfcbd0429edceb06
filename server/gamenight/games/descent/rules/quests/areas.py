"""What the Overlord prepares in secret, and its reveal when a door opens."""

from collections.abc import Iterator, Sequence
from functools import partial

from gamenight import limits
from gamenight.engine import (
    Choice,
    Command,
    Field,
    InDialog,
    Kind,
    Malformed,
    Offer,
    Play,
    Subject,
    _,
    joined,
    likeness,
    lowered,
    ngettext,
    one,
    pgettext,
    text,
)
from gamenight.engine.fields import YES_OR_NO
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.components import labels, searching
from gamenight.games.descent.rules.components.figures import Monster
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.items.chests import LOOT_FIELDS
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.overlord import monsters, powers
from gamenight.games.descent.rules.quests import conquest, named_monsters, quest_file, revealing
from gamenight.games.descent.rules.quests.quest import (
    MOST_CHESTS,
    MOST_MONSTERS,
    MOST_NAMED,
    Area,
    Chest,
    Loot,
    NamedMonster,
    Prepared,
    next_area_name,
)
from gamenight.games.descent.rules.quests.quest_file import MOST_AREAS, SavedQuest
from gamenight.games.descent.state import Phase, State


def saved(state: State) -> str:
    if state.dungeon:
        return state.dungeon.plan
    return SavedQuest(quest=state.quest, areas=[prepared.area for prepared in state.areas]).model_dump_json()


def labels_of(state: State) -> tuple[str, ...]:
    """For the Overlord alone: a number in one would tell of another area."""
    return labels.apart(tuple(prepared.area.name for prepared in state.areas))


def monsters_in_words(pack: DescentPack, area: Area) -> str:
    """The named ones first. It is empty for an area without any."""
    parts = [named_monsters.in_words(pack, named) for named in area.named]
    if area.monsters:
        parts.append(monsters.in_words(pack, area.monsters))
    return joined(parts, "; ")


def with_contents(plan: Plan, number: int) -> Area:
    """An area of a map, holding what is drawn in it."""
    drawn = plan.of_kind(ThingKind.MONSTER, [number])
    contents = {
        "monsters": [monster.card for monster in drawn if not monster.own_name],
        "named": [named for monster in drawn if (named := named_monsters.of(monster))],
        "chests": [chest.loot for chest in plan.of_kind(ThingKind.CHEST, [number])],
    }
    return plan.file.areas[number].model_copy(update=contents)


def _holds(pack: DescentPack, area: Area) -> str:
    if held := monsters_in_words(pack, area):
        return _("{area} holds {monsters}", area=area.name, monsters=held)
    return _("{area} holds no monster", area=area.name)


def _final_foes(state: State) -> int:
    """One that has been taken off the board leaves room for another."""
    waiting = [named for prepared in state.areas if not prepared.revealed for named in prepared.area.named]
    return sum(named.is_foe for named in waiting) + sum(bool(monster.foe) for monster in state.monsters)


def _add(state: State, area: Area) -> None:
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
        _add(state, Area(name=self.name, story=self.story, note=self.note))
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
        (card,) = monsters.cards_for(state.pack, self.breed, int(not self.master), int(self.master))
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


class LoadQuest(Command[State]):
    verb = "load_preparation"
    kind = Kind.TABLE
    prepared: str

    def apply(self, state: State, play: Play) -> None:
        if state.phase is Phase.SETUP and (drawn := revealing.playable(self.prepared, state.pack)):
            revealing.lay_playable(state, play, drawn)
            return
        file = quest_file.read(self.prepared)
        if fault := _why_not_added(state, file):
            raise Malformed("bad_value", fault)
        for area in file.areas:
            _add(state, area)
        if state.phase is Phase.SETUP and file.quest != state.quest:
            conquest.take_up(state, play, file.quest)
        line = ngettext("You add {count} prepared area", "You add {count} prepared areas", len(file.areas))
        play.log(line, to=[play.seat])


def _why_not_added(state: State, file: SavedQuest) -> str | None:
    if file.map is not None:
        return _("A quest with a map can only be opened before the first round.")
    if state.dungeon:
        return _("This table plays on a map, and that quest has none.")
    named = [monster for area in file.areas for monster in area.named]
    cards = [card for area in file.areas for card in area.monsters] + [monster.card for monster in named]
    if unknown := [card for card in cards if card not in state.pack.monsters]:
        return _("That quest has a monster which this pack lacks: {monster}.", monster=unknown[0][:40])
    if (foes := sum(monster.is_foe for monster in named)) and foes + _final_foes(state) > 1:
        return _("A quest has one final foe at most.")
    if len(state.areas) + len(file.areas) > MOST_AREAS:
        return _("A quest has {areas} areas at most. Remove some first.", areas=MOST_AREAS)
    return None


class Reveal(AreaCommand):
    verb = "reveal_area"

    def apply(self, state: State, play: Play) -> None:
        prepared = self.found(state)
        area = prepared.area
        play.show((area.name, area.story, area.monsters, [chest.grade for chest in area.chests]))
        if area.named:
            play.show(area.named)
        before = sum(len(other.area.chests) for other in state.areas if other.revealed)
        prepared.revealed = True
        chests = [
            Chest(id=state.next_id(), loot=found.model_copy(), number=number)
            for number, found in enumerate(area.chests, before + 1)
        ]
        revealing.announce(state, play, area, chests)
        _fill_new_area(state, play, area.monsters, named_monsters.place(state, play, area.named))


class RevealDrawn(AreaCommand):
    """For an area that the heroes come to by some way that the map does not know."""

    verb = "reveal_area"

    def apply(self, state: State, play: Play) -> None:
        revealing.reveal(state, play, self.area - 1)


class AddMonsters(Command[State]):
    """Once a door has opened, they count as a newly revealed area."""

    verb = "add_monsters"
    kind = Kind.TRACK
    breed: str
    normals: int
    masters: int

    def apply(self, state: State, play: Play) -> None:
        if not (cards := monsters.cards_for(state.pack, self.breed, self.normals, self.masters)):
            raise Malformed("bad_value", _("Add at least one monster."))
        if state.door_opened:
            _fill_new_area(state, play, cards)
        else:
            monsters.place(state, play, cards)


def _fill_new_area(state: State, play: Play, cards: list[str], named: Sequence[Monster] = ()) -> None:
    state.door_opened = False
    if placed := [*named, *monsters.place(state, play, cards)]:
        powers.strengthen(state, play, placed)


def offer_groups(state: State) -> Iterator[Offer | InDialog]:
    yield InDialog(lambda: [Offer(AddMonsters, _("Put monsters on the board"), _group_fields(state))])
    yield _loading(state)
    if state.dungeon:
        yield from _revealing_drawn_areas(Board(state))
    elif len(state.areas) < MOST_AREAS:
        yield InDialog(partial(_adding, state))
    for prepared, name in zip(state.areas, labels_of(state), strict=True):
        yield InDialog(partial(_rewriting, prepared))
        if not prepared.revealed:
            label, question = _("Reveal {area}", area=name), _("Show {area} to everyone?", area=name)
            yield Offer(Reveal, label, (), str(prepared.id), {"area": prepared.id}, confirm=question)
            yield InDialog(partial(_stocking, state, prepared, name))


def _group_fields(state: State) -> tuple[Field, ...]:
    search = searching.search_of(state, state.overlord.seat, catalogue.normal_monsters(state.pack))
    return monsters.group_fields(state.pack, search)


def _named_fields(state: State) -> list[Field]:
    ranks = [Choice("false", pgettext("monster", "Normal")), Choice("true", pgettext("monster", "Master"))]
    may_be_foe = not _final_foes(state)
    answers = [answer for answer in YES_OR_NO if may_be_foe or answer.value == "false"]
    return [
        text("name", _("Name")),
        _group_fields(state)[0],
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


def _loading(state: State) -> Offer:
    question = None
    if state.phase is Phase.SETUP and (state.dungeon or state.areas or state.monsters):
        question = _(
            "A quest with a map replaces all that is prepared here, and you cannot undo that. Open it?"
        )
    pasted = text("prepared", _("Its text"), 1, limits.PREPARATION_LENGTH)
    return Offer(LoadQuest, _("Paste a saved quest"), [pasted], confirm=question)


def _revealing_drawn_areas(board: Board) -> Iterator[Offer]:
    for number, name in enumerate(board.plan.labels, 1):
        if number - 1 not in board.dungeon.revealed:
            question = _("Show {area} to everyone? Its door or stairs would do so by themselves.", area=name)
            yield Offer(
                RevealDrawn,
                _("Reveal {area}", area=name),
                (),
                str(number),
                {"area": number},
                confirm=question,
            )


def _adding(state: State) -> Iterator[Offer]:
    name = next_area_name([prepared.area for prepared in state.areas])
    yield Offer(AddArea, _("Prepare an area"), _text_fields(name))


def _rewriting(prepared: Prepared) -> Iterator[Offer]:
    fields = _text_fields(prepared.area.name, prepared.area.story, prepared.area.note)
    yield Offer(EditArea, _("Name, story and notes"), fields, str(prepared.id), {"area": prepared.id})


def _stocking(state: State, prepared: Prepared, name: str) -> Iterator[Offer]:
    about, given, chests = str(prepared.id), {"area": prepared.id}, len(prepared.area.chests)
    yield Offer(StockArea, _("Set how many of a type it holds"), _group_fields(state), about, given)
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
