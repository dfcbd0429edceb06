"""The box of cards, and its piles. The rules print no card, so the built-in ones are all stand-ins."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import Entry, Lack, Misfit, Number, Origin, Pack, told_apart, with_id
from gamenight.games.darkest_dungeon.cards import (
    LEVELS,
    Ability,
    Boss,
    Character,
    Equipment,
    Item,
    Marker,
    Monster,
    Rolled,
    Trait,
    Trap,
    Treasure,
)
from gamenight.games.darkest_dungeon.vocabulary import RANKS

SLOTS = {"characters": 7, "monsters": 2, "bosses": 4}
PLAIN_BLOW = "plain-blow"
_SEEN_TOGETHER = {
    kind: kinds
    for kinds in (tuple(SLOTS), ("items", "equipment"), ("afflictions", "virtues"))
    for kind in kinds
}

_told_apart = lru_cache(maxsize=256)(told_apart)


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

    def ability_labels(self, owner: str) -> dict[int, str]:
        """By their numbers on the owner's card."""
        kind, _, id = owner.partition(".")
        names = tuple(self.ability(id, slot).name for slot in range(1, SLOTS[kind] + 1))
        return dict(enumerate(_told_apart(names), 1))

    def monster(self, key: str) -> Monster:
        card = self.entry(key)
        assert isinstance(card, Monster)
        return card

    def named(self, typed: str) -> Monster | None:
        return self.monsters.get(self.directory("monsters").find(typed))

    def label(self, key: str) -> str:
        """Cards that can meet in one fight, or in one list, are told apart from each other too."""
        kinds = _SEEN_TOGETHER.get(key.partition(".")[0])
        return self.directory(*kinds).numbered[key] if kinds else super().label(key)

    def parts_of(self, key: str) -> list[str]:
        kind, _, id = key.partition(".")
        return [f"abilities.{id}-{slot}" for slot in range(1, SLOTS.get(kind, 0) + 1)]

    def owner_of(self, key: str) -> str | None:
        kind, _, id = key.partition(".")
        owner = id.rpartition("-")[0] if kind == "abilities" else ""
        keys = (f"{kind}.{owner}" for kind in SLOTS if owner in self.of_kind(kind))
        return next((each for each in keys if key in self.parts_of(each)), None)

    @cached_property
    def _owners(self) -> dict[str, str]:
        owners, places = self.directory(*SLOTS), dict[str, str]()
        for key, name in owners.names.items():
            kind, _, id = key.partition(".")
            label = name if owners.is_first(key) else with_id(name, id)
            places |= {f"{id}-{slot}": label for slot in range(1, SLOTS[kind] + 1)}
        return places

    def places(self, kind: str) -> dict[str, str] | None:
        return self._owners if kind == "abilities" else None

    def lacks(self, whole: Self) -> Iterator[Lack]:
        for kind in ("monsters", "bosses"):
            for id, leader in self.of_kind(kind).items():
                if gone := {f"monsters.{link.id}": link.name for link in self.missing(leader)}:
                    names = " and ".join(gone.values())
                    yield Lack(f"{kind}.{id}", tuple(gone), f"{leader.name} comes without {names}.")

    def check_entry(self, entry: Entry) -> None:
        super().check_entry(entry)
        # Early tables stored 1 to 1 for every card that has no die.
        if isinstance(entry, Rolled) and not entry.sides and (entry.low, entry.high) not in ((0, 0), (1, 1)):
            raise Misfit("die", "a range needs a die")
        if isinstance(entry, Monster):
            others = [id for side in entry.mentions for id in self.mentioned(entry, side)]
            if (filled := entry.size + sum(self.monsters[id].size for id in others)) > RANKS:
                raise Misfit("size", f"its group would fill {filled} ranks, and there are {RANKS}")


@lru_cache(maxsize=1024)
def group_of(pack: DungeonPack, key: str) -> tuple[str, ...]:
    """Front first. A companion that is disabled, or that a later correction has enlarged, stays away."""
    leader = pack.monster(key)
    room = RANKS - leader.size
    sides: dict[str, list[str]] = {"ahead": [], "behind": []}
    for side, keys in sides.items():
        for id in pack.mentioned(leader, side):
            if pack.monsters[id].size <= room:
                room -= pack.monsters[id].size
                keys.append(f"monsters.{id}")
    return (*sides["ahead"], key, *sides["behind"])


@lru_cache(maxsize=128)
def pile(pack: DungeonPack, kind: str, mine_first: bool = False, level: int = LEVELS) -> tuple[str, ...]:
    """The keys of the cards of a kind that are not above a level."""
    entries = pack.of_kind(kind)
    cards = [entries[id] for id in sorted(entries)]
    if "level" in pack.entry_type(kind).model_fields:
        cards = [card for card in cards if getattr(card, "level", 1) <= level]
    mine = [card for card in cards if card.origin is Origin.MINE]
    enough = len(mine) >= (RANKS if kind == "characters" else 1)
    return tuple(f"{kind}.{card.id}" for card in (mine if mine_first and enough else cards))
