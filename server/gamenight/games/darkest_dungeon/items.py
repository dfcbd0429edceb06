"""Using an item from the party's bag: freely between cards, and as an action in a fight."""

from collections.abc import Iterator

from gamenight.engine import AnyStep, Choice, Command, Kind, Offer, Play, Step, one
from gamenight.games.darkest_dungeon import effects
from gamenight.games.darkest_dungeon.cards import Item
from gamenight.games.darkest_dungeon.state import Phase, State, Unit
from gamenight.games.darkest_dungeon.vocabulary import Reach


def reached(state: State, play: Play, reach: Reach) -> list[Unit]:
    match reach:
        case Reach.RANDOM:
            return state.living([play.roll("victim", [hero.id for hero in state.party])])
        case Reach.FRONT:
            return [*state.party[:1]]
        case Reach.REAR:
            return [*state.party[-1:]]
        case Reach.MONSTERS:
            return [*state.foes]
        case _:
            return [*state.party]


def _item(state: State, key: str) -> Item:
    return state.pack.items[key.partition(".")[2]]


class UseItem(Command[State]):
    verb = "use_item"
    kind = Kind.TRACK
    item: str
    target: int | None = None
    user: int | None = None
    go: AnyStep | None = None

    def apply(self, state: State, play: Play) -> None:
        card, user = _item(state, self.item), state.unit(self.user) if self.user else None
        targets = state.living([self.target]) if self.target else reached(state, play, card.reach)
        state.bag.remove(self.item)
        play.log(f"{state.name(user) if user else play.names[play.seat]} uses {state.pack.label(self.item)}")
        play.then(*effects.of_card(state, card, list(card.clauses), user, [unit.id for unit in targets]))
        if self.go and card.free:
            play.then(self.go)


class UseItemInAFight(UseItem):
    kind = Kind.FLOW


def offers(state: State, user: Unit | None = None, go: Step[State] | None = None) -> Iterator[Offer]:
    """With no user, those between cards."""
    if not user and (state.phase is not Phase.BETWEEN_CARDS or state.dungeon_over):
        return
    for key in sorted(set(state.bag)):
        card = _item(state, key)
        units = state.party if card.reach is Reach.CHOSEN else state.foes * (card.reach is Reach.MONSTER)
        fields = [one("target", "On", [Choice(str(u.id), state.name(u)) for u in units])] if units else []
        early = "It needs a monster." if "monster" in card.reach and not state.foes else None
        given = {"item": key, "user": user and user.id, "go": go}
        yield Offer(
            UseItemInAFight if user else UseItem, f"Use {state.pack.label(key)}", fields, key, given, early
        )
