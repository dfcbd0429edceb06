"""Each kind of card as it is shown whole: large on a tap, and on the TV."""

from functools import lru_cache

from gamenight.engine import CardFace, CardShown, Entry, _, joined, ngettext
from gamenight.games.descent.pack import abilities, item_words
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.pack.items import Item, Treasure, Ware
from gamenight.games.descent.pack.monster_cards import MonsterCard
from gamenight.games.descent.pack.overlord_cards import Card
from gamenight.games.descent.pack.skills import SkillCard


@lru_cache(maxsize=1024)
def face_of(entry: Entry) -> CardFace:
    match entry:
        case Card():
            cost = _("Costs {threat}", threat=entry.cost)
            discard = _("Discards for {threat}", threat=entry.discard)
            return CardFace.of(entry, entry.text, (entry.type.label, cost, discard), entry.type)
        case SkillCard():
            return CardFace.of(entry, entry.words, [entry.deck.label], entry.deck)
        case HeroSheet():
            return _hero(entry)
        case MonsterCard():
            return _monster(entry)
        case Item():
            return _item(entry)
    return CardFace.of(entry)


def photographed(entry: Entry | None) -> CardFace | None:
    """None for a card with no photo, since a screen that lists it shows all its words already."""
    return face_of(entry) if entry and entry.photo else None


def photo_shown(entry: Entry | None) -> CardShown | None:
    """The event for a log line that says all that is on the card, but for its photo."""
    return face.shown if (face := photographed(entry)) else None


def _hero(sheet: HeroSheet) -> CardFace:
    numbers = [
        ngettext("{count} wound", "{count} wounds", sheet.wounds),
        _("{fatigue} fatigue", fatigue=sheet.fatigue),
        _("Armor {armor}", armor=sheet.armor),
        _("Speed {speed}", speed=sheet.speed),
        *(
            _("{trait} {dice}", trait=trait.label, dice=dice)
            for trait in Trait
            if (dice := sheet.dice_in(trait))
        ),
        _("Worth {conquest} conquest", conquest=sheet.conquest),
    ]
    return CardFace.of(sheet, sheet.ability, numbers)


def _monster(card: MonsterCard) -> CardFace:
    numbers = (
        _("Armor {armor}", armor=card.armor),
        _("Speed {speed}", speed=card.speed),
        _("Wounds for 2 to 5 players: {wounds}", wounds=joined(map(card.wounds, range(2, 6)), "/")),
        item_words.attack_of(card, card.attack),
    )
    text = joined(filter(None, [abilities.in_words(card.abilities), card.text]), " · ")
    return CardFace.of(card, text, numbers, card.art)


def _item(item: Item) -> CardFace:
    numbers: list[str] = [item.grade.label] if isinstance(item, Treasure) else []
    if isinstance(item, Ware):
        numbers.append(ngettext("{count} coin", "{count} coins", item.cost))
    if item.trait:
        numbers.append(item_words.attack_of(item, item.trait))
    return CardFace.of(item, item_words.facts(item), numbers, "coins" if item.is_cache else item.kind)
