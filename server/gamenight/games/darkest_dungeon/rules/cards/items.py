"""Using an item from the party's bag: freely between cards, and as an action in a fight."""

from collections.abc import Iterator

from gamenight.engine import (
    AnyStep,
    Command,
    EntryKey,
    Field,
    Kind,
    Offer,
    Play,
    Reason,
    Step,
    _,
    one,
    pgettext,
)
from gamenight.games.darkest_dungeon.pack.entries import Item
from gamenight.games.darkest_dungeon.pack.vocabulary import ON_MONSTERS, Reach
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.table import played_cards
from gamenight.games.darkest_dungeon.state import Phase, State, Unit

_NO_MONSTER = Reason("no_monster", _("It needs a monster."))


def _item(state: State, key: str) -> Item:
    return state.pack.items[EntryKey.parse(key).id]


class UseItem(Command[State]):
    verb = "use_item"
    kind = Kind.TRACK
    item: str
    target: int | None = None
    user: int | None = None
    go: AnyStep | None = None
    """The user's go, which it keeps if the item takes no action."""

    def apply(self, state: State, play: Play) -> None:
        card = _item(state, self.item)
        user = state.unit(self.user) if self.user else None
        targets = state.living([self.target]) if self.target else effects.reached(state, play, card.reach)
        state.bag.remove(self.item)
        played_cards.show(state, self.item)
        name = state.name(user) if user else play.names[play.seat]
        play.log(_("{user} uses {item}", user=name, item=state.pack.label(self.item)))
        play.then(*effects.of_card(state, card, list(card.clauses), user, [unit.id for unit in targets]))
        if self.go and card.free:
            play.then(self.go)


class UseItemInAFight(UseItem):
    kind = Kind.FLOW


def _target_fields(state: State, reach: Reach) -> list[Field]:
    if reach is Reach.CHOSEN:
        return [one("target", pgettext("an item is used on somebody", "On"), state.choices(state.party))]
    if reach is Reach.MONSTER and state.foes:
        return [one("target", pgettext("an item is used on somebody", "On"), state.choices(state.foes))]
    return []


def offers(state: State, user: Unit | None = None, go: Step[State] | None = None) -> Iterator[Offer]:
    """With no user, those between cards."""
    if not user and (state.phase is not Phase.BETWEEN_CARDS or state.dungeon_over):
        return
    for key in sorted(set(state.bag)):
        reach = _item(state, key).reach
        yield Offer(
            UseItemInAFight if user else UseItem,
            _("Use {item}", item=state.pack.label(key)),
            _target_fields(state, reach),
            about=key,
            given={"item": key, "user": user.id if user else None, "go": go},
            blocked=_NO_MONSTER if reach in ON_MONSTERS and not state.foes else None,
        )
