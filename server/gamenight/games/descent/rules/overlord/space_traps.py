"""Traps on a space. They catch a hero on the way, or anywhere on the move just made."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine import Command, Kind, Malformed, Offer, Play, _, ngettext, one, within
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Timing
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.map.grid import OBSTACLES, Ground, Space, ThingKind
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import State


class Hiding(NamedTuple):
    """Where a trap can go. It is also the `data` of the offer to hide one."""

    effect: Effect
    taken: frozenset[Space]
    """By chests and relics."""
    now: Space | None

    def allows(self, ground: Ground, space: Space) -> bool:
        """Bare floor, and for a falling block no obstacle beside it and a way round it."""
        if space not in ground.floor or space in ground.marks or space in self.taken:
            return False
        beside = [ground.marks[to].kind for to in ground.touching(space) if to in ground.marks]
        return self.effect is Effect.PIT or (
            not any(kind in OBSTACLES for kind in beside) and _has_a_way_round(ground, space)
        )


def _hiding(board: Board, card: Card) -> Hiding:
    chests = [chest.at for chest in board.state.chests if chest.at]
    taken = frozenset([*chests, *(at for at, _relic in board.dungeon.relics)])
    return Hiding(card.effect, taken, board.state.overlord.trap_spaces.get(card.id))


def can_hold(board: Board, card: Card, space: Space) -> bool:
    return _hiding(board, card).allows(board.ground, space)


def _has_a_way_round(ground: Ground, space: Space) -> bool:
    """Otherwise rubble there could seal the quest for good."""
    if any(door.edge.length == 1 and space in door.edge.sides for door in ground.terrain.doors):
        return False
    near = ground.within([space], 3).keys() - ground.blocking - {space}
    found = set(rim := list(ground.touching(space)[:1]))
    while rim:
        new = near.intersection(ground.touching(rim.pop())) - found
        found |= new
        rim += new
    return found.issuperset(ground.touching(space))


def changes(state: State) -> object:
    """All that play can change of where a trap may be hidden."""
    assert state.dungeon is not None
    relics = [at for at, _relic in state.dungeon.relics]
    return state.dungeon.opened, state.dungeon.changed, [*(chest.at for chest in state.chests), *relics]


def catches_on(state: State, card: Card, space: Space) -> bool:
    """Whether it could spring on the space where a moving hero stands."""
    board = Board(state)
    return len(board.standing_on([space])) == 1 and can_hold(board, card, space)


def on_the_trail(state: State, card: Card) -> list[Space]:
    """The empty spaces that the hero entered in the latest move."""
    board, window = Board(state), state.window
    trail = board.dungeon.trail
    if not (window and window.walked and trail and trail[-1].at == state.hero(window.hero).at):
        return []
    others = board.occupied_by_others(state.hero(window.hero))
    spaces = [step.at.space for step in trail[1:]]
    return [space for space in spaces if space not in others and can_hold(board, card, space)]


def stop_at(state: State, play: Play, hero: Hero, card: Card, space: Space) -> None:
    """Whatever the hero spent, suffered or activated beyond this space never happened."""
    dungeon = Board(state).dungeon
    count = next(n for n, step in enumerate(dungeon.trail) if n and step.at.space == space)
    then, now = dungeon.trail[count], dungeon.trail[-1]
    hero.at, hero.in_pit = then.at, False
    hero.wounds = within(hero.wounds + then.wounds - now.wounds, least=1)
    hero.fatigue = within(hero.fatigue + then.fatigue - now.fatigue)
    if turn := state.turn_of(hero):
        turn.moved = within(turn.moved - (then.movement - turn.movement))
        turn.movement, turn.bought = then.movement, then.bought
    kind = ThingKind.PIT if card.effect is Effect.PIT else ThingKind.RUBBLE
    dungeon.changed.append((space, kind))
    play.rests_on(space)
    dungeon.walk, dungeon.trail = None, dungeon.trail[: count + 1]
    play.log(
        ngettext(
            "{trap} stops {hero} after {count} space",
            "{trap} stops {hero} after {count} spaces",
            count,
            trap=card.name,
            hero=state.name(hero),
        )
    )
    if unlit := len(dungeon.lit) - then.glyphs:
        dungeon.lit, state.glyphs = dungeon.lit[: then.glyphs], max(0, state.glyphs - unlit)
        conquest.change(state, play, -unlit * state.pack.number("glyph"), _("the glyph was not reached"))


class SetTrap(Command[State]):
    verb = "set_trap"
    kind = Kind.TRACK
    card: str
    x: int
    y: int

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.cards[self.card]
        if not can_hold(Board(state), card, (self.x, self.y)):
            if card.effect is Effect.PIT:
                raise Malformed("bad_value", _("{trap} needs bare, revealed floor.", trap=card.name))
            raise Malformed(
                "bad_value", _("{trap} needs bare, revealed floor with room all round it.", trap=card.name)
            )
        state.overlord.trap_spaces[card.id] = self.x, self.y
        play.log(_("{trap} waits for a hero to enter that space", trap=card.name), to=[play.seat])


def offers(state: State) -> Iterator[Offer]:
    for card in [state.pack.cards[id] for id in state.overlord.armed]:
        if card.moment is Timing.SPACE:
            (choice,) = deck.choices([card], state.pack)
            fields = [
                one("card", _("Card"), [choice]),
                *placing.any_space(Board(state).ground),
            ]
            label = _("Hide {trap}", trap=choice.label)
            yield Offer(SetTrap, label, fields, card.id, data=_hiding(Board(state), card))
