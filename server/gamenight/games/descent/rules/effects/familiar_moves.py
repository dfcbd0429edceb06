"""A familiar moves once a round, from its owner's turn until the Overlord's. Some carry an item."""

from collections.abc import Iterator

from gamenight.engine import Choice, Command, EntryKey, Kind, Offer, Play, Reason, Subject, _, ngettext, one
from gamenight.games.descent.pack.effects import Gain
from gamenight.games.descent.rules.components.figures import Familiar, Hero
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.items import gear, relics
from gamenight.games.descent.rules.map import placing, reach
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import State

HANDING_OVER = 1


def _familiar(state: State, id: str) -> Familiar:
    return next(familiar for familiar in state.familiars if familiar.id == id)


def points_of(state: State, familiar: Familiar) -> int:
    return max(0, familiars.gain_of(state, familiar, Gain.FAMILIAR_SPEED) - familiar.moved)


def _routes(board: Board, familiar: Familiar) -> dict[Stand, reach.Route]:
    """It jumps pits as a hero does, and does not stop in one."""
    assert familiar.at is not None
    mover = reach.Mover(familiar.at, points_of(board.state, familiar), no_stopping=board.ground.pits)
    return reach.routes(board.ground, mover)


class FamiliarCommand(Command[State]):
    kind = Kind.TRACK
    waits = True
    familiar: str


class MoveFamiliar(FamiliarCommand):
    verb = "move_familiar"
    to: str

    def apply(self, state: State, play: Play) -> None:
        familiar, to = _familiar(state, self.familiar), Stand.read(self.to)
        route = _routes(Board(state), familiar)[to]
        familiar.at, familiar.moved = to, familiar.moved + route.cost
        spaces = len(route.legs)
        play.log(
            ngettext(
                "{figure} moves {count} space", "{figure} moves {count} spaces", spaces, figure=familiar.name
            )
        )


class PassItem(FamiliarCommand):
    verb = "pass_item"
    to: str

    def apply(self, state: State, play: Play) -> None:
        familiar = _familiar(state, self.familiar)
        assert familiar.carries is not None
        key, familiar.carries = familiar.carries, None
        familiar.moved += HANDING_OVER
        if isinstance(hero := state.find(self.to), Hero):
            gear.add_found(state, hero, key)
            taker = state.name(hero)
        else:
            other = _familiar(state, self.to)
            other.carries, taker = key, other.name
        play.log(
            _(
                "{hero} hands {item} to {friend}",
                hero=familiar.name,
                item=state.pack.item(key).name,
                friend=taker,
            )
        )


class FetchRelic(FamiliarCommand):
    verb = "fetch_relic"

    def apply(self, state: State, play: Play) -> None:
        familiar = _familiar(state, self.familiar)
        assert familiar.at is not None
        relic = relics.lift(state, familiar.at.space)
        familiar.carries = str(EntryKey("treasures", relic.id))
        play.log(_("{figure} picks up {relic}", figure=familiar.name, relic=relic.name))


class LoadFamiliar(MovementAction):
    verb = "load_familiar"
    cost = HANDING_OVER
    familiar: str
    held: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        familiar = _familiar(state, self.familiar)
        familiar.carries = hero.give_up(self.held)
        item = state.pack.item(familiar.carries).name
        play.log(_("{hero} hands {item} to {friend}", hero=state.name(hero), item=item, friend=familiar.name))


def _free_carriers(board: Board, near: Stand) -> list[Familiar]:
    reached = board.ground.within(near.spaces, 1)
    return [
        each
        for each in board.state.familiars
        if each.at
        and each.at.space in reached
        and not each.carries
        and familiars.gain_of(board.state, each, Gain.FAMILIAR_CARRIES)
    ]


def _moving(board: Board, familiar: Familiar, at: Stand) -> Iterator[Offer]:
    spaces = [
        Choice(
            to.id,
            placing.described(to, at.space),
            str(route.cost),
            Destination(to, route.cost, tires=False, hurts=False),
        )
        for to, route in _routes(board, familiar).items()
    ]
    if spaces:
        label, about = _("Move {figure}", figure=familiar.name), Subject(familiar.owner, familiar.id)
        fields, given = [one("to", _("Space"), spaces)], {"familiar": familiar.id}
        yield Offer(MoveFamiliar, label, fields, about, given, data=EntryKey.parse(familiar.card))


def _carrying(board: Board, familiar: Familiar, at: Stand) -> Iterator[Offer]:
    state, given = board.state, {"familiar": familiar.id}
    if not familiar.carries:
        if familiar in _free_carriers(board, at) and (relic := relics.lying_at(state, at.space)):
            label = _("{familiar}: pick up {relic}", familiar=familiar.name, relic=relic.name)
            yield Offer(FetchRelic, label, (), Subject(familiar.owner, familiar.id), given)
        return
    item, reached = state.pack.item(familiar.carries), board.ground.within(at.spaces, 1)
    takers = [
        *state.choices(hero for hero, there in board.heroes if there.space in reached),
        *(Choice(other.id, other.name) for other in _free_carriers(board, at)),
    ]
    spent = Reason("no_move_left", _("There is no move left.")) if not points_of(state, familiar) else None
    for taker in takers:
        label = _(
            "{familiar}: hand {item} to {friend}", familiar=familiar.name, item=item.name, friend=taker.label
        )
        about = Subject(familiar.owner, familiar.id, taker.value)
        yield Offer(PassItem, label, (), about, given | {"to": taker.value}, spent)


def _loading(board: Board, hero: Hero, at: Stand) -> Iterator[Offer]:
    items = [Choice(id, label) for id, label in board.state.gear_labels(hero).items()]
    if not items:
        return
    for familiar in _free_carriers(board, at):
        label = _("Hand an item to {familiar}", familiar=familiar.name)
        field = one("held", _("For 1 movement point"), items)
        yield movement_points.offer(board.state, hero, LoadFamiliar, label, [field], familiar=familiar.id)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if not state.familiars or state.attack or state.ambushed or state.overlord.collected:
        return
    board = Board(state)
    if hero.at and state.turn_of(hero) and not hero.monkey:
        yield from _loading(board, hero, hero.at)
    for familiar in state.familiars:
        if familiar.owner == hero.id and hero.acted and familiar.at:
            yield from _moving(board, familiar, familiar.at)
            yield from _carrying(board, familiar, familiar.at)
