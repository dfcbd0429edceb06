"""The Dragon Phase: Earthquake, Fire Breath or Dragon Leap, and then a stone is destroyed."""

from collections.abc import Iterator

from gamenight.engine import CardShown, Choice, Command, Kind, Names, Offer, Play, Prompt, one
from gamenight.games.massive_darkness.rules.combat.dice_tray import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, knock_out, shift
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone, Stone
from gamenight.games.massive_darkness.rules.nightmare.stones import stone_choices, tile_is_empty
from gamenight.games.massive_darkness.rules.nightmare.zones import CORNERS, EDGES, Zone, line_from, turned
from gamenight.games.massive_darkness.state import QuestStep, State

_EDGE = one("edge", "Edge", [Choice(edge, edge.capitalize()) for edge in EDGES])


class ChooseEdge(QuestStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.lair.on_tile:
            return None
        offer = Offer(PlaceDragon, "Place the Dragon", [_EDGE])
        return Prompt(state.everyone, "set up the Lair and choose the Dragon's edge", [offer], face_up=True)


class PlaceDragon(Command[State]):
    verb = "place_dragon"
    edge: Zone

    def apply(self, state: State, play: Play) -> None:
        state.lair.dragon = self.edge
        play.log(f"The Dragon stands at the {self.edge} edge")


class TurnDragon(PlaceDragon):
    verb = "turn_dragon"
    kind = Kind.CORRECT


class DragonPhase(ClawRoll):
    def handful(self, state: State) -> Handful | None:
        if not state.lair.on_tile:
            return None
        return Handful(state.everyone, "The Dragon", "roll the Dragon's 2 dice", "dragon", 2, "dragon")

    def landed(self, claws: int, state: State, play: Play) -> None:
        edge = state.lair.dragon
        assert edge is not None
        if claws == 0:
            _strike(state, play, "Earthquake", CORNERS, then=turned(edge, -1))
        elif claws == 1:
            _strike(state, play, "Fire Breath", line_from(edge), then=turned(edge, 1), fire=1)
        else:
            _strike(state, play, "Dragon Leap", tuple(Zone), then=turned(edge, 2))
        play.then(Destruction())


def _strike(state: State, play: Play, name: str, zones: tuple[Zone, ...], then: Zone, fire: int = 0) -> None:
    lair = state.lair
    caught = [state.hero(raider.hero) for raider in lair.raiders_in(*zones)]
    for hero in caught:
        shift(state, hero, Counter.MARKS, 1)
        shift(state, hero, Counter.FIRE, fire)
    lair.dragon, lair.last_result = then, name
    who = ", ".join(hero.name for hero in caught)
    effect = f"1 Mark{' and 1 Fire' * fire} to {who}" if caught else "nobody is caught"
    card = CardShown(title=name, icon=name.lower().replace(" ", "-"))
    play.log(f"{name}: {effect}. The Dragon goes {then}", event=card)


class Destruction(QuestStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        lair = state.lair
        doomed = lair.doomed
        if len(doomed) == 1 or not lair.on_tile:
            return None
        choices = [
            choice._replace(label=f"{choice.label}, under {state.hero(raider.hero).name}")
            if (raider := lair.standing_on(stone))
            else choice
            for stone, choice in zip(doomed, stone_choices(lair, doomed), strict=True)
        ]
        offer = Offer(Destroy, "Destroy", [one("stone", "Stone", choices)])
        return Prompt(state.everyone, "choose the stone that the Dragon destroys", [offer], face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        if state.lair.on_tile:
            (stone,) = state.lair.doomed
            _destroy(state, play, stone)


class Destroy(Command[State]):
    verb = "destroy_stone"
    stone: int

    def apply(self, state: State, play: Play) -> None:
        _destroy(state, play, state.lair.stone(self.stone))


def _destroy(state: State, play: Play, stone: Stone) -> None:
    raider = state.lair.standing_on(stone)
    under = f", under {state.hero(raider.hero).name}" if raider else ""
    play.log(f"A stone is destroyed in {Zone(str(stone.place)).label}{under}")
    stone.place = Gone.DESTROYED
    if raider:
        knock_out(state, play, state.hero(raider.hero))
    tile_is_empty(state, play)


def corrections(state: State) -> Iterator[Offer]:
    if state.lair.dragon and state.lair.on_tile:
        yield Offer(TurnDragon, "Put the Dragon at another edge", [_EDGE])
