"""What an item does, in one line."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import _, all_of, joined, ngettext
from gamenight.games.descent.pack import abilities, effect_words
from gamenight.games.descent.pack.attack_dice import Armed, Trait
from gamenight.games.descent.pack.faces import die_colour
from gamenight.games.descent.pack.items import Item, Slot, Treasure, Ware


@lru_cache(maxsize=512)
def facts(item: Item) -> str:
    return joined(_facts(item), " · ")


@lru_cache(maxsize=512)
def described(item: Item) -> str:
    """With its attack and dice too, for where no picture shows them."""
    if item.trait is None:
        return facts(item)
    return joined(filter(None, [attack_of(item, item.trait), facts(item)]), " · ")


def attack_of(card: Armed, trait: Trait) -> str:
    return _("{trait}, with {dice}", trait=trait.label, dice=all_of(map(die_colour, card.dice(trait))))


def cache_label(cache: Treasure) -> str:
    return _("{grade} cache: {reward}", grade=cache.grade.label, reward=facts(cache))


def _facts(item: Item) -> Iterator[str]:
    if item.hands and (item.trait or item.kind is Slot.SHIELD):
        yield _("Two hands") if item.hands == 2 else _("One hand")
    if item.abilities:
        yield abilities.in_words(item.abilities)
    if item.armor:
        yield _("+{armor} armor", armor=item.armor)
    yield from _attack_facts(item)
    if item.clauses:
        yield effect_words.of_effects(item.written_effects)
    if item.prevents:
        yield _("Exhaust to stop {wounds}", wounds=item.prevents)
    if item.top_speed:
        yield _("Speed {speed} at most", speed=item.top_speed)
    if item.rune:
        yield _("Rune")
    if item.bars_runes:
        yield _("No runes")
    if isinstance(item, Ware):
        yield from _ware_facts(item)
    if item.text:
        yield item.text


def _attack_facts(item: Item) -> Iterator[str]:
    if surges := item.damage_surges:
        yield ngettext(
            "{count} surge: +{damage} damage",
            "{count} surges: +{damage} damage",
            surges,
            damage=item.damage_gain,
        )
    if surges := item.range_surges:
        yield ngettext(
            "{count} surge: +{range} range", "{count} surges: +{range} range", surges, range=item.range_gain
        )
    if item.off_hand_damage:
        yield _("Off-hand +{damage} damage", damage=item.off_hand_damage)
    if item.off_hand_surges:
        yield _("Off-hand +{surges} surge", surges=item.off_hand_surges)


def _ware_facts(ware: Ware) -> Iterator[str]:
    if ware.heals:
        yield _("Heals {wounds}", wounds=ware.heals)
    if ware.refreshes:
        yield _("Restores all fatigue")
    if ware.ward:
        yield _("Stops a wound for each fatigue paid")
