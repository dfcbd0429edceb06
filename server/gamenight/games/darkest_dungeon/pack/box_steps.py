"""Set up my box: the Torch card, the cards that a few taps describe, and photos of those from a form.

No real card matches one of the starter set, so each of the owner's is a new entry. The rules do not say how
many the box holds. A step asks for as many as the first camp and dungeon need, and takes more.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from gamenight.engine import BoxCard, BoxStep, EntryKey, Origin, _, joined, to_photograph
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.keys import SLOTS, kind_of
from gamenight.games.darkest_dungeon.pack.plain_names import own_id, unnamed


class _Pile(NamedTuple):
    kind: str
    title: str
    advice: str
    needed: int
    taps: tuple[str, ...]


_PILES = (
    _Pile(
        "items",
        _("Items"),
        _("Take any item. Five fill their row of the shop."),
        5,
        ("price", "level", "effect", "amount", "reach"),
    ),
    _Pile(
        "equipment",
        _("Equipment"),
        _("Take any piece of equipment. Five fill their row of the shop."),
        5,
        ("price", "level", "effect", "amount"),
    ),
    _Pile(
        "treasures",
        _("Treasures"),
        _("Take any treasure. The first dungeon is built with three."),
        3,
        ("level", "coins", "gift"),
    ),
    _Pile(
        "traps",
        _("Traps"),
        _("Take any trap. The first dungeon is built with three."),
        3,
        ("reach", "die", "low", "high", "effect", "amount"),
    ),
    _Pile(
        "afflictions",
        _("Afflictions"),
        _("Take any Affliction. If no effect fits, its photo tells you what to do by hand."),
        1,
        ("effect", "amount"),
    ),
    _Pile(
        "virtues",
        _("Virtues"),
        _("Take any Virtue. Characters, monsters and bosses have abilities, and go under Forms and sheets."),
        1,
        ("effect", "amount"),
    ),
)
_UNREAD = {"effect": "", "price": "0"}
"""A photo alone saves the form as it opened, so that must claim neither an effect nor a price."""
_MARKER_CHANGES = ("monster_damage", "monster_speed", "party_damage", "party_dodge", "coins")
_HELPERS = 4
"""So many can add cards to one step at once."""
_GUIDED_ID = re.compile("own-[a-z]+-[0-9]+")


def box_steps(pack: DungeonPack) -> list[BoxStep]:
    abilities = [
        card._replace(name=joined([pack.label(owner), pack.entry(card.key).name], ": "))
        for card in _own(pack, ["abilities"])
        if kind_of(owner := pack.owner_of(card.key) or "") == "characters"
    ]
    others = _own(pack, [pile.kind for pile in _PILES])
    return [
        BoxStep(
            "markers",
            _("The Torch card"),
            _("Read off its markers, brightest first. If it has fewer than four, repeat the last."),
            list(_markers(pack)),
            taps=("at", *_MARKER_CHANGES),
            typed=("name",),
            takes_photo=False,
        ),
        BoxStep(
            "figures",
            _("Your characters, monsters and bosses"),
            _("Their photos stand in the ranks. Add more of them under Forms and sheets."),
            _own(pack, SLOTS),
        ),
        *(_new_cards(pack, pile) for pile in _PILES),
        BoxStep(
            "typed",
            _("Other cards that you typed in"),
            _("The app has their numbers. A photo shows them in the shop and on the TV."),
            [card for card in others if not _GUIDED_ID.fullmatch(card.key.id)],
        ),
        BoxStep(
            "abilities",
            _("Your characters' abilities"),
            _("The TV shows each ability's photo as it is used."),
            abilities,
        ),
    ]


def _own(pack: DungeonPack, kinds: Iterable[str]) -> list[BoxCard]:
    """The owner's cards, each done once it has its photo."""
    cards = []
    for kind in kinds:
        ids = [id for id, card in pack.of_kind(kind).items() if card.origin is Origin.MINE]
        cards += to_photograph(pack, kind, ids)
    return cards


def _markers(pack: DungeonPack) -> Iterator[BoxCard]:
    for marker in pack.markers.values():
        key = EntryKey("markers", marker.id)
        if marker.origin is Origin.STAND_IN:
            name = marker.plain_name or marker.name
            blank = {"name": str(name), "at": ""} | dict.fromkeys(_MARKER_CHANGES, "0")
            yield BoxCard(key, name, is_done=False, blank=blank)
        else:
            yield BoxCard(key, marker.name, is_done=True)


def _new_cards(pack: DungeonPack, pile: _Pile) -> BoxStep:
    entered = [card._replace(is_done=True) for card in _own(pack, [pile.kind])]
    places = _free_places(pack, pile)
    free = list(islice(places, max(0, pile.needed - len(entered))))
    free += [card._replace(is_spare=True) for card in islice(places, max(0, _HELPERS - len(free)))]
    typed = tuple(name for name in pack.entry_type(pile.kind).own_fields() if name not in pile.taps)
    return BoxStep(
        pile.kind, pile.title, pile.advice, [*entered, *free], pile.taps, typed, takes_any_card=True
    )


def _free_places(pack: DungeonPack, pile: _Pile) -> Iterator[BoxCard]:
    entry_type = pack.entry_type(pile.kind)
    defaults = {name: entry_type.model_fields[name].default for name in entry_type.own_fields()}
    blank = {name: "no" if value is False else str(value) for name, value in defaults.items()}
    blank |= {name: cell for name, cell in _UNREAD.items() if name in pile.taps}
    for number in count(1):
        key = EntryKey(pile.kind, own_id(pile.kind, number))
        if pack.find(key) is None:
            name = unnamed(key.id)
            yield BoxCard(key, name, is_done=False, blank=blank | {"name": str(name)})
