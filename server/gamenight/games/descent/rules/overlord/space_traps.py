"""Traps on a space. They catch a hero on the way, or anywhere on the move just made."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Malformed, Offer, Play, counted, one, within
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Moment
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map import grid, placing
from gamenight.games.descent.rules.map.board import Scene, covered
from gamenight.games.descent.rules.map.grid import Ground, Space
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import State


def can_hold(scene: Scene, card: Card, space: Space) -> bool:
    """Bare floor, and for a falling block no obstacle beside it and a way round it."""
    ground = scene.ground
    if space not in ground.floor or space in ground.marks or any(c.at == space for c in scene.state.chests):
        return False
    beside = [ground.marks[to].kind for to in ground.touching(space) if to in ground.marks]
    return card.effect is Effect.PIT or (
        not any(kind in grid.OBSTACLES for kind in beside) and _has_a_way_round(ground, space)
    )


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
    return state.dungeon.opened, state.dungeon.changed, [chest.at for chest in state.chests]


def catches_on(state: State, card: Card, space: Space) -> bool:
    """Whether it could spring on the space where a moving hero stands."""
    scene = Scene(state)
    return len(scene.standing_on([space])) == 1 and can_hold(scene, card, space)


def on_the_trail(state: State, card: Card) -> list[Space]:
    """The empty spaces that the hero entered in the latest deed."""
    scene, window = Scene(state), state.window
    trail = scene.dungeon.trail
    if not (window and window.walked and trail and trail[-1].at == state.hero(window.hero).at):
        return []
    others = covered((figure, at) for figure, at in scene.figures if figure.id != window.hero)
    spaces = [step.at.space for step in trail[1:]]
    return [space for space in spaces if space not in others and can_hold(scene, card, space)]


def stop_at(state: State, play: Play, hero: Hero, card: Card, space: Space) -> None:
    """Whatever the hero spent, suffered or activated beyond this space never happened."""
    dungeon = Scene(state).dungeon
    count = next(n for n, step in enumerate(dungeon.trail) if n and step.at.space == space)
    then, now = dungeon.trail[count], dungeon.trail[-1]
    hero.at, hero.in_pit = then.at, False
    hero.wounds = within(hero.wounds + then.wounds - now.wounds, least=1)
    hero.fatigue = within(hero.fatigue + then.fatigue - now.fatigue)
    if turn := state.turn_of(hero):
        turn.movement, turn.bought = then.movement, then.bought
    kind = grid.Kind.PIT if card.effect is Effect.PIT else grid.Kind.RUBBLE
    dungeon.changed.append((space, kind))
    play.rests_on(space)
    dungeon.walk, dungeon.trail = None, dungeon.trail[: count + 1]
    play.log(f"{card.name} stops {state.name(hero)} after {counted(count, 'space')}")
    if unlit := len(dungeon.lit) - then.glyphs:
        dungeon.lit, state.glyphs = dungeon.lit[: then.glyphs], max(0, state.glyphs - unlit)
        conquest.change(state, play, -unlit * state.pack.number("glyph"), "the glyph was not reached")


class SetTrap(Command[State]):
    verb = "set_trap"
    kind = Kind.TRACK
    card: str
    x: int
    y: int

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.cards[self.card]
        if not can_hold(Scene(state), card, (self.x, self.y)):
            apart = " with room all round it" * (card.effect is not Effect.PIT)
            raise Malformed("bad_value", f"{card.name} needs bare, revealed floor{apart}.")
        state.overlord.snares[card.id] = self.x, self.y
        play.log(f"{card.name} waits for a hero to enter that space", to=[play.seat])


def offers(state: State) -> Iterator[Offer]:
    for card in [state.pack.cards[id] for id in state.overlord.armed]:
        if card.moment is Moment.SPACE:
            (choice,) = deck.choices([card], state.pack)
            fields = [
                one("card", "Card", [choice]),
                *placing.any_space(Scene(state).ground),
            ]
            yield Offer(SetTrap, f"Hide {choice.label}", fields, card.id)
