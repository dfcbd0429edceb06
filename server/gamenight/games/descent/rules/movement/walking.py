"""A move on the map, one space at a time, so that a Guard or a trap can stop it where it should."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Command, Kind, Names, Offer, Play, Prompt, counted, one, that_hold
from gamenight.games.descent.pack.contents import Knack
from gamenight.games.descent.pack.overlord_cards import Moment
from gamenight.games.descent.rules.combat import attacks, targeting, wounds
from gamenight.games.descent.rules.components.figures import Hero, Monster, Order
from gamenight.games.descent.rules.map import placing, reach
from gamenight.games.descent.rules.map.board import Scene
from gamenight.games.descent.rules.map.dungeon import Footstep, Walk
from gamenight.games.descent.rules.map.grid import Space, Stand
from gamenight.games.descent.rules.map.reach import Route
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.quests import conquest
from gamenight.games.descent.state import DescentStep, Phase, State


def points_of(state: State, figure: Hero | Monster) -> tuple[int, int]:
    """Its movement points, and those that fatigue could add."""
    if isinstance(figure, Monster):
        return (state.activation.speed if state.activation else 0), 0
    turn = state.turn_of(figure)
    return (turn.movement + turn.bought, figure.fatigue) if turn and not turn.webbed else (0, 0)


def routes_of(scene: Scene, figure: Hero | Monster) -> dict[Stand, Route]:
    return reach.routes(scene.ground, scene.mover(figure, sum(points_of(scene.state, figure))))


def _footstep(state: State, figure: Hero | Monster) -> Footstep:
    assert figure.at is not None
    assert state.dungeon is not None
    turn = state.turn_of(figure)
    return Footstep(
        at=figure.at,
        wounds=figure.wounds,
        fatigue=figure.fatigue if isinstance(figure, Hero) else 0,
        movement=turn.movement if turn else 0,
        bought=turn.bought if turn else 0,
        glyphs=len(state.dungeon.lit),
    )


class Go(Command[State]):
    verb = "move"
    kind = Kind.TRACK
    waits = True
    figure: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        scene, figure = Scene(state), state.figure(self.figure)
        route = routes_of(scene, figure)[Stand.read(self.to)]
        play.rests_on((figure.at, route))
        fatigue = route.cost - points_of(state, figure)[0]
        tiring = f", for {fatigue} fatigue" * (fatigue > 0)
        play.log(f"{state.name(figure)} moves {counted(len(route.legs), 'space')}{tiring}")
        scene.dungeon.walk = Walk(figure=figure.id, legs=list(route.legs))
        scene.dungeon.trail = [_footstep(state, figure)]
        if isinstance(figure, Hero):
            movement_points.break_aim(state, play, figure)
            reactions.open_window(state, play, figure, None)
            assert state.window is not None
            state.window.walked = True
        _go_on(state, play)


def _walker(state: State) -> tuple[Hero | Monster, Walk] | None:
    """None once it has been killed, or put somewhere else."""
    assert state.dungeon is not None
    walk, trail = state.dungeon.walk, state.dungeon.trail
    figure = state.find(walk.figure) if walk else None
    return (figure, walk) if walk and figure and trail and figure.at == trail[-1].at else None


class Guarding(DescentStep):
    """Guard orders are public, so the pause for one hints at nothing. There is none for a trap."""

    interrupts = True
    hero: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, found = state.hero(self.hero), _walker(state)
        if not found or hero.order is not Order.GUARD or hero.id in found[1].passed:
            return None
        monster, walk = found
        offers = [offer for offer in attacks.guarding(state, hero, monster) if not offer.blocked]
        if not offers or not targeting.could_hit(Scene(state), hero, monster):
            return None
        offers += [Offer(Wait, "Wait a space", (), hero.id, {"hero": hero.id})] * bool(walk.legs)
        offers.append(Offer(LetPass, "Let it go on", (), hero.id, {"hero": hero.id}))
        task = state.task_for(hero, f"use Guard on {state.name(monster)}, or not")
        return Prompt((hero.seat,), task, offers, face_up=True)


def _go_on(state: State, play: Play) -> None:
    guards = [h for h in state.in_dungeon if h.order is Order.GUARD and state.phase is Phase.OVERLORD]
    play.then(*(Guarding(hero=hero.id) for hero in guards), Walking())


class Walking(DescentStep):
    def resolve(self, state: State, play: Play) -> None:
        scene, found = Scene(state), _walker(state)
        dungeon = scene.dungeon
        if found:
            dungeon.trail[-1] = _footstep(state, found[0])
        if not found or not found[1].legs:
            dungeon.walk = None
            return
        figure, walk = found
        to, cost = walk.legs.pop(0)
        aura = reach.aura_wounds(scene.mover(figure, 0), to)
        _pay(state, figure, cost)
        figure.at, figure.in_pit = to, False
        dungeon.trail.append(_footstep(state, figure))
        if aura:
            play.log(f"{state.name(figure)} steps into an Aura: {counted(aura, 'wound')}, ignoring armor")
            play.then(wounds.Blow(target=figure.id, wounds=aura))
        if not walk.legs:
            placing.land(state, play, figure, to)
        if isinstance(figure, Hero):
            _light_glyphs(scene, play, figure, to)
            reactions.spring_armed(state, play, Moment.SPACE, to.space)
        _go_on(state, play)


def _pay(state: State, figure: Hero | Monster, cost: int) -> None:
    if isinstance(figure, Monster) and state.activation:
        state.activation.spend(cost)
    elif isinstance(figure, Hero) and (turn := state.turn_of(figure)):
        fatigue = min(figure.fatigue, max(0, cost - turn.movement - turn.bought))
        figure.fatigue, turn.bought = figure.fatigue - fatigue, turn.bought + fatigue
        turn.spend(cost)


def _light_glyphs(scene: Scene, play: Play, hero: Hero, at: Stand) -> None:
    state, unlit = scene.state, scene.ground.glyphs - scene.ground.lit
    near = scene.ground.within(at.spaces, state.sheet(hero).has(Knack.DISTANT_GLYPHS)) if unlit else {}
    for glyph in sorted(unlit.intersection(near)):
        scene.dungeon.lit.append(glyph)
        conquest.activate_glyph(state, play, hero)


class Wait(Command[State]):
    verb = "hold_guard"
    hero: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.name(state.hero(self.hero))} waits a space")


class LetPass(Wait):
    verb = "let_pass"

    def apply(self, state: State, play: Play) -> None:
        if state.dungeon and (walk := state.dungeon.walk):
            walk.passed.append(self.hero)
        play.log(f"{state.name(state.hero(self.hero))} stays on Guard")


class Destination(Choice):
    """A move's choice, with the facts behind its note."""

    tires: bool
    hurts: bool


def note_of(route: Route, points: int) -> str:
    """The cost, with + if it takes fatigue and ! if it takes wounds."""
    return f"{route.cost}{'+' * (route.cost > points)}{'!' * bool(route.wounds)}"


def _destination(start: Space, to: Stand, route: Route, points: int) -> Destination:
    tires, hurts = route.cost > points, route.wounds > 0
    costs = {
        f"cost {route.cost}": True,
        f"{route.cost - points} of it fatigue": tires,
        counted(route.wounds, "wound"): hurts,
    }
    label = f"{placing.described(to, start)}: {', '.join(that_hold(costs))}"
    choice = Destination(to.id, label, note_of(route, points))
    choice.tires, choice.hurts = tires, hurts
    return choice


def _offer(scene: Scene, figure: Hero | Monster) -> Offer:
    assert figure.at is not None
    points, start = points_of(scene.state, figure)[0], figure.at.space
    choices = [_destination(start, to, route, points) for to, route in routes_of(scene, figure).items()]
    stuck = "A grappled figure cannot move." if scene.is_grappled(figure) else "There is no move left."
    return Offer(
        Go,
        "Move",
        [one("to", "Space", choices)],
        figure.id,
        {"figure": figure.id},
        None if choices else stuck,
    )


def offers(state: State, seat: int) -> Iterator[Offer]:
    scene = Scene(state)
    if state.attack or scene.dungeon.walk:
        return
    for hero in state.heroes_of(seat):
        if hero.at and state.turn_of(hero) and not state.ambushed:
            yield _offer(scene, hero)
    if seat in (HOST, state.overlord.seat) and state.activation:
        monster = state.monster(state.activation.monster)
        if monster.at and monster.wounds:
            yield _offer(scene, monster)
