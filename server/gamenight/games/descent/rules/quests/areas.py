"""What the Overlord prepares in secret, and its reveal when a door opens."""

from collections.abc import Iterator

from gamenight import limits
from gamenight.engine import Command, Field, Kind, Malformed, Offer, Play, counted, text
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.rules.components import labels, searching
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.items.chests import LOOT_FIELDS
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.overlord import monsters, powers
from gamenight.games.descent.rules.quests import conquest, quest_file, revealing
from gamenight.games.descent.rules.quests.quest import (
    MOST_CHESTS,
    MOST_MONSTERS,
    Area,
    Chest,
    Loot,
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


def _add(state: State, area: Area) -> None:
    state.areas_ever += 1
    state.areas.append(Prepared(id=state.areas_ever, area=area))


class Secret(Command[State]):
    """Only the Overlord is told, so nobody else receives a byte."""

    kind = Kind.TRACK
    area: int = 0

    def prepare(self, state: State) -> str:
        raise NotImplementedError

    def apply(self, state: State, play: Play) -> None:
        play.log(self.prepare(state), to=[play.seat])

    def found(self, state: State) -> Prepared:
        return next(prepared for prepared in state.areas if prepared.id == self.area)


class AddArea(Secret):
    verb = "add_area"
    name: str
    story: str
    note: str

    def prepare(self, state: State) -> str:
        _add(state, Area(name=self.name, story=self.story, note=self.note))
        return f"You prepare {self.name}"


class EditArea(AddArea):
    verb = "edit_area"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        area.name, area.story, area.note = self.name, self.story, self.note
        return f"You rewrite {self.name}"


class StockArea(Secret):
    verb = "stock_area"
    breed: str
    normals: int
    masters: int

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        others = [card for card in area.monsters if state.pack.breeds.of(card) != self.breed]
        area.monsters = (others + monsters.ranks(state.pack, self.breed, self.normals, self.masters))[
            :MOST_MONSTERS
        ]
        return f"{area.name} holds {monsters.in_words(state.pack, area.monsters) or 'no monster'}"


class HideChest(Secret, extra="allow"):
    verb = "hide_chest"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        area.chests.append(Loot.model_validate(self.model_extra))
        return f"{area.name} has a chest with {loot.in_words(area.chests[-1])}"


class RemoveChest(Secret):
    verb = "remove_chest"

    def prepare(self, state: State) -> str:
        area = self.found(state).area
        return f"You take the last {area.chests.pop().grade} chest out of {area.name}"


class RemoveArea(Secret):
    verb = "remove_area"

    def prepare(self, state: State) -> str:
        state.areas.remove(prepared := self.found(state))
        return f"You remove {prepared.area.name}"


class Load(Command[State]):
    verb = "load_preparation"
    kind = Kind.TABLE
    prepared: str

    def apply(self, state: State, play: Play) -> None:
        if state.phase is Phase.SETUP and (drawn := revealing.playable(self.prepared, state.pack)):
            revealing.lay_playable(state, play, drawn)
            return
        file = quest_file.read(self.prepared)
        if file.map is not None:
            raise Malformed("bad_value", "A quest with a map can only be opened before the first round.")
        if state.dungeon:
            raise Malformed("bad_value", "This table plays on a map, and that quest has none.")
        if unknown := [
            card for area in file.areas for card in area.monsters if card not in state.pack.monsters
        ]:
            raise Malformed(
                "bad_value", f"That quest has a monster which this pack lacks: {unknown[0][:40]}."
            )
        if len(state.areas) + len(file.areas) > MOST_AREAS:
            raise Malformed("bad_value", f"A quest has {MOST_AREAS} areas at most. Remove some first.")
        for area in file.areas:
            _add(state, area)
        if state.phase is Phase.SETUP and file.quest != state.quest:
            conquest.take_up(state, play, file.quest)
        play.log(f"You add {counted(len(file.areas), 'prepared area')}", to=[play.seat])


class Reveal(Secret):
    verb = "reveal_area"

    def apply(self, state: State, play: Play) -> None:
        prepared = self.found(state)
        area, prepared.revealed = prepared.area, True
        play.show((area.name, area.story, area.monsters, [chest.grade for chest in area.chests]))
        state.story = area.name, area.story
        before = sum(
            len(other.area.chests) for other in state.areas if other.revealed and other is not prepared
        )
        chests = [
            Chest(id=state.next_id(), loot=found.model_copy(), number=number)
            for number, found in enumerate(area.chests, before + 1)
        ]
        state.chests += chests
        play.log(f"{area.name} is revealed" + f", with {counted(len(chests), 'chest')}" * bool(chests))
        _fill_new_area(state, play, area.monsters)


class RevealDrawn(Secret):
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
        if not (cards := monsters.ranks(state.pack, self.breed, self.normals, self.masters)):
            raise Malformed("bad_value", "Add at least one monster.")
        if state.door_opened:
            _fill_new_area(state, play, cards)
        else:
            monsters.place(state, play, cards)


def _fill_new_area(state: State, play: Play, cards: list[str]) -> None:
    state.door_opened = False
    if placed := monsters.place(state, play, cards):
        powers.follow(state, play, placed)


def _words(area: Area | None, default_name: str) -> list[Field]:
    return [
        text("name", "Name", default=area.name if area else default_name),
        text("story", "To read aloud", 0, limits.NOTE_LENGTH, area.story if area else None),
        text("note", "Your own notes", 0, limits.NOTE_LENGTH, area.note if area else None),
    ]


def _before_loading(state: State) -> str | None:
    if state.phase is Phase.SETUP and (state.dungeon or state.areas or state.monsters):
        return "A quest with a map replaces all that is prepared here, and you cannot undo that. Open it?"
    return None


def offers(state: State) -> Iterator[Offer]:
    troop = monsters.troop_fields(
        state.pack, searching.search_of(state, state.overlord.seat, catalogue.breeds(state.pack))
    )
    yield Offer(AddMonsters, "Put monsters on the board", troop)
    pasted = text("prepared", "Its text", 1, limits.PREPARATION_LENGTH)
    yield Offer(Load, "Paste a saved quest", [pasted], confirm=_before_loading(state))
    if state.dungeon:
        for number, name in enumerate(Scene(state).plan.labels, 1):
            if number - 1 not in state.dungeon.revealed:
                question = f"Show {name} to everyone? Its door or stairs would do so by themselves."
                yield Offer(
                    RevealDrawn, f"Reveal {name}", (), str(number), {"area": number}, confirm=question
                )
    elif len(state.areas) < MOST_AREAS:
        yield Offer(
            AddArea, "Prepare an area", _words(None, next_area_name([each.area for each in state.areas]))
        )
    for prepared, name in zip(state.areas, labels_of(state), strict=True):
        area, about, given = prepared.area, str(prepared.id), {"area": prepared.id}
        yield Offer(EditArea, "Name, story and notes", _words(area, ""), about, given)
        if prepared.revealed:
            continue
        yield Offer(Reveal, f"Reveal {name}", (), about, given, confirm=f"Show {name} to everyone?")
        yield Offer(StockArea, "Set how many of a type it holds", troop, about, given)
        if len(area.chests) < MOST_CHESTS:
            yield Offer(HideChest, "Add a chest", LOOT_FIELDS, about, given)
        if area.chests:
            yield Offer(RemoveChest, "Remove its last chest", (), f"{about}-{len(area.chests)}", given)
        yield Offer(RemoveArea, f"Remove {name}", (), about, given)
