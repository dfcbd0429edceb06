"""A group's own cards: naming the one that was drawn, and entering it the first time."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from gamenight.engine import (
    AnyStep,
    Command,
    Draw,
    EnterCard,
    Field,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    RollForMe,
    add_entry,
    amend,
    fields_of,
)
from gamenight.games.darkest_dungeon.cards import LEVELS, Ability
from gamenight.games.darkest_dungeon.choosing import MOST_LISTED, card_field, chosen
from gamenight.games.darkest_dungeon.pack import SLOTS, DungeonPack
from gamenight.games.darkest_dungeon.state import DungeonStep, Phase, State

NOUNS = {
    "characters": "character",
    "items": "item",
    "equipment": "equipment",
    "monsters": "monster",
    "bosses": "boss",
    "treasures": "treasure",
    "traps": "trap",
    "afflictions": "Affliction",
    "virtues": "Virtue",
}


@cache
def _form(kind: str) -> tuple[Field, ...]:
    """A monster's HP and Speed start blank, so that no default is filed as the card's."""
    fields = fields_of(DungeonPack.entry_type(kind))
    return tuple(field._replace(default=None) if field.name in ("hp", "speed") else field for field in fields)


def _add(state: State, play: Play, kind: str, values: dict[str, object]) -> str:
    key = f"{kind}.{add_entry(state, kind, values)}"
    play.log(f"{play.names[play.seat]} adds {state.pack.label(key)} to My box")
    play.then(AskAbilities(owner=key))
    return key


class AddCard(Command[State], extra="allow"):
    verb = "add_card"
    kind = Kind.TRACK
    pile: str

    def apply(self, state: State, play: Play) -> None:
        key = _add(state, play, self.pile, self.model_extra or {})
        if (
            self.pile in ("items", "equipment")
            and getattr(state.pack.entry(key), "level", LEVELS) <= state.level
        ):
            state.shop.append(key)


def missing_abilities(state: State, owner: str) -> list[int]:
    kind, _, id = owner.partition(".")
    return [slot for slot in range(1, SLOTS.get(kind, 0) + 1) if f"{id}-{slot}" not in state.pack.abilities]


def _ability_offer(state: State, owner: str, slot: int, asked: bool = False) -> Offer:
    label = f"Ability {slot} of {state.pack.label(owner)}"
    given = {"owner": owner, "slot": slot, "asked": asked}
    return Offer(EnterAbility, label, fields_of(Ability), f"{owner}-{slot}", given)


class AskAbilities(DungeonStep):
    owner: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (missing := missing_abilities(state, self.owner)):
            return None
        offers = [_ability_offer(state, self.owner, missing[0], True), Offer(Later, "Use a stand-in for now")]
        task = f"enter ability {missing[0]} of {state.pack.label(self.owner)}"
        return Prompt(state.everyone, task, offers, face_up=True)


class EnterAbility(Command[State], extra="allow"):
    verb = "enter_ability"
    kind = Kind.TRACK
    owner: str
    slot: int
    asked: bool

    def apply(self, state: State, play: Play) -> None:
        card = amend(state, f"abilities.{self.owner.partition('.')[2]}-{self.slot}", self.model_extra or {})
        play.log(f"Ability {self.slot} of {state.pack.label(self.owner)} is {card.name}")
        if self.asked:
            play.then(AskAbilities(owner=self.owner))


class Later(Command[State]):
    verb = "use_stand_in"

    def apply(self, state: State, play: Play) -> None:
        play.log("A plain blow stands in for each ability that has not been entered")


def _all_of(pack: DungeonPack, kinds: Iterable[str]) -> list[str]:
    return [f"{kind}.{id}" for kind in kinds for id in pack.of_kind(kind)]


@lru_cache(maxsize=64)
def _naming(pack: DungeonPack, label: str, kinds: tuple[str, ...]) -> Field:
    """The group's own cards come first."""
    if len(keys := _all_of(pack, kinds)) <= MOST_LISTED:
        keys.sort(key=lambda key: (bool(pack.entry(key).caveat), pack.label(key).casefold()))
    return card_field(pack, "card", label, keys, lambda key: pack.label(key) + pack.entry(key).caveat)


class NameCard(EnterCard):
    piles: tuple[str, ...]

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.draw, NameTheCard)
        self.draw.drawn(chosen(state.pack, _all_of(state.pack, self.piles), self.card), state, play)


class NameTheCard(Draw[State], DungeonStep):
    """A draw from a pile. With real cards the players say which it was."""

    def cards(self, state: State) -> tuple[str, ...]:
        """What the app would draw from."""
        raise NotImplementedError

    def stream(self) -> str:
        raise NotImplementedError

    def ask(
        self, state: State, seats: tuple[int, ...], task: str, label: str, kinds: tuple[str, ...]
    ) -> Prompt | None:
        if not state.options.real_cards:
            return None
        offers = [
            Offer(
                NameCard,
                "It is this one",
                [_naming(state.pack, label, kinds)],
                given={"draw": self, "piles": kinds},
            ),
            Offer(RollForMe, "Draw for me", given={"roll": self}),
            *(Offer(NewCard, f"New {NOUNS[k]}", _form(k), k, {"draw": self, "pile": k}) for k in kinds),
        ]
        return Prompt(seats, task, offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        self.drawn(play.roll(self.stream(), self.cards(state)), state, play)


class NewCard(Command[State], extra="allow"):
    verb = "new_card"
    kind = Kind.TRACK
    draw: AnyStep
    pile: str

    def apply(self, state: State, play: Play) -> None:
        assert isinstance(self.draw, NameTheCard)
        self.draw.drawn(_add(state, play, self.pile, self.model_extra or {}), state, play)


_ADDING = tuple(
    Offer(AddCard, f"New {noun}", _form(kind), kind, {"pile": kind}) for kind, noun in NOUNS.items()
)


def offers(state: State) -> Iterator[Offer]:
    if state.phase is Phase.CAMP:
        yield from _ADDING
    for owner in dict.fromkeys(unit.card for unit in (*state.party, *state.foes)):
        for slot in missing_abilities(state, owner):
            yield _ability_offer(state, owner, slot)
