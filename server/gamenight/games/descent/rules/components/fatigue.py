"""A hero's fatigue. What is spent beyond the last token becomes wounds: see `wounds.change_fatigue`."""

from dataclasses import replace

from gamenight.engine import Offer, Play, Reason, _, moved, within
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.state import State

OVERDRAFT = _("There is no fatigue left, so this costs a wound. Go on?")


def change(state: State, play: Play, hero: Hero, by: int) -> None:
    """It stops at nothing, and at the hero's maximum."""
    old, hero.fatigue = hero.fatigue, within(hero.fatigue + by, state.full_fatigue(hero))
    play.log(state.line_about(hero, moved(_("fatigue"), old, hero.fatigue)))


def recover(state: State, play: Play, hero: Hero, ability: HeroAbility) -> None:
    """As much as this ability gives back, if the hero has it and is tired."""
    sheet = state.sheet(hero)
    if sheet.has(ability) and hero.fatigue < state.full_fatigue(hero):
        change(state, play, hero, sheet.has(ability))


def spendable(state: State, hero: Hero) -> int:
    """With what can be paid in wounds, short of the last."""
    if state.rules.fatigue_overdraws:
        return hero.fatigue + hero.wounds - 1
    return hero.fatigue


def overdraft_question(state: State, hero: Hero) -> str | None:
    return None if hero.fatigue else question_at_none_left(state, hero)


def question_at_none_left(state: State, hero: Hero) -> str | None:
    if not state.rules.fatigue_overdraws:
        return None
    if hero.wounds == 1:
        return _(
            "There is no fatigue left, so this costs the last wound: {hero} dies. Go on?",
            hero=state.name(hero),
        )
    return OVERDRAFT


def costing_one(state: State, hero: Hero, offer: Offer) -> Offer:
    """The offer as it stands for a hero who must pay 1 fatigue for it."""
    if question := overdraft_question(state, hero):
        return replace(offer, confirm=question)
    if hero.fatigue == 0 and not offer.blocked:
        return replace(offer, blocked=Reason("no_fatigue", _("There is no fatigue left to spend.")))
    return offer
