"""The box of cards, and its piles. The rules print no card, so the built-in ones are all stand-ins."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import Entry, Misfit, Number, Origin, Pack, listed, suggestion, tidy
from gamenight.games.darkest_dungeon.cards import (
    LEVELS,
    Ability,
    Boss,
    Character,
    Equipment,
    Item,
    Marker,
    Monster,
    Trait,
    Trap,
    Treasure,
)
from gamenight.games.darkest_dungeon.vocabulary import RANKS

SLOTS = {"characters": 7, "monsters": 2, "bosses": 4}
PLAIN_BLOW = "plain-blow"


class DungeonPack(Pack):
    growing = (
        "characters", "abilities", "monsters", "bosses", "items", "equipment", "treasures", "traps",
        "afflictions", "virtues",
    )  # fmt: skip
    essential = (f"abilities.{PLAIN_BLOW}",)
    owned = ("abilities",)

    characters: Annotated[dict[str, Character], Field(title="Characters", min_length=RANKS)]
    abilities: Annotated[dict[str, Ability], Field(title="Abilities")]
    monsters: Annotated[dict[str, Monster], Field(title="Monsters", min_length=1)]
    bosses: Annotated[dict[str, Boss], Field(title="Bosses", min_length=1)]
    items: Annotated[dict[str, Item], Field(title="Items")]
    equipment: Annotated[dict[str, Equipment], Field(title="Equipment")]
    treasures: Annotated[dict[str, Treasure], Field(title="Treasures", min_length=1)]
    traps: Annotated[dict[str, Trap], Field(title="Traps", min_length=1)]
    afflictions: Annotated[dict[str, Trait], Field(title="Afflictions", min_length=1)]
    virtues: Annotated[dict[str, Trait], Field(title="Virtues")]
    markers: Annotated[dict[str, Marker], Field(title="The Torch card", min_length=1)]
    numbers: Annotated[dict[str, Number], Field(title="Numbers")]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if PLAIN_BLOW not in self.abilities or "patience" not in self.numbers:
            raise ValueError(f"abilities.{PLAIN_BLOW} and numbers.patience must be there")
        return self

    def ability(self, owner: str, slot: int) -> Ability:
        return self.abilities.get(f"{owner}-{slot}") or self.abilities[PLAIN_BLOW]

    def monster(self, key: str) -> Monster:
        card = self.entry(key)
        assert isinstance(card, Monster)
        return card

    @cached_property
    def _by_name(self) -> dict[str, Monster]:
        return self.monsters | {tidy(card.name): card for card in reversed(self.monsters.values())}

    def named(self, typed: str) -> Monster | None:
        return self._by_name.get(tidy(typed))

    def parts_of(self, key: str) -> list[str]:
        kind, _, id = key.partition(".")
        return [f"abilities.{id}-{slot}" for slot in range(1, SLOTS.get(kind, 0) + 1)]

    @cached_property
    def _owners(self) -> dict[str, str]:
        cards = [(slots, card) for kind, slots in SLOTS.items() for card in self.of_kind(kind).values()]
        return {f"{card.id}-{slot}": card.name for slots, card in cards for slot in range(1, slots + 1)}

    def places(self, kind: str) -> dict[str, str] | None:
        return self._owners if kind == "abilities" else None

    def following(self, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        def new_name(typed: str) -> str:
            return names.get(f"monsters.{card.id}", typed) if (card := self.named(typed)) else typed

        for kind in ("monsters", "bosses"):
            for id, leader in self.of_kind(kind).items():
                sides = {side: listed(getattr(leader, side)) for side in ("ahead", "behind")}
                if any(new_name(typed) != typed for side in sides.values() for typed in side):
                    yield f"{kind}.{id}", {side: ", ".join(map(new_name, all)) for side, all in sides.items()}

    def check_entry(self, entry: Entry) -> None:
        if not isinstance(entry, Monster):
            return
        room = RANKS - entry.size
        for field in ("ahead", "behind"):
            for name in listed(getattr(entry, field)):
                if (other := self.named(name)) is None:
                    names = (card.name for card in islice(self.monsters.values(), 100))
                    raise Misfit(field, f"no monster is called {name}{suggestion(name.title(), names)}")
                room -= other.size
        if room < 0:
            raise Misfit("size", f"its group would fill {RANKS - room} ranks, and there are {RANKS}")


@lru_cache(maxsize=1024)
def group_of(pack: DungeonPack, key: str) -> tuple[str, ...]:
    """Front first. A companion that a later correction has renamed or enlarged stays away."""
    leader = pack.monster(key)
    room = RANKS - leader.size
    sides: tuple[list[str], list[str]] = [], []
    for side, typed in zip(sides, (leader.ahead, leader.behind), strict=True):
        for card in filter(None, map(pack.named, listed(typed))):
            if card.size <= room:
                room -= card.size
                side.append(f"monsters.{card.id}")
    return (*sides[0], key, *sides[1])


@lru_cache(maxsize=256)
def pile(pack: DungeonPack, kind: str, mine_first: bool = False, level: int = LEVELS) -> tuple[str, ...]:
    """The keys of the cards of a kind that are not above a level."""
    cards = [card for _, card in sorted(pack.of_kind(kind).items()) if getattr(card, "level", 1) <= level]
    mine = [card for card in cards if card.origin is Origin.MINE]
    enough = len(mine) >= (RANKS if kind == "characters" else 1)
    return tuple(f"{kind}.{card.id}" for card in (mine if mine_first and enough else cards))
