"""What a card's effects do, in words. They are made from the data, so a corrected card never misleads."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from gamenight.engine import _, all_of, capitalised, joined, listed, ngettext, pgettext
from gamenight.games.descent.pack.effect_text import clauses_in
from gamenight.games.descent.pack.effects import IMMUNITIES, Clause, Gain, Price, When

_MOMENTS = {
    When.UNARMORED: _("With no armor on"),
    When.ATTACK: _("Every attack"),
    When.MELEE_ATTACK: _("Melee attacks"),
    When.RANGED_ATTACK: _("Ranged attacks"),
    When.MAGIC_ATTACK: _("Magic attacks"),
    When.DISTANT_ATTACK: _("Ranged and magic attacks"),
    When.OFF_HAND_ATTACK: _("With an off-hand bonus"),
    When.MELEE_DEFENCE: _("Against melee attacks"),
    When.RANGED_DEFENCE: _("Against ranged attacks"),
    When.MAGIC_DEFENCE: _("Against magic attacks"),
    When.TRAP: _("Against a trap card"),
    When.WOUNDED: _("When you are wounded"),
    When.KILLED: _("When an enemy kills you"),
    When.OVERLORD_TURN: _("In each turn of the Overlord"),
    When.TURN_START: _("As your turn starts"),
    When.IN_TURN: _("In your turn"),
    When.TURN_END: _("As your turn ends"),
    When.ANY_TIME: _("At any time"),
    When.RUN: _("When you declare Run"),
    When.BATTLE: _("When you declare Battle"),
    When.ADVANCE: _("When you declare Advance"),
    When.READY: _("When you declare Ready"),
    When.KILL: _("When you kill an enemy"),
    When.MELEE_KILL: _("When you kill in melee"),
    When.AFTER_MELEE: _("Right after your melee attack"),
    When.AFTER_RANGED: _("Right after your ranged attack"),
    When.AFTER_MAGIC: _("Right after your magic attack"),
    When.ENEMY_STEPS: _("When an enemy steps beside you"),
}

_PLAIN = {
    Gain.ANY_SPEED: _("no armor slows you"),
    Gain.AURA: _("Aura, so an enemy that steps beside you takes 1 wound"),
    Gain.COMMAND: _("Command, so you and the heroes within 3 spaces get +1 damage and +1 range"),
    Gain.FLY: _("you pass over enemies and obstacles unhurt"),
    Gain.DOUBLE: _("double the damage"),
    Gain.SLAY: _("the target dies, even if it is Undying"),
    Gain.SIGHT_FROM_BESIDE: _("your sight may start from an empty space beside you"),
    Gain.SEE_PAST: _("you see past one figure or obstacle"),
    Gain.SAVE_ON_BLANK: _("roll a power die for each wound, and each blank stops one"),
    Gain.SAVE_ON_SURGE: _("roll a power die for each wound, and each surge stops one"),
    Gain.SAVE_ON_ENHANCEMENT: _("roll a power die for each wound, and each enhancement stops one"),
    Gain.HALF_MOVE: _("move half your speed"),
    Gain.GUARD: _("you may place a Guard order"),
    Gain.MOVE_AND_ATTACK: _("both move and attack"),
    Gain.ATTACK_AGAIN: _("one more attack with that weapon"),
    Gain.ATTACK_AT_ONCE: _("one attack at once"),
    Gain.GIVE_ORDER: _("give your order to another hero"),
    Gain.SWAP_ORDER: _("change your order"),
    Gain.CHANGE_ACTION: _("change your action"),
    Gain.SHIFT: _("move a figure in your sight by one space"),
    Gain.HEAL_ALL: _("heal every wound"),
    Gain.REFRESH_ALL: _("regain all fatigue"),
    Gain.NEIGHBOURS: _("and so does each hero beside you"),
    Gain.OR_A_NEIGHBOUR: _("you or a hero beside you"),
    Gain.HEALING_POTION: _("a healing potion"),
    Gain.VITALITY_POTION: _("a vitality potion"),
    Gain.FAMILIAR_WATCHES: _("no monster spawns in the familiar's sight"),
    Gain.FAMILIAR_CARRIES: _("each familiar can carry one item"),
    Gain.FAMILIAR_DISTRACTS: _(
        "enemies on or beside the familiar have 1 armor less, and cannot aim or dodge"
    ),
}

_COUNTED: dict[Gain, Callable[[int], str]] = {
    Gain.MAX_WOUNDS: lambda n: ngettext("+{count} maximum wound", "+{count} maximum wounds", n),
    Gain.MAX_FATIGUE: lambda n: _("+{fatigue} maximum fatigue", fatigue=n),
    Gain.SPEED: lambda n: _("+{speed} speed", speed=n),
    Gain.MOVE: lambda n: ngettext("+{count} movement point a turn", "+{count} movement points a turn", n),
    Gain.ARMOR: lambda n: _("+{armor} armor", armor=n),
    Gain.SHIELD: lambda n: ngettext(
        "your shields stop {count} more wound", "your shields stop {count} more wounds", n
    ),
    Gain.FEAR: lambda n: ngettext(
        "Fear, so your attacker must give up {count} surge",
        "Fear, so your attacker must give up {count} surges",
        n,
    ),
    Gain.DAMAGE: lambda n: _("+{damage} damage", damage=n),
    Gain.RANGE: lambda n: _("+{range} range", range=n),
    Gain.SURGES: lambda n: ngettext("{count} free surge", "{count} free surges", n),
    Gain.SORCERY: lambda n: _("+{points} range or damage", points=n),
    Gain.PIERCE: lambda n: _("+{rank} Pierce", rank=n),
    Gain.STUN: lambda n: _("{tokens} Stun if it wounds", tokens=n),
    Gain.BURN: lambda n: _("+{tokens} Burn", tokens=n),
    Gain.BLAST: lambda n: _("+{rank} Blast", rank=n),
    Gain.ALL_WITHIN: lambda n: ngettext(
        "it hits every enemy within {count} space", "it hits every enemy within {count} spaces", n
    ),
    Gain.DRAIN: lambda n: _("{threat} threat less for the Overlord", threat=n),
    Gain.SOFTEN: lambda n: ngettext("{count} wound less", "{count} wounds less", n),
    Gain.DICE: lambda n: ngettext("+{count} power die", "+{count} power dice", n),
    Gain.ATTACKS: lambda n: ngettext("+{count} attack", "+{count} attacks", n),
    Gain.HEAL: lambda n: _("heal {wounds}", wounds=n),
    Gain.REFRESH: lambda n: _("regain {fatigue} fatigue", fatigue=n),
    Gain.STUN_WITHIN: lambda n: ngettext(
        "stun every monster within {count} space", "stun every monster within {count} spaces", n
    ),
    Gain.SLAY_WITHIN: lambda n: ngettext(
        "every enemy within {count} space dies, unless it is named",
        "every enemy within {count} spaces dies, unless it is named",
        n,
    ),
    Gain.COINS: lambda n: ngettext("{count} coins", "{count} coins", n),
    Gain.FAMILIAR_SPEED: lambda n: _("speed {speed}", speed=n),
}


_FAMILIARS: dict[str, str] = {name: name for name in (_("Boggs"), _("Mata"), _("Kata"), _("Skye"))}


def familiars_in(written: str) -> tuple[str, ...]:
    """A built-in one's name is a message. Any other stays as it was typed."""
    return tuple(_FAMILIARS.get(name, name) for name in listed(written))


def of_gain(gain: Gain, amount: int) -> str:
    return _PLAIN.get(gain) or _COUNTED[gain](amount)


def of_each(gains: Iterable[tuple[Gain, int]]) -> list[str]:
    """A gain that has no number is said once for each time that it is there."""
    return [
        of_gain(gain, amount) for gain, amount in gains for _time in range(amount if gain in _PLAIN else 1)
    ]


@lru_cache(maxsize=512)
def of_gains(clause: Clause) -> str:
    immune = [ability.label for ability, gain in IMMUNITIES.items() if clause.amount(gain)]
    parts = [of_gain(gain, amount) for gain, amount in clause.gains if gain not in IMMUNITIES.values()]
    return joined([*parts, _("immune to {abilities}", abilities=all_of(immune))] if immune else parts)


def _prices(price: Price) -> Iterator[str]:
    if price.move:
        yield _("{points} move", points=price.move)
    if price.fatigue:
        yield _("{fatigue} fatigue", fatigue=price.fatigue)
    if price.wounds:
        yield ngettext("{count} wound", "{count} wounds", price.wounds)
    if price.surges:
        yield ngettext("{count} surge", "{count} surges", price.surges)
    if price.exhaust:
        yield pgettext("price of a card", "once a turn")
    if price.discard:
        yield pgettext("price of a card", "one use")


@lru_cache(maxsize=64)
def of_price(price: Price) -> str:
    """Empty if it is free."""
    return joined(_prices(price))


def of_clause(clause: Clause) -> str:
    moment, price, gains = _MOMENTS.get(clause.when), of_price(clause.price), of_gains(clause)
    if clause.when is When.DRAWN:
        return capitalised(_("{reward}, then draw again", reward=gains))
    if moment and price:
        return _("{moment} ({price}): {gains}", moment=moment, price=price, gains=gains)
    return joined([moment or price, gains], ": ") if moment or price else capitalised(gains)


@lru_cache(maxsize=1024)
def of_effects(effects: str, familiars: str = "") -> str:
    parts = [of_clause(clause) for clause in clauses_in(effects)]
    if names := familiars_in(familiars):
        whom = ngettext(
            "Your familiar is {names}", "Your familiars are {names}", len(names), names=all_of(names)
        )
        parts.insert(0, whom)
    return joined(parts, " · ")
