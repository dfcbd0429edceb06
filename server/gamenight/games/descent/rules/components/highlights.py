"""The big moments, which fill the TV. Each is made only of what its log line makes public."""

from gamenight.engine import Highlight, Sound, _
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.overlord_cards import Card, CardType
from gamenight.games.descent.pack.portraits import hero_icon
from gamenight.games.descent.rules.components.figures import Hero, Monster
from gamenight.games.descent.state import State

_CARD_TITLES = {
    CardType.EVENT: _("The Overlord steps in"),
    CardType.SPAWN: _("Something is coming"),
    CardType.POWER: _("The Overlord grows stronger"),
}


def opening(state: State, quest: str, objective: str) -> Highlight:
    """With the story of the area where the heroes start."""
    story = state.story[1] if state.story else ""
    return Highlight(
        name="opening",
        title=quest,
        sound=Sound.DREAD,
        parts=(objective,),
        story=story,
        values={"letters": len(story) + len(objective)},
    )


def door(area: str, story: str) -> Highlight:
    """A story of more `letters` is set smaller."""
    return Highlight(name="door", title=area, sound=Sound.DOOR, story=story, values={"letters": len(story)})


def overlords_card(card: Card) -> Highlight:
    if card.type is CardType.TRAP:
        return Highlight(name="trap", title=_("It is a trap!"), sound=Sound.BLOW)
    return Highlight(name="overlord", title=_CARD_TITLES[card.type], sound=Sound.DREAD)


def attack(attacker: str, shown: list[str]) -> Highlight:
    if faces.total(shown).misses:
        return Highlight(name="miss", title=_("A miss!"), sound=Sound.DICE)
    return Highlight(name="attack", title=_("{attacker} attacks", attacker=attacker), sound=Sound.DICE)


def death(state: State, hero: Hero) -> Highlight:
    sheet = state.sheet(hero)
    return Highlight(
        name="death",
        title=_("{hero} dies", hero=state.name(hero)),
        sound=Sound.KNELL,
        icon=hero_icon(sheet),
        parts=(_("Conquest {by:+}", by=-sheet.conquest),),
        part_sound=Sound.BLOW,
    )


def fall(state: State, monster: Monster) -> Highlight | None:
    """Only a named monster's is one."""
    if not monster.own_name:
        return None
    title = _("{foe} has fallen", foe=state.name(monster))
    return Highlight(name="fall", title=title, sound=Sound.RUMBLE, icon=state.card(monster).art)


def ending(winner: str) -> Highlight:
    if winner == "heroes":
        return Highlight(name="victory", title=_("The heroes win"), sound=Sound.TRIUMPH)
    return Highlight(name="defeat", title=_("The Overlord wins"), sound=Sound.KNELL)
