"""The rules of the real board, each in a line for the moment when it applies."""

from gamenight.games.descent.pack.abilities import Ability
from gamenight.games.descent.pack.attack_dice import Armed
from gamenight.games.descent.rules.components.figures import Monster, Order
from gamenight.games.descent.state import State

SIGHT = "Sight is centre to centre. Walls, closed doors, figures and rubble block it; pits and water do not."

_ABILITIES = {
    "Aura": "An enemy that steps beside it takes 1 wound, ignoring armor.",
    "Blast": "It hits every figure within that many spaces of the target space, and in sight of it.",
    "Breath": "It hits every figure under the template, whatever the range.",
    "Command": "Friends within 3 spaces get +1 damage and +1 range.",
    "Fear": "An attacker must give up that many surges, or fail.",
    "Fly": "It passes over enemies and obstacles.",
    "Grapple": "Enemies beside it can spend no movement points.",
    "Knockback": "The attacker moves the target up to 3 spaces.",
    "Reach": "Its melee reaches 2 spaces, with sight.",
    "Sweep": "One roll hits every enemy in melee range.",
}


def for_abilities(card: Armed) -> tuple[str, ...]:
    return tuple(f"{name}: {words}" for name, words in _ABILITIES.items() if card.rank(Ability(name)))


def for_setup(state: State) -> tuple[str, ...]:
    shuffle = f"Shuffle the {len(state.pack.deck)} Overlord cards and draw your hand. "
    real = shuffle if state.options.deck == "table" else ""
    deck = "" if real else " and the Overlord deck"
    if state.dungeon:
        return (
            f"{real}The map is in the app, so no tiles, figures or tokens are needed.",
            "With the real skill cards, each hero draws those on the sheet, and may swap one.",
            "Each hero spends 300 coins in the shop, and may tap another space by the glyph to start on.",
        )
    return (
        "The Overlord chooses the quest, builds the map, and places the first monsters, doors and markers.",
        f"{real}Mix the chest markers. Monsters use their numbers for {state.players} players.",
        "Each hero draws the skills on the sheet, and may swap one for a new draw from the same deck.",
        "Each hero spends 300 coins in the shop, then stands on or beside an activated glyph.",
        f"Wound, fatigue, coin, order, threat and conquest tokens{deck} can stay in the box.",
    )


def for_moving(state: State) -> tuple[str, ...]:
    again = ", and again if you start a turn in it" if state.rules.pits_hurt_each_turn else ""
    return (
        *(["Heroes see only 5 spaces until the Overlord's next turn."] if state.overlord.short_sight else []),
        *(
            f"{name}: {_ABILITIES[name]}"
            for name in ("Aura", "Grapple")
            if any(state.card(m).rank(Ability(name)) for m in state.monsters)
        ),
        "Pass through friends, but end on an empty space. Enemies, water and rubble stop you.",
        f"A pit deals 1 wound as you fall in{again}. Jumping it costs 3 points a space.",
        "Walk over a glyph to activate it. Any active glyph leads to town and back. Doors cost 2 points.",
    )


def for_activating(state: State, monster: Monster) -> tuple[str, ...]:
    card = state.card(monster)
    end = (
        "may end overlapping friends"
        if state.rules.large_monsters_overlap
        else "cannot end on another figure"
    )
    glyph = "a glyph" if state.rules.every_glyph_bars_monsters else "an activated glyph"
    return (
        *(
            [f"It fills {card.spaces} spaces, free of enemies and obstacles, and {end}."]
            if card.spaces > 1
            else []
        ),
        "It passes through friends, but not heroes, water or rubble. A pit deals it 1 wound"
        + (", and again if it starts there." if state.rules.pits_hurt_each_turn else "."),
        f"It cannot end its move on {glyph}, or open the way to an unrevealed area.",
        *for_abilities(card),
    )


def for_order(state: State, order: Order) -> str:
    rules = state.rules
    dice = state.pack.numbers["dodge-dice"]
    return {
        Order.AIM: "Re-roll any dice of one attack. Lost if you move, re-equip or are wounded."
        if rules.aim_rerolls
        else "+1 range and +1 damage on one attack.",
        Order.DODGE: "Make attackers re-roll any dice, until your next turn."
        if rules.dodge_rerolls
        else f"When attacked, each enhancement on {dice.value} power dice{dice.caveat} cancels a wound.",
        Order.GUARD: "One attack at any moment of the Overlord's turn. Lost if you are wounded."
        if rules.guard_is_a_full_attack
        else "Interrupt a monster's move with one attack, at half range.",
        Order.REST: "All fatigue returns as your next turn starts, unless you are wounded first.",
    }[order]
