"""A monster's go, by the printed procedure."""

from gamenight.engine import Play
from gamenight.games.darkest_dungeon import attacks, ranks
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.pack import SLOTS
from gamenight.games.darkest_dungeon.rolls import Cast, DieRoll
from gamenight.games.darkest_dungeon.state import State, Unit


def slots(monster: Unit) -> range:
    return range(1, SLOTS[monster.card.partition(".")[0]] + 1)


def slot_for(monster: Unit, d4: int) -> int:
    return 1 + (d4 - 1) * len(slots(monster)) // 4


def usable(state: State, monster: Unit) -> list[int]:
    return [
        slot for slot in slots(monster) if not ranks.why_not(state, monster, state.ability(monster, slot))
    ]


def act(state: State, play: Play, monster: Unit) -> None:
    if usable(state, monster):
        play.then(ChooseAbility(monster=monster.id))
        return
    at, name = ranks.index(state, monster), state.name(monster)
    nearest_first = sorted(range(len(state.foes)), key=lambda place: (abs(place - at), place))
    aimed = [
        card for slot in slots(monster) if ranks.targets(state, monster, card := state.ability(monster, slot))
    ]
    for place in nearest_first:
        if any(
            ranks.can_use_from(state, monster, card, ranks.moved(state.foes, monster, place))
            for card in aimed
        ):
            ranks.move(state, monster, 1 if place > at else -1)
            way = "back" if place > at else "forward"
            tell(
                state, play, f"{name} can use no ability there, and moves {way}", "status", [monster], "Moves"
            )
            return
    tell(state, play, f"{name} can use no ability from any rank, and passes", "miss", [monster], "Passes")


class ChooseAbility(DieRoll):
    monster: int
    by_the_app: bool = False
    """Whoever lets the app roll the d4 lets it pick the target too."""

    def cast(self, state: State) -> Cast | None:
        if not ((monster := state.unit(self.monster)) and usable(state, monster)):
            return None
        faces = tuple(state.ability(monster, slot_for(monster, d4)).name for d4 in range(1, 5))
        name = state.name(monster)
        return Cast(
            monster, 4, f"roll a d4 for the ability of {name}", f"The ability of {name}: d4", faces=faces
        )

    def resolve(self, state: State, play: Play) -> None:
        self.by_the_app = True
        super().resolve(state, play)

    def shows(self, result: int, state: State, play: Play) -> None:
        (monster,) = state.living([self.monster])
        rolled, can = slot_for(monster, result), usable(state, monster)
        slot = min(can, key=lambda slot: (slot - rolled) % len(slots(monster)))
        said = f"{state.name(monster)} rolls {result} on the d4: {state.ability(monster, rolled).name}"
        play.log(said + f". It cannot use that, so {state.ability(monster, slot).name}" * (slot != rolled))
        target = ChooseTarget(monster=monster.id, slot=slot)
        if self.by_the_app:
            target.resolve(state, play)
        else:
            play.then(target)


class ChooseTarget(DieRoll):
    monster: int
    slot: int

    def _choices(self, state: State) -> list[list[Unit]]:
        monster = state.unit(self.monster)
        return ranks.targets(state, monster, state.ability(monster, self.slot)) if monster else []

    def cast(self, state: State) -> Cast | None:
        if len(choices := self._choices(state)) < 2:
            return None
        (monster,) = state.living([self.monster])
        label = f"Target of {state.ability(monster, self.slot).name}: roll 1 to {len(choices)}"
        task = f"roll for the target of {state.name(monster)}"
        return Cast(monster, len(choices), task, label, faces=tuple(map(state.names, choices)))

    def resolve(self, state: State, play: Play) -> None:
        if len(self._choices(state)) == 1:
            self.shows(1, state, play)
        else:
            super().resolve(state, play)

    def shows(self, result: int, state: State, play: Play) -> None:
        (monster,) = state.living([self.monster])
        attacks.use(state, play, monster, self.slot, self._choices(state)[result - 1])
