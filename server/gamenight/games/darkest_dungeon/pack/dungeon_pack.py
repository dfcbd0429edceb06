"""The box of cards, and its piles. The rules print no card, so the built-in ones are all stand-ins."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from gamenight.engine import (
    Entry,
    EntryKey,
    FieldError,
    Lack,
    Number,
    Origin,
    Pack,
    _,
    all_of,
    ngettext,
    told_apart,
    with_id,
)
from gamenight.games.darkest_dungeon.pack.entries import (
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
from gamenight.games.darkest_dungeon.pack.keys import (
    SLOTS,
    ability_id,
    ability_key,
    kind_of,
    owner_id,
    slots_of,
)
from gamenight.games.darkest_dungeon.pack.phrases import with_ands
from gamenight.games.darkest_dungeon.pack.vocabulary import RANKS

PLAIN_BLOW = "plain-blow"
_SEEN_TOGETHER = {
    kind: kinds
    for kinds in (tuple(SLOTS), ("items", "equipment"), ("afflictions", "virtues"))
    for kind in kinds
}
_BY_LEVEL = (Boss, Item, Equipment, Treasure)

_told_apart = lru_cache(maxsize=256)(told_apart)


class DungeonPack(Pack):
    growing = (
        "characters", "abilities", "monsters", "bosses", "items", "equipment", "treasures", "traps",
        "afflictions", "virtues",
    )  # fmt: skip
    essential = (EntryKey("abilities", PLAIN_BLOW),)
    owned = ("abilities",)

    characters: Annotated[dict[str, Character], Field(title=_("Characters"), min_length=RANKS)]
    abilities: Annotated[dict[str, Ability], Field(title=_("Abilities"))]
    monsters: Annotated[dict[str, Monster], Field(title=_("Monsters"), min_length=1)]
    bosses: Annotated[dict[str, Boss], Field(title=_("Bosses"), min_length=1)]
    items: Annotated[dict[str, Item], Field(title=_("Items"))]
    equipment: Annotated[dict[str, Equipment], Field(title=_("Equipment"))]
    treasures: Annotated[dict[str, Treasure], Field(title=_("Treasures"), min_length=1)]
    traps: Annotated[dict[str, Trap], Field(title=_("Traps"), min_length=1)]
    afflictions: Annotated[dict[str, Trait], Field(title=_("Afflictions"), min_length=1)]
    virtues: Annotated[dict[str, Trait], Field(title=_("Virtues"))]
    markers: Annotated[dict[str, Marker], Field(title=_("The Torch card"), min_length=1)]
    numbers: Annotated[dict[str, Number], Field(title=_("Numbers"))]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if PLAIN_BLOW not in self.abilities or "patience" not in self.numbers:
            blow, limit = EntryKey("abilities", PLAIN_BLOW), EntryKey("numbers", "patience")
            raise ValueError(_("{entries} must be there", entries=all_of([blow, limit])))
        return self

    def ability(self, owner: str, slot: int) -> Ability:
        """By its owner's id. A plain blow stands in for one that has not been entered."""
        return self.abilities.get(ability_id(owner, slot)) or self.abilities[PLAIN_BLOW]

    def has_ability(self, owner: str, slot: int) -> bool:
        return ability_key(owner, slot).id in self.abilities

    def ability_labels(self, owner: str) -> dict[int, str]:
        """By their numbers on the owner's card."""
        id = EntryKey.parse(owner).id
        names = tuple(self.ability(id, slot).name for slot in slots_of(owner))
        return dict(enumerate(_told_apart(names), 1))

    def character(self, key: str) -> Character:
        return self.characters[EntryKey.parse(key).id]

    def monster(self, key: str) -> Monster:
        """Or boss."""
        card = self.entry(key)
        assert isinstance(card, Monster)
        return card

    def named(self, typed: str) -> Monster | None:
        return self.monsters.get(self.directory("monsters").find(typed))

    def label(self, key: str) -> str:
        """Cards that can meet in one fight, or in one list, are told apart from each other too."""
        kinds = _SEEN_TOGETHER.get(kind_of(key))
        return self.directory(*kinds).numbered[key] if kinds else super().label(key)

    def parts_of(self, key: str) -> list[str]:
        return [ability_key(key, slot) for slot in slots_of(key)]

    def owner_of(self, key: str) -> str | None:
        if kind_of(key) != "abilities":
            return None
        id = owner_id(EntryKey.parse(key).id)
        candidates = [EntryKey(kind, id) for kind in SLOTS if id in self.of_kind(kind)]
        return next((owner for owner in candidates if key in self.parts_of(owner)), None)

    @cached_property
    def _owners(self) -> dict[str, str]:
        owners, places = self.directory(*SLOTS), dict[str, str]()
        for key, name in owners.names.items():
            id = EntryKey.parse(key).id
            label = name if owners.is_first(key) else with_id(name, id)
            places |= {ability_id(id, slot): label for slot in slots_of(key)}
        return places

    def places(self, kind: str) -> dict[str, str] | None:
        return self._owners if kind == "abilities" else None

    def lacks(self, whole: Self) -> Iterator[Lack]:
        for kind in ("monsters", "bosses"):
            for id, leader in self.of_kind(kind).items():
                if gone := {EntryKey("monsters", link.id): link.name for link in self.missing(leader)}:
                    said = _(
                        "{leader} comes without {monsters}.",
                        leader=leader.name,
                        monsters=with_ands(gone.values()),
                    )
                    yield Lack(EntryKey(kind, id), tuple(gone), said)

    def check_entry(self, entry: Entry) -> None:
        super().check_entry(entry)
        # Early tables stored 1 to 1 for every card that has no die.
        if isinstance(entry, Rolled) and not entry.sides and (entry.low, entry.high) not in ((0, 0), (1, 1)):
            raise FieldError("die", _("a range needs a die"))
        if isinstance(entry, Monster):
            others = [id for side in entry.mentions for id in self.mentioned(entry, side)]
            if (filled := entry.size + sum(self.monsters[id].size for id in others)) > RANKS:
                problem = ngettext(
                    "its group would fill {count} rank, and there are {ranks}",
                    "its group would fill {count} ranks, and there are {ranks}",
                    filled,
                    ranks=RANKS,
                )
                raise FieldError("size", problem)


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
                keys.append(EntryKey("monsters", id))
    return (*sides["ahead"], key, *sides["behind"])


@lru_cache(maxsize=128)
def pile(pack: DungeonPack, kind: str, mine_first: bool = False, level: int = LEVELS) -> tuple[str, ...]:
    """The keys of the cards of a kind that are not above a level."""
    entries = pack.of_kind(kind)
    cards = [entries[id] for id in sorted(entries)]
    cards = [card for card in cards if not isinstance(card, _BY_LEVEL) or card.level <= level]
    mine = [card for card in cards if card.origin is Origin.MINE]
    enough = len(mine) >= (RANKS if kind == "characters" else 1)
    return tuple(EntryKey(kind, card.id) for card in (mine if mine_first and enough else cards))
