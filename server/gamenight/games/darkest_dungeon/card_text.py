"""A card's text, made from its data, so that it always says what the app will do."""

from gamenight.engine import Entry, counted
from gamenight.games.darkest_dungeon.cards import (
    Ability,
    Item,
    Lasting,
    Marker,
    Monster,
    Rolled,
    Timed,
    Trap,
    Treasure,
)
from gamenight.games.darkest_dungeon.vocabulary import (
    FOR_CHARACTERS,
    LINGERING,
    Clause,
    Effect,
    Gift,
    Reach,
    Side,
    Whom,
)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "\N{MINUS SIGN}")


def span(low: int, high: int) -> str:
    return f"{low}\N{EN DASH}{high}" if low < high else str(low)


def words(effect: Effect, amount: int) -> str:
    match effect:
        case Effect.HEAL | Effect.BLEED | Effect.MEND:
            return f"{effect.title()} {amount}"
        case Effect.WOUND:
            return f"Lose {amount} HP"
        case Effect.PUSH:
            return f"{'Back' if amount > 0 else 'Forward'} {abs(amount)}"
        case Effect.STUN | Effect.CURE | Effect.STEADY:
            return effect.title()
        case _:
            return f"{signed(amount)} {effect.title()}"


def _clause(clause: Clause, lasts: str, again: str = "") -> str:
    effect, amount, whom = clause
    whose = {Whom.SAME: "", Whom.USER: "Self: ", Whom.SIDE: "Whole side: "}[whom]
    return f"{whose}{words(effect, amount)}{lasts if effect in LINGERING else again}"


def to_hit(card: Rolled) -> str:
    verb = "works" if isinstance(card, Ability) and not card.wounds else "hits"
    return f"{card.die}, {verb} on {span(card.low, card.high)}"


def as_rolled(card: Rolled, result: int) -> str:
    return f"{result} on the {card.die}, needing {span(card.low, card.high)}"


def _roll(card: Rolled) -> list[str]:
    return [to_hit(card)] if card.sides else []


def _lasts(card: Timed, *, by_cards: bool) -> str:
    if card.rounds:
        return f" for {counted(card.rounds, *(('card', 'cards') if by_cards else ('go', 'goes')))}"
    return " this dungeon" if by_cards else " this fight"


def _in_vain(clause: Clause) -> str:
    """For a clause that lands on a monster."""
    return f" (monsters have no {clause.effect.title()})" if clause.effect in FOR_CHARACTERS else ""


def _found_or_bought(card: Item | Trap | Treasure, clause: Clause) -> str:
    """What lands on a character counts cards. With nobody to use the card, "its user" is whom it reaches."""
    if card.reach in (Reach.MONSTER, Reach.MONSTERS):
        on_monsters = clause.whom is Whom.SAME
        return _clause(clause, _lasts(card, by_cards=not on_monsters)) + _in_vain(clause) * on_monsters
    if clause.whom is not Whom.USER:
        return _clause(clause, _lasts(card, by_cards=True))
    said = _clause(clause._replace(whom=Whom.SAME), _lasts(card, by_cards=True))
    return f"{said} (in a fight, on its user instead)" if isinstance(card, Item) else said


def _borne(card: Lasting, clause: Clause) -> str:
    is_monster = isinstance(card, Monster)
    at_each_go = " at each of its goes" if is_monster else " at each go"
    ticks = at_each_go if clause.effect in (Effect.BLEED, Effect.MEND) else ""
    return (
        _clause(clause, ticks, at_each_go if is_monster else " at each card") + _in_vain(clause) * is_monster
    )


def _sentences(card: Entry) -> list[str]:
    match card:
        case Ability():
            on = {Side.ENEMIES: "", Side.ALLIES: "Allies: " if "-" in card.targets else "Ally: "}
            said = [*_roll(card), *(_clause(clause, _lasts(card, by_cards=False)) for clause in card.clauses)]
            return [on.get(card.side, "Self: ") + ". ".join(said)] if said else []
        case Item() | Trap() | Treasure():
            said = _roll(card) if isinstance(card, Trap) else []
            said += [_found_or_bought(card, clause) for clause in card.clauses]
            if said and [clause.effect for clause in card.clauses] != [Effect.TORCH]:
                said = [f"{card.reach.replace('-', ' ').capitalize()}: {'. '.join(said)}"]
            if isinstance(card, Treasure):
                holds = [counted(card.coins, "coin")] * bool(card.coins)
                holds += [card.gift.replace("-", " ")] * (card.gift is not Gift.NOTHING)
                return [" and ".join(holds).capitalize()] * bool(holds) + said
            return said + ["Takes no action"] * (isinstance(card, Item) and card.free)
        case Lasting():
            return [_borne(card, clause) for clause in card.clauses]
        case Marker():
            changes = {
                "Monsters": ((card.monster_damage, " Damage"), (card.monster_speed, " Speed")),
                "Party": ((card.party_damage, " Damage"), (card.party_dodge, " Dodge")),
                "Treasure": ((card.coins, ""),),
            }
            parts = {who: [signed(by) + what for by, what in each if by] for who, each in changes.items()}
            return [f"{who} {', '.join(each)}" for who, each in parts.items() if each]
    return []


def text_of(card: Entry) -> str:
    return " ".join(f"{sentence}." for sentence in _sentences(card))
