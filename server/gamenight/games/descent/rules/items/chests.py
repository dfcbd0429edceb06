"""Opening a chest, learning what it holds, and taking the loot. Each curse is 1 threat for each hero."""

from collections.abc import Iterator

from gamenight.engine import HOST, Choice, Command, Names, Offer, Play, Prompt, _, lowered, number, one
from gamenight.games.descent.pack.items import DRAWN_GRADES, Grade
from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.movement.movement_points import MovementAction
from gamenight.games.descent.rules.overlord import reactions, threat
from gamenight.games.descent.rules.quests.quest import Chest, Loot
from gamenight.games.descent.rules.turns.allowances import Turn
from gamenight.games.descent.state import DescentStep, State

_UNLISTED = 0

LOOT_FIELDS = (
    one(
        "grade",
        _("Chest"),
        [Choice(grade, grade.label) for grade in DRAWN_GRADES],
        Grade.COPPER,
    ),
    number("coins", _("Coins each"), 0, 999, 0),
    number("treasures", _("Treasures each"), 0, 4, 1),
    number("conquest", _("Conquest"), 0, 9, 0),
    number("curses", _("Curses"), 0, 9, 0),
)


class OpenChest(MovementAction):
    verb = "open_chest"
    cost = 2
    moment = Timing.CHEST
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        if self.chest == _UNLISTED:
            chest = Chest(id=state.next_id(), loot=None)
            state.chests.append(chest)
        else:
            chest = state.chest(self.chest)
        chest.opened = True
        if chest.loot:
            play.show(chest.loot)
        play.log(_("{hero} opens a chest", hero=state.name(hero)))
        reactions.open_window(state, play, hero, None)
        play.then(Contents(hero=hero.id, chest=chest.id))


class Contents(DescentStep):
    """The curses pay at once, for a trap on this chest. The loot waits for the hero's next tap."""

    hero: str
    chest: int

    def opened(self, state: State) -> Chest:
        return state.chest(self.chest)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if self.opened(state).loot:
            return None
        offer = Offer(FillChest, _("It holds"), LOOT_FIELDS, given={"step": self})
        return Prompt(
            (HOST, state.overlord.seat),
            _("say what the chest holds"),
            [offer],
            face_up=True,
            topic="fill_chest",
        )

    def resolve(self, state: State, play: Play) -> None:
        found = self.opened(state).loot
        assert found is not None
        play.log(
            _("The {grade} chest holds {loot}", grade=lowered(found.grade.label), loot=loot.in_words(found))
        )
        if found.curses:
            threat.change(state, play, found.curses * len(state.party), loot.curses_in_words(found.curses))
        if state.turn_of(hero := state.hero(self.hero)):
            reactions.open_window(
                state, play, hero, Timing.CHEST, self.chest, movement_points.neighbours(state, hero)
            )


class FillChest(Command[State], extra="allow"):
    verb = "fill_chest"
    step: Contents

    def apply(self, state: State, play: Play) -> None:
        self.step.opened(state).loot = Loot.model_validate(self.model_extra)
        self.step.resolve(state, play)


class TakeLoot(MovementAction):
    verb = "take_loot"
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        loot.share(state, play, state.chest(self.chest))


def on_a_real_board(state: State, hero: Hero) -> Iterator[Offer]:
    for chest in state.chests:
        if chest.loot and not chest.opened:
            label = _(
                "Open {grade} chest {number}", grade=lowered(chest.loot.grade.label), number=chest.number
            )
            yield movement_points.offer(state, hero, OpenChest, label, chest=chest.id)
    label = _("Open an unlisted chest") if state.chests else _("Open a chest")
    yield movement_points.offer(state, hero, OpenChest, label, chest=_UNLISTED)


def on_the_space(state: State, hero: Hero, space: Space) -> Iterator[Offer]:
    for chest in state.chests:
        if chest.at == space and chest.loot and not chest.opened:
            label = _("Open the {grade} chest", grade=lowered(chest.loot.grade.label))
            yield movement_points.offer(state, hero, OpenChest, label, chest=chest.id)


def loot_to_take(state: State, hero: Hero) -> Iterator[Offer]:
    opened = loot.within_reach(state)
    for chest, label in zip(opened, labels.apart((_("Take the loot"),) * len(opened)), strict=True):
        yield movement_points.offer(state, hero, TakeLoot, label, chest=chest.id)
