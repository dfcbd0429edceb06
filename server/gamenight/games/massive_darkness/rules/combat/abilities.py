"""What an enemy's ability does when claws set it off, in numbers and in words."""

from typing import NamedTuple

from gamenight.engine import _, joined, ngettext, without_full_stop
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect
from gamenight.games.massive_darkness.pack.pools import Colour, dice_in_words


class Effects(NamedTuple):
    swords: int = 0
    shields: int = 0
    wounds: int = 0
    """To the hero, as are the next four."""
    mana_lost: int = 0
    fire: int = 0
    frost: int = 0
    marks: int = 0
    own_wounds: int = 0
    minions: int = 0
    minions_for_every_mob: int = 0
    healing: int = 0
    """For every enemy."""


def effects_of(ability: Ability, times: int, paid: int = 0) -> Effects:
    amount = ability.amount * times
    match ability.effect:
        case AbilityEffect.MORE_SWORDS:
            return Effects(swords=amount)
        case AbilityEffect.MORE_SHIELDS:
            return Effects(shields=amount)
        case AbilityEffect.FEWER_SHIELDS:
            return Effects(shields=-amount)
        case AbilityEffect.WOUND_HERO:
            return Effects(wounds=amount)
        case AbilityEffect.WOUND_BOTH:
            return Effects(wounds=amount, own_wounds=amount)
        case AbilityEffect.LOSE_MANA:
            return Effects(mana_lost=amount)
        case AbilityEffect.GAIN_FIRE:
            return Effects(fire=amount)
        case AbilityEffect.GAIN_FROST:
            return Effects(frost=amount)
        case AbilityEffect.GAIN_MARKS:
            return Effects(marks=amount)
        case AbilityEffect.MINION_EXPLODES:
            return Effects(wounds=amount, minions=-times)
        case AbilityEffect.MINION_OR_MANA:
            return Effects(mana_lost=ability.amount * paid, minions=times - paid)
        case AbilityEffect.MOBS_GAIN_MINIONS:
            return Effects(minions_for_every_mob=amount)
        case AbilityEffect.HEAL_ENEMIES:
            return Effects(healing=amount)
        case AbilityEffect.ADD_DICE:
            return Effects(own_wounds=amount)
    return Effects()


def fire_die(ability: Ability) -> Colour:
    return ability.dice[0] if ability.dice else Colour.YELLOW


def as_on_the_card(ability: Ability) -> str:
    """Empty where there is nothing to say."""
    if ability.effect in (AbilityEffect.UNKNOWN, AbilityEffect.NONE):
        return ""
    what = joined([without_full_stop(each) for each in (_effect(ability), ability.text) if each], ". ")
    claws = ngettext("{count} claw", "{count} claws", ability.cost)
    if ability.once:
        return _(
            "{timing}, {claws}, once per roll: {effect}.",
            timing=ability.timing.label,
            claws=claws,
            effect=what,
        )
    return _("{timing}, {claws}: {effect}.", timing=ability.timing.label, claws=claws, effect=what)


def _effect(ability: Ability) -> str:
    amount = ability.amount
    wounds = ngettext("{count} Wound", "{count} Wounds", amount)
    match ability.effect:
        case AbilityEffect.MORE_SWORDS:
            return ngettext("+{count} sword", "+{count} swords", amount)
        case AbilityEffect.MORE_SHIELDS:
            return ngettext("+{count} shield", "+{count} shields", amount)
        case AbilityEffect.FEWER_SHIELDS:
            return ngettext("−{count} shield", "−{count} shields", amount)
        case AbilityEffect.WOUND_HERO:
            return _("{wounds} to the hero", wounds=wounds)
        case AbilityEffect.WOUND_BOTH:
            return _("{wounds} each to the hero and to itself", wounds=wounds)
        case AbilityEffect.LOSE_MANA:
            return _("the hero loses {mana} Mana", mana=amount)
        case AbilityEffect.GAIN_FIRE:
            return _("the hero gets {fire} Fire", fire=amount)
        case AbilityEffect.GAIN_FROST:
            return _("the hero gets {frost} Frost", frost=amount)
        case AbilityEffect.GAIN_MARKS:
            return ngettext("the hero gets {count} Mark", "the hero gets {count} Marks", amount)
        case AbilityEffect.RESOLVE_FIRE:
            return _("the hero's Fire then resolves, on {colour} dice", colour=fire_die(ability).label)
        case AbilityEffect.MINION_EXPLODES:
            return _("a minion dies, and deals {wounds} to each hero in the hero's Zone", wounds=wounds)
        case AbilityEffect.MINION_OR_MANA:
            return _("+1 minion, unless the hero pays {mana} Mana", mana=amount)
        case AbilityEffect.MOBS_GAIN_MINIONS:
            return ngettext("every Mob gains {count} minion", "every Mob gains {count} minions", amount)
        case AbilityEffect.HEAL_ENEMIES:
            return _("every enemy heals {health}", health=amount)
        case AbilityEffect.ADD_DICE:
            return _("it adds {dice}, and takes {wounds}", dice=dice_in_words(ability.dice), wounds=wounds)
        case AbilityEffect.REROLL_SHADOW:
            return _("it re-rolls the Shadow die, whose Shadow face KOs the hero")
    return ""
