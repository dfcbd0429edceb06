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
from gamenight.games.darkest_dungeon.vocabulary import LINGERING, Clause, Effect, Gift, Side, Whom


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
    return f"{card.die}, hits on {span(card.low, card.high)}"


def as_rolled(card: Rolled, result: int) -> str:
    return f"{result} on the {card.die}, needing {span(card.low, card.high)}"


def _roll(card: Rolled) -> list[str]:
    return [to_hit(card)] if card.sides else []


def _timed(card: Timed, unit: str, units: str, otherwise: str) -> list[str]:
    lasts = f" for {counted(card.rounds, unit, units)}" if card.rounds else otherwise
    return [_clause(clause, lasts) for clause in card.clauses]


def _sentences(card: Entry) -> list[str]:
    match card:
        case Ability():
            on = {Side.ENEMIES: "", Side.ALLIES: "Allies: " if "-" in card.targets else "Ally: "}
            said = [*_roll(card), *_timed(card, "go", "goes", " this fight")]
            return [on.get(card.side, "Self: ") + ". ".join(said)] if said else []
        case Item() | Trap() | Treasure():
            said = _roll(card) if isinstance(card, Trap) else []
            on_monsters = "monster" in card.reach
            clock = ("go", "goes", " this fight") if on_monsters else ("card", "cards", " this dungeon")
            said += _timed(card, *clock)
            if said and [clause.effect for clause in card.clauses] != [Effect.TORCH]:
                said = [f"{card.reach.replace('-', ' ').capitalize()}: {'. '.join(said)}"]
            if isinstance(card, Treasure):
                holds = [counted(card.coins, "coin")] * bool(card.coins)
                holds += [card.gift.replace("-", " ")] * (card.gift is not Gift.NOTHING)
                return [" and ".join(holds).capitalize()] * bool(holds) + said
            return said + ["Takes no action"] * (isinstance(card, Item) and card.free)
        case Lasting():
            again = " at each of its goes" if isinstance(card, Monster) else " at each card"
            return [_clause(clause, "", again) for clause in card.clauses]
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
