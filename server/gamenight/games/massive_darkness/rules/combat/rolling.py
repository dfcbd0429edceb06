"""The roll of an attack, by the app or with real dice, and all that the players may change about it."""

from collections.abc import Iterator, Sequence

from gamenight.engine import BY, Choice, Field, Offer, Play, Reason, _, number, one, within
from gamenight.games.massive_darkness.pack.enemy_cards import AbilityEffect
from gamenight.games.massive_darkness.pack.faces import SYMBOLS, describe, symbols_on
from gamenight.games.massive_darkness.pack.pools import Colour
from gamenight.games.massive_darkness.rules.combat.attack import (
    MOST_DICE,
    MOST_OF_A_SYMBOL,
    RolledFace,
    Symbols,
    sum_of,
    symbols_of,
)
from gamenight.games.massive_darkness.rules.combat.dice_tray import dice_rolled, tray_dice
from gamenight.games.massive_darkness.rules.combat.odds import MOST_ABILITY_ROLLS
from gamenight.games.massive_darkness.rules.combat.outcome import AttackKind, times_fired
from gamenight.games.massive_darkness.rules.combat.sides import (
    AttackCommand,
    Sides,
    most_of,
    to_roll,
    weapons_of,
)
from gamenight.games.massive_darkness.state import State

SYMBOL_NAMES = {
    "swords": _("Swords"),
    "shields": _("Shields"),
    "mana": _("Mana"),
    "claws": _("Claws"),
    "scratches": _("Scratches"),
    "shadow": _("Shadow"),
}
_DICE_UNKNOWN = Reason("dice_unknown", _("First say which dice these are, or enter a real roll."))
_NO_SKILLS = Reason("mind_control", _("No skill or ability affects the roll of a Mind Control."))


def in_words(symbols: Symbols) -> str:
    return describe(
        tuple(symbol for symbol, count in zip(SYMBOLS, symbols, strict=True) for _n in range(count))
    )


def _roll(sides: Sides, play: Play, colour: str) -> RolledFace:
    faces, hero = sides.state.pack.dice[colour].die.faces, sides.roller
    face = play.roll(f"attack/{hero.id}/{colour}", faces)
    play.weigh_luck(hero.seat, [_worth(sides.kind, each) for each in faces], _worth(sides.kind, face))
    return RolledFace(colour, face)


def _worth(kind: AttackKind, face: str) -> int:
    """To the heroes, for the recap's dice luck."""
    shown = symbols_of(face)
    hits, harm = shown.swords - shown.shields, shown.claws + shown.scratches
    return (hits + shown.mana + shown.shadow if kind is AttackKind.BY_HERO else -hits) - harm


def _ability_rolls_due(sides: Sides, faces: list[RolledFace]) -> int:
    return min(times_fired(sides.terms, sum_of(faces).claws), MOST_ABILITY_ROLLS)


def _roll_for_the_ability(sides: Sides, play: Play) -> None:
    """For each time that it fires and has not been rolled for."""
    attack, ability, faces = sides.attack, sides.terms.ability, sides.attack.faces or []
    while faces and len(attack.ability_rolls) < _ability_rolls_due(sides, faces):
        without_shadow = [
            place
            for place, (colour, face) in enumerate(faces)
            if colour == Colour.PURPLE and not symbols_of(face).shadow
        ]
        if ability.effect is AbilityEffect.ADD_DICE:
            rolled = [_roll(sides, play, colour) for colour in ability.dice]
        elif ability.effect is AbilityEffect.REROLL_SHADOW and without_shadow:
            rolled = [_roll(sides, play, Colour.PURPLE)]
            faces[without_shadow[0]] = rolled[0]
        else:
            return
        attack.ability_rolls.append(rolled)
        play.log(_("For its ability the app rolls {symbols}", symbols=in_words(sum_of(rolled))))


def _announce(play: Play, line: str, faces: Sequence[RolledFace]) -> None:
    play.log(line, event=dice_rolled(faces) if faces else None)


class RollAttack(AttackCommand):
    verb = "roll"

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        faces = [_roll(sides, play, colour) for colour in sides.dice]
        sides.attack.faces, sides.attack.entered = faces, None
        _announce(
            play,
            _("{player} rolls {symbols}", player=sides.roller.name, symbols=in_words(sum_of(faces))),
            faces,
        )
        _roll_for_the_ability(sides, play)


class EnterAttackRoll(AttackCommand, extra="allow"):
    """What the dice show. The app adds the abilities and the quest's own rules."""

    verb = "enter_roll"

    def apply(self, state: State, play: Play) -> None:
        sides, entered = self.sides(state), Symbols(**self.model_extra or {})
        sides.attack.entered, sides.attack.faces, sides.attack.ability_rolls = entered, None, []
        play.log(_("{hero} enters a roll: {symbols}", hero=sides.roller.name, symbols=in_words(entered)))


class Reroll(AttackCommand):
    verb = "reroll"
    die: int

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        faces = sides.attack.faces or []
        old, faces[self.die] = faces[self.die], _roll(sides, play, faces[self.die].colour)
        was, now = (describe(symbols_on(each.face)) for each in (old, faces[self.die]))
        line = _("{hero} re-rolls a die: {old} → {new}", hero=sides.roller.name, old=was, new=now)
        _announce(play, line, [faces[self.die]])
        _roll_for_the_ability(sides, play)


class AddDie(AttackCommand):
    """After the roll, it is rolled at once. The caps hold only before."""

    verb = "add_die"
    colour: Colour

    def apply(self, state: State, play: Play) -> None:
        sides, colour = self.sides(state), self.colour
        if (faces := sides.attack.faces) is None:
            _set_count(sides, play, colour, sides.dice.count(colour) + 1)
            return
        faces.append(_roll(sides, play, colour))
        shown = describe(symbols_on(faces[-1].face))
        _announce(play, _("{hero} adds a die: {symbols}", hero=sides.roller.name, symbols=shown), faces[-1:])
        _roll_for_the_ability(sides, play)


class RemoveDie(AttackCommand):
    verb = "remove_die"
    colour: Colour

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        _set_count(sides, play, self.colour, sides.dice.count(self.colour) - 1)


def _set_count(sides: Sides, play: Play, colour: Colour, wanted: int) -> None:
    count = within(wanted, most_of(sides.state, colour))
    sides.attack.more[colour] = count - sides.usual_dice.get(colour, 0)
    play.log(_("{hero} will roll {count} {colour}", hero=sides.roller.name, count=count, colour=colour.label))


class AdjustRoll(AttackCommand):
    verb = "adjust_roll"
    symbol: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        sides = self.sides(state)
        attack = sides.attack
        bonus = within(getattr(attack.bonus, self.symbol) + self.by, MOST_OF_A_SYMBOL, -MOST_OF_A_SYMBOL)
        attack.bonus = attack.bonus._replace(**{self.symbol: bonus})
        play.log(
            _(
                "The roll of {hero}: {symbol} {change:+}",
                hero=sides.roller.name,
                symbol=SYMBOL_NAMES[self.symbol],
                change=bonus,
            )
        )
        _roll_for_the_ability(self.sides(state), play)


class SwitchWeapon(AttackCommand):
    verb = "switch_attack"
    weapon: int

    def apply(self, state: State, play: Play) -> None:
        self.sides(state).attack.weapon = self.weapon
        sides = self.sides(state)
        play.log(_("Attack by {attacker}: {weapon}", attacker=sides.attacker.name, weapon=sides.weapon.name))


_TOTALS = tuple(number(symbol, name, 0, MOST_OF_A_SYMBOL, 0) for symbol, name in SYMBOL_NAMES.items())
_CHANGE = (one("symbol", _("Total"), [Choice(symbol, name) for symbol, name in SYMBOL_NAMES.items()]), *BY)


def offers(state: State, seat: int) -> Iterator[Offer]:
    for sides in to_roll(state, seat):
        attack = sides.attack
        about, given = attack.about, {"attack": attack.id}
        if not attack.is_rolled:
            yield Offer(
                RollAttack, _("Roll"), (), about, given, None if sides.knows_its_dice else _DICE_UNKNOWN
            )
        yield Offer(EnterAttackRoll, _("Enter the roll"), _TOTALS, about, given)
        no_skills = _NO_SKILLS if sides.kind is AttackKind.MIND_CONTROL else None
        for command, label, fields in _changes(sides):
            yield Offer(command, label, fields, about, given, no_skills, forceable=True)
        if sides.kind is AttackKind.BY_ENEMY and attack.faces is None:
            weapons = [
                Choice(str(place), each.name) for place, each in enumerate(weapons_of(state, sides.attacker))
            ]
            if len(weapons) > 1:
                yield Offer(
                    SwitchWeapon, _("Switch the attack"), [one("weapon", _("Attack"), weapons)], about, given
                )


def _changes(sides: Sides) -> Iterator[tuple[type[AttackCommand], str, Sequence[Field]]]:
    attack, state = sides.attack, sides.state
    yield AdjustRoll, _("Change a total"), _CHANGE
    if attack.entered is not None:
        return
    in_play = {die.id for die in tray_dice(state.pack, state.options.campaign)}
    colour = [one("colour", _("Die"), [Choice(each, each.label) for each in Colour if each in in_play])]
    if len(attack.faces or ()) < MOST_DICE:
        yield AddDie, _("Add a die"), colour
    if attack.faces is None:
        yield RemoveDie, _("Take a die away"), colour
    elif attack.faces:
        dice = [
            Choice(str(place), describe(symbols_on(each.face))) for place, each in enumerate(attack.faces)
        ]
        yield Reroll, _("Re-roll"), [one("die", _("Die"), dice)]
