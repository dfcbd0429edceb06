"""Cards as everyone sees them."""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import CardFace, EntryKey, Origin
from gamenight.games.darkest_dungeon.pack.card_text import text_of
from gamenight.games.darkest_dungeon.pack.dungeon_pack import PLAIN_BLOW, DungeonPack
from gamenight.games.darkest_dungeon.pack.entries import (
    Ability,
    Boss,
    Character,
    Effects,
    Equipment,
    Item,
    Monster,
    Timed,
    Trap,
    Treasure,
)
from gamenight.games.darkest_dungeon.pack.faces import face_of, lacks_price
from gamenight.games.darkest_dungeon.pack.keys import kind_of, slots_of
from gamenight.games.darkest_dungeon.pack.portraits import has_portrait
from gamenight.games.darkest_dungeon.pack.vocabulary import Clause, Reach, Side


@dataclass(frozen=True, slots=True)
class CardView:
    key: str
    kind: str
    name: str
    origin: Origin
    text: str
    note: str
    picture: str
    """The name of an icon, or "photo:" and that of the photo."""
    clauses: tuple[Clause, ...]
    rounds: int
    price: int
    reach: Reach | None
    photo: str = ""
    face: CardFace | None = None
    """Only of a card with a photo. The screens show any other in full as it is."""
    lacks_price: bool = False

    @property
    def has_portrait(self) -> bool:
        return has_portrait(self.kind, self.picture)


@dataclass(frozen=True, slots=True)
class AbilityView:
    slot: int
    card: CardView
    entered: bool
    attacker: tuple[int, ...]
    side: Side
    targets: tuple[tuple[int, ...], ...]
    chance: int
    mean_roll: float
    """Of the results that hit; 0 if it deals no damage."""


@lru_cache(maxsize=2048)
def view_of_card(pack: DungeonPack, key: str) -> CardView:
    card, kind = pack.entry(key), kind_of(key)
    icon = card.picture.value if isinstance(card, Character | Monster) else kind
    return CardView(
        key=key,
        kind=kind,
        name=card.name if isinstance(card, Ability) else pack.label(key),
        origin=card.origin,
        text=text_of(card),
        note=card.note if isinstance(card, Character | Boss) else "",
        picture=f"photo:{card.photo}" if card.photo else icon,
        clauses=card.clauses if isinstance(card, Effects) else (),
        rounds=card.rounds if isinstance(card, Timed) else 0,
        price=card.price if isinstance(card, Item | Equipment) else 0,
        reach=card.reach if isinstance(card, Item | Treasure | Trap) else None,
        photo=card.photo,
        lacks_price=lacks_price(card),
        face=face_of(pack, key) if card.photo else None,
    )


@lru_cache(maxsize=512)
def views_of_abilities(pack: DungeonPack, owner: str) -> tuple[AbilityView, ...]:
    id = EntryKey.parse(owner).id
    return tuple(_ability(pack, slot, pack.ability(id, slot)) for slot in slots_of(owner))


def _ability(pack: DungeonPack, slot: int, card: Ability) -> AbilityView:
    return AbilityView(
        slot=slot,
        card=view_of_card(pack, EntryKey("abilities", card.id)),
        entered=card.id != PLAIN_BLOW,
        attacker=card.ranks,
        side=card.side,
        targets=card.groups,
        chance=card.chance,
        mean_roll=(card.low + card.high) / 2 if card.wounds else 0,
    )
