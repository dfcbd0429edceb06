"""The rules of the real board, each in a line for the moment when it applies."""

from collections.abc import Iterator

from gamenight.engine import _, all_of, joined, ngettext
from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Armed
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.rules.components import hero_decks
from gamenight.games.descent.rules.components.figures import Monster, Order
from gamenight.games.descent.state import State

SIGHT = _(
    "Sight is centre to centre. Walls, closed doors, figures and rubble block it; pits and water do not."
)

_ABILITIES = {
    Ability.AURA: _("Aura: An enemy that steps beside it takes 1 wound, ignoring armor."),
    Ability.BLAST: _(
        "Blast: It hits every figure within that many spaces of the target space, and in sight of it."
    ),
    Ability.BREATH: _("Breath: It hits every figure under the template, whatever the range."),
    Ability.COMMAND: _("Command: Friends within 3 spaces get +1 damage and +1 range."),
    Ability.FEAR: _("Fear: An attacker must give up that many surges, or fail."),
    Ability.FLY: _("Fly: It passes over enemies and obstacles."),
    Ability.GRAPPLE: _("Grapple: Enemies beside it can spend no movement points."),
    Ability.KNOCKBACK: _("Knockback: The attacker moves the target up to 3 spaces."),
    Ability.REACH: _("Reach: Its melee reaches 2 spaces, with sight."),
    Ability.SWEEP: _("Sweep: One roll hits every enemy in melee range."),
}


def for_abilities(card: Armed) -> tuple[str, ...]:
    return tuple(words for ability, words in _ABILITIES.items() if card.rank(ability))


def for_setup(state: State) -> tuple[str, ...]:
    if state.dungeon:
        return (
            _after_shuffling(state, _("The map is in the app, so no tiles, figures or tokens are needed.")),
            _skills(state),
            _("Each hero spends 300 coins in the shop, and may tap another space by the glyph to start on."),
        )
    markers = ngettext(
        "Mix the chest markers. Monsters use their numbers for {count} player.",
        "Mix the chest markers. Monsters use their numbers for {count} players.",
        state.players_for_monsters,
    )
    if state.options.deck == "table":
        unused = _("Wound, fatigue, coin, order, threat and conquest tokens can stay in the box.")
    else:
        unused = _(
            "Wound, fatigue, coin, order, threat and conquest tokens and the Overlord deck "
            "can stay in the box."
        )
    return (
        _(
            "The Overlord chooses the quest, builds the map, and places the first monsters, "
            "doors and markers."
        ),
        _after_shuffling(state, markers),
        _skills(state),
        _("Each hero spends 300 coins in the shop, then stands on or beside an activated glyph."),
        unused,
    )


def _skills(state: State) -> str:
    if hero_decks.are_dealt(state):
        return _("The app has dealt the skills, and will draw the treasures. Each hero may swap one skill.")
    return _(
        "Each hero draws the real skills that the sheet lists, may swap one for a new draw from the same "
        "deck, and chooses them on the phone."
    )


def _after_shuffling(state: State, line: str) -> str:
    """Only the real deck needs it."""
    if state.options.deck != "table":
        return line
    shuffle = ngettext(
        "Shuffle the {count} Overlord card and draw your hand.",
        "Shuffle the {count} Overlord cards and draw your hand.",
        len(state.pack.deck),
    )
    return joined([shuffle, line], " ")


def for_moving(state: State) -> tuple[str, ...]:
    return tuple(_moving(state))


def _moving(state: State) -> Iterator[str]:
    if state.overlord.short_sight:
        yield _("Heroes see only 5 spaces until the Overlord's next turn.")
    for ability in (Ability.AURA, Ability.GRAPPLE):
        if any(state.card(monster).rank(ability) for monster in state.monsters):
            yield _ABILITIES[ability]
    yield from _cards_that_need_the_board(state)
    yield _("Pass through friends, but end on an empty space. Enemies, water and rubble stop you.")
    if state.rules.pits_hurt_each_turn:
        yield _(
            "A pit deals 1 wound as you fall in, and again if you start a turn in it. "
            "Jumping it costs 3 points a space."
        )
    else:
        yield _("A pit deals 1 wound as you fall in. Jumping it costs 3 points a space.")
    yield _("Walk over a glyph to activate it. Any active glyph leads to town and back. Doors cost 2 points.")


def _cards_that_need_the_board(state: State) -> Iterator[str]:
    """The active hero's."""
    if state.turn is None:
        return
    for card in state.cards_of(state.hero(state.turn.hero)):
        if card.familiars:
            yield _("After your turn, move {familiars}.", familiars=all_of(card.familiars))
        for gain in (Gain.FLY, Gain.SIGHT_FROM_BESIDE, Gain.SEE_PAST):
            if any(clause.amount(gain) for clause in card.clauses):
                yield _("{card}: {effect}.", card=card.name, effect=effect_words.of_gain(gain, 1))


def _against_monsters(state: State) -> Iterator[str]:
    """The heroes' cards that the Overlord must heed on a real board."""
    for hero in state.in_dungeon:
        name = state.name(hero)
        if state.gain(hero, Gain.AURA):
            yield _("{hero} has Aura: a monster that steps beside this hero takes 1 wound.", hero=name)
        for card in state.cards_of(hero):
            if card.gain(Gain.FAMILIAR_DISTRACTS, When.ALWAYS):
                yield _("On or beside {familiars} it cannot aim.", familiars=all_of(card.familiars))


def for_activating(state: State, monster: Monster) -> tuple[str, ...]:
    card = state.card(monster)
    return (*_activating(state, card.spaces), *for_abilities(card), *_against_monsters(state))


def _activating(state: State, spaces: int) -> Iterator[str]:
    rules = state.rules
    if spaces > 1 and rules.large_monsters_overlap:
        yield ngettext(
            "It fills {count} space, free of enemies and obstacles, and may end overlapping friends.",
            "It fills {count} spaces, free of enemies and obstacles, and may end overlapping friends.",
            spaces,
        )
    elif spaces > 1:
        yield ngettext(
            "It fills {count} space, free of enemies and obstacles, and cannot end on another figure.",
            "It fills {count} spaces, free of enemies and obstacles, and cannot end on another figure.",
            spaces,
        )
    if rules.pits_hurt_each_turn:
        yield _(
            "It passes through friends, but not heroes, water or rubble. "
            "A pit deals it 1 wound, and again if it starts there."
        )
    else:
        yield _("It passes through friends, but not heroes, water or rubble. A pit deals it 1 wound.")
    if rules.every_glyph_bars_monsters:
        yield _("It cannot end its move on a glyph, or open the way to an unrevealed area.")
    else:
        yield _("It cannot end its move on an activated glyph, or open the way to an unrevealed area.")


def for_order(state: State, order: Order) -> str:
    rules = state.rules
    match order:
        case Order.AIM:
            if rules.aim_rerolls:
                return _("Re-roll any dice of one attack. Lost if you move, re-equip or are wounded.")
            return _("+1 range and +1 damage on one attack.")
        case Order.DODGE:
            if rules.dodge_rerolls:
                return _("Make attackers re-roll any dice, until your next turn.")
            number = state.pack.numbers["dodge-dice"]
            dice = number.caveated(_("{dice} power dice", dice=number.value))
            return _("When attacked, each enhancement on {dice} cancels a wound.", dice=dice)
        case Order.GUARD:
            if rules.guard_is_a_full_attack:
                return _("One attack at any moment of the Overlord's turn. Lost if you are wounded.")
            return _("Interrupt a monster's move with one attack, at half range.")
        case Order.REST:
            return _("All fatigue returns as your next turn starts, unless you are wounded first.")
