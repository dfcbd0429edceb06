"""What a hero's next Manipulation may bring: the chance of each number of claws, and what it would cost."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from gamenight.engine import _, joined, ngettext, ways_to_roll
from gamenight.games.massive_darkness.pack.entries import Drawback, Skill
from gamenight.games.massive_darkness.pack.faces import claws_on
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.nightmare.encounter import rounds_to_go
from gamenight.games.massive_darkness.rules.rounds.darkness_track import after
from gamenight.games.massive_darkness.state import Hero, Phase, State

MOST_DICE = 30


@dataclass(frozen=True, slots=True)
class ClawChance:
    claws: int
    chance: float
    cost: str


@dataclass(frozen=True, slots=True)
class Forecast:
    dice: int
    """The hero's Marks, with those that the track gives until then."""
    chances: tuple[ClawChance, ...]
    """Empty for a hero who has no skill yet."""


def marks_until_then(state: State) -> int | None:
    """None if no Manipulation is to come."""
    quest, to_nightmare = state.quest, rounds_to_go(state)
    if not state.options.draconic or quest.fight or quest.result:
        return None
    if quest.lair:
        return 0
    space, marks = quest.marker, 0
    if not quest.space_due:
        space = after(state.pack, space)
        if to_nightmare is not None and quest.phase in (Phase.SETUP, Phase.DARKNESS):
            to_nightmare = max(0, to_nightmare - 1)
    for moves in range(len(state.pack.spaces)):
        icons = state.pack.icons[str(space)]
        marks += icons.marks
        if icons.manipulation or moves == to_nightmare:
            return marks
        space = after(state.pack, space)
    return None


def forecast_for(state: State, hero: Hero) -> Forecast | None:
    if roll := hero.manipulation_roll:
        dice = roll.dice if roll.claws is None else None
    else:
        dice = None if (more := marks_until_then(state)) is None else hero.marks + more
    if dice is None or dice > MOST_DICE:
        return None
    cards = tuple(skills.known_card(state, held) for held in hero.skills)
    return _forecast(dice, state.pack.dice["dragon"].die.faces, cards)


@lru_cache(maxsize=256)
def _forecast(dice: int, faces: tuple[str, ...], cards: tuple[Skill | None, ...]) -> Forecast:
    ways = ways_to_roll([[(claws_on(face),) for face in faces]] * dice, 1) if cards else {}
    chances = (
        ClawChance(claws, count / 6**dice, _cost(claws, cards)) for (claws,), count in sorted(ways.items())
    )
    return Forecast(dice, tuple(chances))


def _cost(claws: int, cards: tuple[Skill | None, ...]) -> str:
    if not claws:
        return _("nothing")
    totals: Counter[Drawback] = Counter()
    for card in cards:
        if card is None:
            totals[Drawback.OTHER] += claws
        elif card.drawback in (Drawback.MIND_CONTROL, Drawback.OTHER):
            totals[card.drawback] += claws
        else:
            totals[card.drawback] += claws * card.amount
    return joined([_in_words(drawback, total) for drawback, total in totals.items()])


def _in_words(drawback: Drawback, total: int) -> str:
    match drawback:
        case Drawback.TAKE_WOUNDS:
            return ngettext("{count} Wound", "{count} Wounds", total)
        case Drawback.LOSE_MANA:
            return _("−{mana} Mana", mana=total)
        case Drawback.LOSE_XP:
            return _("−{xp} XP", xp=total)
        case Drawback.GAIN_FIRE:
            return _("{fire} Fire", fire=total)
        case Drawback.GAIN_FROST:
            return _("{frost} Frost", frost=total)
        case Drawback.MIND_CONTROL:
            return ngettext("{count} Mind Control", "{count} Mind Controls", total)
        case Drawback.OTHER:
            return ngettext("{count} drawback on a card", "{count} drawbacks on cards", total)
