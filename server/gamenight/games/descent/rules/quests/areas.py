"""The Overlord's areas in play: revealing one when a door opens, or adding monsters that none holds."""

from collections.abc import Iterator, Sequence
from functools import partial

from gamenight.engine import Command, InDialog, Kind, Malformed, Offer, Play, _
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Monster
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.map.plan import Plan
from gamenight.games.descent.rules.overlord import monsters, powers
from gamenight.games.descent.rules.quests import loading, named_monsters, preparing, revealing
from gamenight.games.descent.rules.quests.preparing import AreaCommand
from gamenight.games.descent.rules.quests.quest import Area, Chest
from gamenight.games.descent.rules.quests.quest_file import MOST_AREAS
from gamenight.games.descent.state import State


def labels_of(state: State) -> tuple[str, ...]:
    """For the Overlord alone: a number in one would tell of another area."""
    return labels.apart(tuple(prepared.area.name for prepared in state.areas))


def with_contents(plan: Plan, number: int) -> Area:
    """An area of a map, holding what is drawn in it."""
    drawn = plan.of_kind(ThingKind.MONSTER, [number])
    contents = {
        "monsters": [monster.card for monster in drawn if not monster.own_name],
        "named": [named for monster in drawn if (named := named_monsters.of(monster))],
        "chests": [chest.loot for chest in plan.of_kind(ThingKind.CHEST, [number])],
    }
    return plan.file.areas[number].model_copy(update=contents)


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
    yield InDialog(
        lambda: [Offer(AddMonsters, _("Put monsters on the board"), preparing.group_fields(state))]
    )
    yield loading.offer(state)
    if state.dungeon:
        yield from _revealing_drawn_areas(Board(state))
    elif len(state.areas) < MOST_AREAS:
        yield InDialog(partial(preparing.adding, state))
    for prepared, name in zip(state.areas, labels_of(state), strict=True):
        yield InDialog(partial(preparing.rewriting, prepared))
        if not prepared.revealed:
            label, question = _("Reveal {area}", area=name), _("Show {area} to everyone?", area=name)
            yield Offer(Reveal, label, (), str(prepared.id), {"area": prepared.id}, confirm=question)
            yield InDialog(partial(preparing.stocking, state, prepared, name))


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
