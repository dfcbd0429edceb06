"""Opening a chest, learning what it holds, and taking the loot."""

from gamenight.engine import HOST, Choice, Command, Names, Offer, Play, Prompt, counted, number, one
from gamenight.games.descent.pack.contents import Grade
from gamenight.games.descent.pack.overlord_cards import Moment
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.items import loot
from gamenight.games.descent.rules.movement.movement_points import Deed, neighbours
from gamenight.games.descent.rules.overlord import deck, reactions
from gamenight.games.descent.rules.quests.quest import Chest, Loot
from gamenight.games.descent.state import DescentStep, State, Turn

LOOT_FIELDS = (
    one("grade", "Chest", [Choice(g, g.capitalize()) for g in Grade if g is not Grade.RELIC], Grade.COPPER),
    number("coins", "Coins each", 0, 999, 0),
    number("treasures", "Treasures each", 0, 4, 1),
    number("conquest", "Conquest", 0, 9, 0),
    number("curses", "Curses", 0, 9, 0),
)


class OpenChest(Deed):
    verb = "open_chest"
    cost = 2
    moment = Moment.CHEST
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        if not self.chest:
            state.chests.append(Chest(id=state.next_id(), loot=None))
        chest = next(chest for chest in state.chests if chest.id == (self.chest or state.things_ever))
        chest.opened = True
        if chest.loot:
            play.show(chest.loot)
        play.log(f"{state.name(hero)} opens a chest")
        reactions.open_window(state, play, hero, None)
        play.then(Contents(hero=hero.id, chest=chest.id))


class Contents(DescentStep):
    """The curses pay at once, for a trap on this chest. The loot waits for the hero's next tap."""

    hero: str
    chest: int

    def opened(self, state: State) -> Chest:
        return next(chest for chest in state.chests if chest.id == self.chest)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if self.opened(state).loot:
            return None
        offer = Offer(FillChest, "It holds", LOOT_FIELDS, given={"step": self})
        return Prompt((HOST, state.overlord.seat), "say what the chest holds", [offer], face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        found = self.opened(state).loot
        assert found is not None
        play.log(f"The {found.grade} chest holds {loot.in_words(found)}")
        if found.curses:
            deck.change_threat(state, play, found.curses * len(state.heroes), counted(found.curses, "curse"))
        if state.turn_of(hero := state.hero(self.hero)):
            reactions.open_window(state, play, hero, Moment.CHEST, self.chest, neighbours(state, hero))


class FillChest(Command[State], extra="allow"):
    verb = "fill_chest"
    step: Contents

    def apply(self, state: State, play: Play) -> None:
        self.step.opened(state).loot = Loot.model_validate(self.model_extra)
        self.step.resolve(state, play)


class TakeLoot(Deed):
    verb = "take_loot"
    chest: int

    def do(self, state: State, play: Play, hero: Hero, turn: Turn) -> None:
        loot.share(state, play, next(chest for chest in state.chests if chest.id == self.chest))
