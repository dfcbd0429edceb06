"""The Overlord's powers that strengthen a newly revealed area: a horde joins it, or a monster is promoted."""

from collections.abc import Sequence

from gamenight.engine import Command, EntryKey, Names, Offer, Play, Prompt, _, one
from gamenight.games.descent.pack.overlord_cards import Effect
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Monster
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.map.placing import Where
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.state import DescentStep, State


def strengthen(state: State, play: Play, found: Sequence[Monster]) -> None:
    beside = tuple(space for monster in found if monster.at for space in sorted(monster.at.spaces))
    for card in state.powers(Effect.HORDE):
        play.then(Horde(card=card.id, beside=beside))
    for _card in state.powers(Effect.PROMOTE):
        play.then(Promotion(monsters=[monster.id for monster in found]))


class Horde(DescentStep):
    interrupts = True
    card: str
    beside: tuple[Space, ...] = ()

    def prompt(self, state: State, names: Names) -> Prompt | None:
        card = state.pack.cards[self.card]
        types = labels.choices((id, state.pack.monsters[id].name) for id in state.pack.brought_by(card))
        given = {"normals": card.normals, "beside": self.beside}
        offer = Offer(
            AddHorde,
            _("Add {monsters}", monsters=card.normals),
            [one("breed", _("Type"), types)],
            given=given,
        )
        task = _("add monsters for {card}", card=card.name)
        return Prompt((state.overlord.seat,), task, [offer], face_up=True, topic="add_horde")


class AddHorde(Command[State]):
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
        masters = state.pack.monster_types.masters
        normals = [m for m in state.monsters if m.id in self.monsters and m.card in masters]
        choices = state.choices(m for m in normals if monsters.has_a_figure(state, masters[m.card]))
        if not choices:
            return None
        offer = Offer(Promote, _("Make a master"), [one("monster", _("Monster"), choices)])
        return Prompt(
            (state.overlord.seat,), _("make one of them a master"), [offer], face_up=True, topic="promote"
        )


class Promote(Command[State]):
    verb = "promote"
    monster: str

    def apply(self, state: State, play: Play) -> None:
        monster = state.monster(self.monster)
        was, master = state.name(monster), state.pack.monster_types.masters[monster.card]
        monster.card, monster.number = master, monsters.free_number(state, master)
        monster.wounds = state.full_wounds(monster)
        state.see(EntryKey("monsters", master))
        play.log(_("{monster} becomes {master}", monster=was, master=state.name(monster)))
