"""Each claw triggers the drawback of every skill once, in the hero's order, before the next claw does."""

from gamenight.engine import Names, Offer, Play, Prompt, _, ngettext, one, without_full_stop
from gamenight.games.massive_darkness.pack.entries import Drawback, Skill
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, QuestStep, State

_LOSSES = {
    Drawback.TAKE_WOUNDS: Counter.HEALTH,
    Drawback.LOSE_MANA: Counter.MANA,
    Drawback.LOSE_XP: Counter.XP,
}
_GAINS = {Drawback.GAIN_FIRE: Counter.FIRE, Drawback.GAIN_FROST: Counter.FROST}


def drawback_of(card: Skill | None) -> str:
    if card is None:
        return _("As on the real card.")
    match card.drawback:
        case Drawback.TAKE_WOUNDS:
            return ngettext("Take {count} Wound.", "Take {count} Wounds.", card.amount)
        case Drawback.LOSE_MANA:
            return _("Lose {mana} Mana.", mana=card.amount)
        case Drawback.LOSE_XP:
            return _("Lose {xp} XP.", xp=card.amount)
        case Drawback.GAIN_FIRE:
            return _("Gain {fire} Fire.", fire=card.amount)
        case Drawback.GAIN_FROST:
            return _("Gain {frost} Frost.", frost=card.amount)
        case Drawback.MIND_CONTROL:
            return _("Mind Control.")
        case Drawback.OTHER:
            return card.other or _("Do what the card says.")


def pending(hero: Hero) -> list[HeldSkill]:
    """The skills that the present claw has yet to trigger. A KO ends a hero's drawbacks."""
    roll = hero.manipulation_roll
    if roll is None or roll.claws_done >= (roll.claws or 0) or hero.ko:
        return []
    return [held for held in hero.skills if held.card not in roll.resolved]


def is_plain(state: State, held: HeldSkill) -> bool:
    """Its drawback only changes a number, so the app applies it."""
    card = skills.known_card(state, held)
    return card is not None and (card.drawback in _LOSSES or card.drawback in _GAINS)


class Drawbacks(QuestStep):
    """With a single skill whose drawback is a plain number, there is no order to ask for."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.hero(self.hero)
        left = pending(hero)
        if not left or (len(hero.skills) == 1 and is_plain(state, left[0])):
            return None
        about, given = str(hero.id), {"hero": hero.id}
        which = one("skill", _("Drawback"), skills.as_choices(state, left))
        offers = [Offer(ResolveDrawback, _("Resolve"), [which], about, given)]
        if any(is_plain(state, held) for held in left):
            offers.append(Offer(ResolvePlain, _("Apply the numbers, top to bottom"), (), about, given))
        return Prompt((hero.seat,), _("resolve the drawbacks"), offers, face_up=True, topic="drawbacks")

    def resolve(self, state: State, play: Play) -> None:
        _resolve_plain(state, play, state.hero(self.hero))


class ResolveDrawback(HeroCommand):
    verb = "resolve_drawback"
    skill: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        trigger(state, play, hero, next(held for held in hero.skills if held.card == self.skill))
        play.then(Drawbacks(hero=hero.id))


class ResolvePlain(HeroCommand):
    verb = "resolve_plain"

    def apply(self, state: State, play: Play) -> None:
        _resolve_plain(state, play, state.hero(self.hero))
        play.then(Drawbacks(hero=self.hero))


def _resolve_plain(state: State, play: Play, hero: Hero) -> None:
    """Claw by claw, until a claw has nothing left but what must happen on the table."""
    while held := next((held for held in pending(hero) if is_plain(state, held)), None):
        trigger(state, play, hero, held)


def trigger(state: State, play: Play, hero: Hero, held: HeldSkill) -> None:
    roll, card = hero.manipulation_roll, skills.known_card(state, held)
    assert roll is not None
    why = _("claw {number}, {skill}", number=roll.claws_done + 1, skill=skills.name_of(state, held))
    roll.resolved.append(held.card)
    if len(roll.resolved) >= len(hero.skills):
        roll.claws_done, roll.resolved = roll.claws_done + 1, []
    if card and card.drawback in _LOSSES:
        change(state, play, hero, _LOSSES[card.drawback], -card.amount, why)
    elif card and card.drawback in _GAINS:
        change(state, play, hero, _GAINS[card.drawback], card.amount, why)
    else:
        drawback = without_full_stop(drawback_of(card))
        play.log(_("{hero}: {drawback} ({cause})", hero=hero.name, drawback=drawback, cause=why))
