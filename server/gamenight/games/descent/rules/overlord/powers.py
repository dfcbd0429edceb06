"""The Overlord's powers that strengthen a newly revealed area."""

from collections.abc import Sequence

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, one
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Monster
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.placing import Where
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.state import DescentStep, State


def follow(state: State, play: Play, found: Sequence[Monster]) -> None:
    beside = tuple(space for monster in found if monster.at for space in sorted(monster.at.spaces))
    play.then(*(Horde(card=card.id, beside=beside) for card in state.powers(Effect.HORDE)))
    play.then(*(Promotion(monsters=[m.id for m in found]) for _ in state.powers(Effect.PROMOTE)))


class Horde(DescentStep):
    interrupts = True
    card: str
    beside: tuple[Space, ...] = ()

    def prompt(self, state: State, names: Names) -> Prompt | None:
        card = state.pack.cards[self.card]
        named = [(id, state.pack.monsters[id].name) for id in state.pack.brought_by(card)]
        breed = one("breed", "Type", labels.choices(named))
        offer = Offer(
            Swell, f"Add {card.normals}", [breed], given={"normals": card.normals, "beside": self.beside}
        )
        return Prompt((state.overlord.seat,), f"add monsters for {card.name}", [offer], face_up=True)


class Swell(Command[State]):
    verb = "add_horde"
    breed: str
    normals: int
    beside: tuple[Space, ...]

    def apply(self, state: State, play: Play) -> None:
        monsters.place(state, play, [self.breed] * self.normals, Where.BESIDE, self.beside)


class Promotion(DescentStep):
    interrupts = True
    monsters: list[str]

    def prompt(self, state: State, names: Names) -> Prompt | None:
        masters = state.pack.breeds.masters
        normals = [m for m in state.monsters if m.id in self.monsters and m.card in masters]
        choices = [
            Choice(m.id, state.name(m)) for m in normals if monsters.has_a_figure(state, masters[m.card])
        ]
        offer = Offer(Promote, "Make a master", [one("monster", "Monster", choices)])
        return Prompt((state.overlord.seat,), "make one of them a master", [offer], True) if choices else None


class Promote(Command[State]):
    verb = "promote"
    monster: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        was, master = state.name(monster), state.pack.breeds.masters[monster.card]
        monster.card, monster.number = master, monsters.free_number(state, master)
        monster.wounds = state.full_wounds(monster)
        state.see(f"monsters.{master}")
        play.log(f"{was} becomes {state.name(monster)}")
