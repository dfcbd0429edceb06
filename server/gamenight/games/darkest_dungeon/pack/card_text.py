"""A card's text, made from its data, so that it always says what the app will do."""

from gamenight.engine import Entry, _, joined, ngettext
from gamenight.games.darkest_dungeon.pack.entries import (
    Ability,
    Item,
    Marker,
    Monster,
    Passive,
    Rolled,
    Timed,
    Trap,
    Treasure,
)
from gamenight.games.darkest_dungeon.pack.phrases import in_coins, signed, span
from gamenight.games.darkest_dungeon.pack.vocabulary import (
    LINGERING,
    ON_MONSTERS,
    Clause,
    Effect,
    Gift,
    Side,
    Whom,
)


def text_of(card: Entry) -> str:
    sentences = sentences_of(card)
    return _("{sentences}.", sentences=joined(sentences, ". ")) if sentences else ""


def sentences_of(card: Entry) -> list[str]:
    """Without their full stops."""
    match card:
        case Ability():
            return _ability(card)
        case Item() if card.free:
            return [*_found_or_bought(card), _("Takes no action")]
        case Treasure():
            return [*_contents(card), *_found_or_bought(card)]
        case Item() | Trap():
            return _found_or_bought(card)
        case Passive():
            return [_passive(card, clause) for clause in card.clauses]
        case Marker():
            return _marker(card)
    return []


def effect_text(effect: Effect, amount: int) -> str:
    match effect:
        case Effect.HEAL:
            return _("Heal {hp}", hp=amount)
        case Effect.WOUND:
            return _("Lose {hp} HP", hp=amount)
        case Effect.BLEED:
            return _("Bleed {hp}", hp=amount)
        case Effect.MEND:
            return _("Mend {hp}", hp=amount)
        case Effect.PUSH if amount > 0:
            return _("Back {places}", places=amount)
        case Effect.PUSH:
            return _("Forward {places}", places=-amount)
        case Effect.STRESS:
            return _("{change} Stress", change=signed(amount))
        case Effect.TORCH:
            return _("{change} Torch", change=signed(amount))
        case Effect.DAMAGE:
            return _("{change} Damage", change=signed(amount))
        case Effect.ARMOUR:
            return _("{change} Armour", change=signed(amount))
        case Effect.SPEED:
            return _("{change} Speed", change=signed(amount))
        case Effect.DODGE:
            return _("{change} Dodge", change=signed(amount))
        case Effect.STUN | Effect.CURE | Effect.STEADY | Effect.NOTHING:
            return effect.label


def to_hit(card: Rolled) -> str:
    results = span(card.low, card.high)
    if isinstance(card, Ability) and not card.wounds:
        return _("d{sides}, works on {results}", sides=card.sides, results=results)
    return _("d{sides}, hits on {results}", sides=card.sides, results=results)


def as_rolled(card: Rolled, result: int) -> str:
    results = span(card.low, card.high)
    return _("{result} on the d{sides}, needing {results}", result=result, sides=card.sides, results=results)


def _ability(card: Ability) -> list[str]:
    said = [to_hit(card)] if card.sides else []
    said += [_for_whom(clause, _timed(card, clause, by_cards=False)) for clause in card.clauses]
    if not said or card.side is Side.ENEMIES:
        return said
    effects = joined(said, ". ")
    if card.side is Side.SELF:
        return [_("Self: {effects}", effects=effects)]
    if any(len(group) > 1 for group in card.groups):
        return [_("Allies: {effects}", effects=effects)]
    return [_("Ally: {effects}", effects=effects)]


def _found_or_bought(card: Item | Trap | Treasure) -> list[str]:
    said = [to_hit(card)] if isinstance(card, Trap) and card.sides else []
    said += [_within_reach(card, clause) for clause in card.clauses]
    is_only_for_the_torch = [clause.effect for clause in card.clauses] == [Effect.TORCH]
    if not said or is_only_for_the_torch:
        return said
    return [joined([card.reach.label, joined(said, ". ")], ": ")]


def _within_reach(card: Item | Trap | Treasure, clause: Clause) -> str:
    """What lands on a character counts cards. With nobody to use the card, "its user" is whom it reaches."""
    if card.reach in ON_MONSTERS and clause.whom is Whom.SAME:
        return _on_a_monster(clause, _timed(card, clause, by_cards=False))
    effect = _timed(card, clause, by_cards=True)
    if card.reach in ON_MONSTERS or clause.whom is not Whom.USER:
        return _for_whom(clause, effect)
    if isinstance(card, Item):
        return _("{effect} (in a fight, on its user instead)", effect=effect)
    return effect


def _contents(card: Treasure) -> list[str]:
    if not card.coins:
        return [] if card.gift is Gift.NOTHING else [card.gift.label]
    match card.gift:
        case Gift.NOTHING:
            return [in_coins(card.coins)]
        case Gift.ITEM:
            return [ngettext("{count} coin and an item", "{count} coins and an item", card.coins)]
        case Gift.EQUIPMENT:
            return [ngettext("{count} coin and equipment", "{count} coins and equipment", card.coins)]


def _passive(card: Passive, clause: Clause) -> str:
    effect = effect_text(clause.effect, clause.amount)
    is_each_go = clause.effect in (Effect.BLEED, Effect.MEND)
    recurs = clause.effect not in LINGERING
    if isinstance(card, Monster):
        if is_each_go or recurs:
            effect = _("{effect} at each of its goes", effect=effect)
        return _on_a_monster(clause, _for_whom(clause, effect))
    if is_each_go:
        effect = _("{effect} at each go", effect=effect)
    elif recurs:
        effect = _("{effect} at each card", effect=effect)
    return _for_whom(clause, effect)


def _marker(card: Marker) -> list[str]:
    def changes(amounts: dict[Effect, int]) -> str:
        return joined([effect_text(effect, amount) for effect, amount in amounts.items() if amount])

    said: list[str] = []
    if monsters := changes({Effect.DAMAGE: card.monster_damage, Effect.SPEED: card.monster_speed}):
        said.append(_("Monsters {changes}", changes=monsters))
    if party := changes({Effect.DAMAGE: card.party_damage, Effect.DODGE: card.party_dodge}):
        said.append(_("Party {changes}", changes=party))
    if card.coins:
        said.append(_("Treasure {change}", change=signed(card.coins)))
    return said


def _timed(card: Timed, clause: Clause, *, by_cards: bool) -> str:
    effect = effect_text(clause.effect, clause.amount)
    if clause.effect not in LINGERING:
        return effect
    if card.rounds and by_cards:
        return ngettext("{effect} for {count} card", "{effect} for {count} cards", card.rounds, effect=effect)
    if card.rounds:
        return ngettext("{effect} for {count} go", "{effect} for {count} goes", card.rounds, effect=effect)
    if by_cards:
        return _("{effect} this dungeon", effect=effect)
    return _("{effect} this fight", effect=effect)


def _for_whom(clause: Clause, effect: str) -> str:
    if clause.whom is Whom.USER:
        return _("Self: {effects}", effects=effect)
    if clause.whom is Whom.SIDE:
        return _("Whole side: {effects}", effects=effect)
    return effect


def _on_a_monster(clause: Clause, effect: str) -> str:
    if clause.effect is Effect.STRESS:
        return _("{effect} (monsters have no Stress)", effect=effect)
    if clause.effect is Effect.DODGE:
        return _("{effect} (monsters have no Dodge)", effect=effect)
    return effect
