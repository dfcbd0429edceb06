"""Draconic Manipulation: Marks become dice, and each claw triggers every skill's drawback once."""

from gamenight.engine import Fork, Names, Offer, Play, Prompt, counted, one
from gamenight.games.massive_darkness.pack.entries import Drawback
from gamenight.games.massive_darkness.rules.combat.dice_tray import ClawRoll, Handful
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, Ordeal, QuestStep, State

MIND_CONTROL = (
    "Attack another hero in your Zone. Leave out the Shadow die; no skill or ability affects the roll, "
    "and it gives no Mana."
)

_NUMBERS = {
    Drawback.TAKE_WOUNDS: (Counter.HEALTH, -1),
    Drawback.LOSE_MANA: (Counter.MANA, -1),
    Drawback.LOSE_XP: (Counter.XP, -1),
    Drawback.GAIN_FIRE: (Counter.FIRE, 1),
    Drawback.GAIN_FROST: (Counter.FROST, 1),
}


class Manipulation(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        play.log("Draconic Manipulation: every hero discards all Marks")
        for hero in state.heroes:
            marks, hero.marks = hero.marks, 0
            if marks and hero.skills and not hero.ko:
                hero.ordeal = Ordeal(dice=marks)
            elif marks:
                why = "is KO'd" if hero.ko else "has no Draconic skill"
                play.log(f"{hero.name} {why}, and discards {counted(marks, 'Mark')} to no effect")
        play.then(Fork.of(*(RollMarks(hero=hero.id) for hero in state.heroes if hero.ordeal)), Release())


class Release(QuestStep):
    def resolve(self, state: State, play: Play) -> None:
        for hero in state.heroes:
            hero.ordeal = None


class RollMarks(ClawRoll):
    hero: int

    def handful(self, state: State) -> Handful | None:
        hero = state.hero(self.hero)
        if hero.ordeal is None or hero.ko:
            return None
        return Handful(
            (hero.seat,),
            hero.name,
            "roll for the Manipulation",
            str(hero.id),
            hero.ordeal.dice,
            f"claws/{hero.id}",
        )

    def landed(self, claws: int, state: State, play: Play) -> None:
        ordeal = state.hero(self.hero).ordeal
        assert ordeal is not None
        ordeal.claws = claws
        play.then(Drawbacks(hero=self.hero))


def pending(hero: Hero) -> list[HeldSkill]:
    """The skills that the present claw has yet to trigger. A KO ends the ordeal."""
    ordeal = hero.ordeal
    if ordeal is None or ordeal.claws_done >= (ordeal.claws or 0) or hero.ko:
        return []
    return [held for held in hero.skills if held.card not in ordeal.resolved]


def is_plain(state: State, held: HeldSkill) -> bool:
    card = skills.known_card(state, held)
    return card is not None and card.drawback in _NUMBERS


class Drawbacks(QuestStep):
    """With a single skill whose drawback is a plain number, there is no order to ask for."""

    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero = state.hero(self.hero)
        left = pending(hero)
        if not left or (len(hero.skills) == 1 and is_plain(state, left[0])):
            return None
        about, given = str(hero.id), {"hero": hero.id}
        choices = skills.as_choices(state, left)
        offers = [Offer(ResolveDrawback, "Resolve", [one("skill", "Drawback", choices)], about, given)]
        if any(is_plain(state, held) for held in left):
            offers.append(Offer(ResolvePlain, "Apply the numbers, top to bottom", (), about, given))
        return Prompt((hero.seat,), "resolve the drawbacks", offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        _resolve_plain(state, play, state.hero(self.hero))


class ResolveDrawback(HeroCommand):
    verb = "resolve_drawback"
    skill: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        _trigger(state, play, hero, next(held for held in hero.skills if held.card == self.skill))
        play.then(Drawbacks(hero=hero.id))


class ResolvePlain(HeroCommand):
    verb = "resolve_plain"

    def apply(self, state: State, play: Play) -> None:
        _resolve_plain(state, play, state.hero(self.hero))
        play.then(Drawbacks(hero=self.hero))


def _resolve_plain(state: State, play: Play, hero: Hero) -> None:
    """Claw by claw, until a claw has nothing left but what must happen on the table."""
    while held := next((held for held in pending(hero) if is_plain(state, held)), None):
        _trigger(state, play, hero, held)


def _trigger(state: State, play: Play, hero: Hero, held: HeldSkill) -> None:
    ordeal, card = hero.ordeal, skills.known_card(state, held)
    assert ordeal is not None
    why = f"claw {ordeal.claws_done + 1}, {skills.name_of(state, held)}"
    ordeal.resolved.append(held.card)
    if len(ordeal.resolved) >= len(hero.skills):
        ordeal.claws_done, ordeal.resolved = ordeal.claws_done + 1, []
    if card and card.drawback in _NUMBERS:
        counter, sign = _NUMBERS[card.drawback]
        change(state, play, hero, counter, sign * card.amount, why)
    else:
        play.log(f"{hero.name}: {skills.drawback_of(card).rstrip('.')} ({why})")
