"""A monster with a name, numbers and abilities of its own, as an author enters it and reads it back."""

from collections.abc import Mapping, Sequence

from pydantic import ValidationError

from gamenight import limits
from gamenight.engine import Malformed, Play, _, first_fault, joined, number, text
from gamenight.games.descent.pack import abilities
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.pack.extras import Extras
from gamenight.games.descent.pack.faces import MOST_POWER_DICE
from gamenight.games.descent.rules.components.figures import Monster
from gamenight.games.descent.rules.overlord import monsters
from gamenight.games.descent.rules.quests import starter
from gamenight.games.descent.rules.quests.quest import NamedMonster
from gamenight.games.descent.rules.quests.quest_file import Thing
from gamenight.games.descent.state import State

NUMBERS = (
    number("wounds", _("Extra wounds"), -99, 99, 0),
    number("armor", _("Extra armor"), -9, 9, 0),
    number("speed", _("Extra speed"), -9, 9, 0),
    number("power_dice", _("Extra power dice"), -MOST_POWER_DICE, MOST_POWER_DICE, 0),
)
ABILITIES = text("abilities", _("Extra abilities, such as Pierce 2, Burn"), 0, limits.CARD_TEXT_LENGTH)


def read_extras(values: Mapping[str, object]) -> Extras:
    try:
        return Extras.model_validate(values)
    except ValidationError as error:
        raise Malformed("bad_value", _("That cannot be done ({fault}).", fault=first_fault(error))) from error


def of(drawn: Thing) -> NamedMonster | None:
    """A monster on a map, if it has a name."""
    if not drawn.own_name:
        return None
    extras = drawn.extras or Extras()
    return NamedMonster(card=drawn.card, name=drawn.own_name, extras=extras, is_foe=bool(drawn.foe))


def in_words(pack: DescentPack, named: NamedMonster) -> str:
    """As in "Grim (Ogre, the final foe, wounds +6, Fear 1)"."""
    extras = named.extras
    facts = [
        pack.monsters[named.card].name,
        named.is_foe and _("the final foe"),
        extras.wounds and _("wounds {by:+}", by=extras.wounds),
        extras.armor and _("armor {by:+}", by=extras.armor),
        extras.speed and _("speed {by:+}", by=extras.speed),
        extras.power_dice and _("power dice {by:+}", by=extras.power_dice),
        abilities.in_words(extras.abilities),
    ]
    return _("{monster} ({facts})", monster=starter.worded(named.name), facts=joined(filter(None, facts)))


def place(state: State, play: Play, named: Sequence[NamedMonster]) -> list[Monster]:
    """Without a map. A quest may hang on one, so it comes even if the box has no figure left."""
    placed = []
    for each in named:
        monster = monsters.add(state, each.card, each.extras)
        monster.foe, monster.name = (each.name, None) if each.is_foe else (None, each.name)
        placed.append(monster)
    if placed:
        monsters.announce(state, play, placed)
    return placed
