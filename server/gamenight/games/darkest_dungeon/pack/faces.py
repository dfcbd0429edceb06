"""Each card as it is shown whole: its photo, its numbers and its text."""

from functools import lru_cache

from gamenight.engine import CardFace, Entry, _
from gamenight.games.darkest_dungeon.pack.card_text import text_of
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.entries import (
    Ability,
    Character,
    Equipment,
    Item,
    Monster,
    Treasure,
)
from gamenight.games.darkest_dungeon.pack.phrases import in_coins
from gamenight.games.darkest_dungeon.pack.vocabulary import Side


@lru_cache(maxsize=2048)
def face_of(pack: DungeonPack, key: str) -> CardFace:
    card = pack.entry(key)
    name = card.name if isinstance(card, Ability) else pack.label(key)
    text = card.note if isinstance(card, Character) else text_of(card)
    return CardFace.of(card, text, _numbers(card))._replace(name=name)


def lacks_price(card: Entry) -> bool:
    """A ware that was saved by its photo alone. It costs nothing only because nobody has said more."""
    return isinstance(card, Item | Equipment) and bool(card.photo) and not (card.price or card.clauses)


def _numbers(card: Entry) -> list[str]:
    """Those that its text leaves out."""
    match card:
        case Character():
            dodge = _("Dodge {dodge}", dodge=card.dodge)
            return [_("HP {hp}", hp=card.hp), _("Speed {speed}", speed=card.speed), dodge]
        case Monster():
            growth = [_("+{hp} HP in each later dungeon", hp=card.hp_per_level)] if card.hp_per_level else []
            return [_("HP {hp}", hp=card.hp), *growth, _("Speed {speed}", speed=card.speed)]
        case Ability():
            targets = [] if card.side is Side.SELF else [_("Targets {marks}", marks=card.targets)]
            return [_("Attacker {marks}", marks=card.attacker), *targets]
        case Item() | Equipment() if lacks_price(card):
            return [_("No price entered")]
        case Item() | Equipment():
            return [_("Level {level}", level=card.level), in_coins(card.price)]
        case Treasure():
            return [_("Level {level}", level=card.level)]
    return []
