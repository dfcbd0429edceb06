"""Items, as a hero holds them and as the shop sells them. All of it is public.

A `face` is the whole card, and is there only if the host has photographed it.
"""

from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import HOST, CardFace
from gamenight.games.descent.pack import card_faces, catalogue, item_words
from gamenight.games.descent.pack.items import Grade, Item, Slot, Treasure, Ware
from gamenight.games.descent.rules.components import searching
from gamenight.games.descent.rules.components.figures import Held, Hero
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.state import State
from gamenight.games.descent.views.colour_words import DiceDots


@dataclass(frozen=True, slots=True)
class ItemView:
    name: str
    kind: str
    dice: tuple[str, ...]
    facts: str
    id: str = ""
    face: CardFace | None = None

    @property
    def dots(self) -> DiceDots:
        return DiceDots(self.dice)


@dataclass(frozen=True, slots=True)
class HeldView:
    id: int
    item: ItemView
    equipped: bool
    exhausted: bool
    label: str = ""
    ware: str | None = None
    """Its id in the shop."""
    price: int = 0
    """What the shop pays for it."""
    grade: Grade | None = None
    """A treasure's."""
    just_found: bool = False
    has_no_room: bool = False
    """It is left behind as the hero's next turn starts, unless room is made."""


@dataclass(frozen=True, slots=True)
class WareView:
    id: str
    item: ItemView
    cost: int
    stock: int | None
    label: str = ""


@lru_cache(maxsize=512)
def item_view(item: Item) -> ItemView:
    dice = item.dice(item.trait) if item.trait else ()
    return ItemView(
        item.name, item.kind, dice, item_words.facts(item), item.id, card_faces.photographed(item)
    )


def _place_in_the_shop(ware: Ware) -> tuple[int, int, str]:
    return list(Slot).index(ware.kind), ware.cost, ware.id


def shop_view(state: State, seat: int = HOST) -> tuple[WareView, ...]:
    """Of a shop too large to show whole, the page that this seat has turned to."""
    if not any(shop.is_shopping(state, hero) for hero in state.heroes):
        return ()
    listed = searching.listing(state, seat, catalogue.wares(state.pack)).entries
    wares = sorted(listed, key=lambda entry: _place_in_the_shop(entry[1]))
    return tuple(WareView(w.id, item_view(w), w.cost, shop.in_stock(state, w), label) for label, w in wares)


def held_view(state: State, hero: Hero, held: Held, label: str, has_no_room: bool) -> HeldView:
    item = state.pack.item(held.item)
    return HeldView(
        id=held.id,
        item=item_view(item),
        equipped=held.equipped,
        exhausted=held.exhausted,
        label=label,
        ware=item.id if isinstance(item, Ware) else None,
        price=shop.price_for(state, item, hero),
        grade=item.grade if isinstance(item, Treasure) else None,
        just_found=held.just_found,
        has_no_room=has_no_room,
    )
