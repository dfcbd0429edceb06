"""Drawing a card from a pile. With real cards the players say which it was, or enter it the first time."""

from collections.abc import Iterable
from functools import lru_cache

from gamenight.engine import (
    AnyStep,
    Command,
    Draw,
    EnterCard,
    EntryKey,
    Field,
    Kind,
    Offer,
    Origin,
    Play,
    Prompt,
    RollForMe,
    _,
)
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.rules.table import own_cards
from gamenight.games.darkest_dungeon.rules.table.choosing import MOST_LISTED, card_field, chosen, with_photos
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import DungeonStep, State


class NameTheCard(Draw[State], DungeonStep):
    def cards(self, state: State) -> tuple[str, ...]:
        """What the app would draw from."""
        raise NotImplementedError

    def stream(self) -> str:
        raise NotImplementedError

    def ask(
        self,
        state: State,
        seats: tuple[int, ...],
        task: str,
        label: str,
        kinds: tuple[str, ...],
        topic: Topic = Topic.DRAW_CARD,
    ) -> Prompt | None:
        if not state.options.real_cards:
            return None
        card = _card_among(state.pack, label, kinds)
        offers = [
            Offer(NameCard, _("It is this one"), [card], given={"draw": self, "piles": kinds}),
            Offer(RollForMe, _("Draw for me"), given={"roll": self}),
        ]
        for kind in kinds:
            given = {"draw": self, "pile": kind}
            offers.append(Offer(NewCard, own_cards.NEW[kind], own_cards.blank_form(kind), kind, given))
        return Prompt(seats, task, offers, face_up=True, topic=topic)

    def resolve(self, state: State, play: Play) -> None:
        self.drawn(play.roll(self.stream(), self.cards(state)), state, play)


def _keys_of(pack: DungeonPack, kinds: Iterable[str]) -> list[str]:
    return [EntryKey(kind, id) for kind in kinds for id in pack.of_kind(kind)]


@lru_cache(maxsize=64)
def _card_among(pack: DungeonPack, label: str, kinds: tuple[str, ...]) -> Field:
    """The group's own cards come first."""
    if len(keys := _keys_of(pack, kinds)) <= MOST_LISTED:
        keys.sort(key=lambda key: (pack.entry(key).origin is Origin.STAND_IN, pack.label(key).casefold()))
    field = card_field(pack, "card", label, keys, lambda key: pack.entry(key).caveated(pack.label(key)))
    return with_photos(pack, field)


class NameCard(EnterCard):
    piles: tuple[str, ...]

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.draw, NameTheCard)
        self.draw.drawn(chosen(state.pack, _keys_of(state.pack, self.piles), self.card), state, play)


class NewCard(Command[State], extra="allow"):
    verb = "new_card"
    kind = Kind.TRACK
    draw: AnyStep
    pile: str

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.draw, NameTheCard)
        self.draw.drawn(own_cards.add(state, play, self.pile, self.model_extra or {}), state, play)
