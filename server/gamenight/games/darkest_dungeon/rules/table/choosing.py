"""Choosing one card from a pile, which a box may have thousands of."""

from collections.abc import Callable, Sequence

from gamenight.engine import Choice, Field, Malformed, _, one, spellings, text
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.pack.faces import face_of

MOST_LISTED = 200
_LONGEST_KEY = 60


def card_field(
    pack: DungeonPack,
    name: str,
    label: str,
    keys: Sequence[str],
    worded: Callable[[str], str] | None = None,
) -> Field:
    """A list, or for a pile too long to scroll through a blank for the card's name or key."""
    if len(keys) > MOST_LISTED:
        return text(name, _("{label} (type its name)", label=label), most=_LONGEST_KEY)
    return one(name, label, [Choice(key, (worded or pack.label)(key)) for key in keys])


def with_photos(pack: DungeonPack, field: Field) -> Field:
    """For a `card_field` that names a real card. Each choice that has a photo carries its face."""
    choices = (
        choice._replace(data=face_of(pack, choice.value)) if pack.entry(choice.value).photo else choice
        for choice in field.choices
    )
    return field._replace(choices=tuple(choices))


def chosen(pack: DungeonPack, keys: Sequence[str], answer: str) -> str:
    """The key that an answer to `card_field` stands for."""
    if answer in keys:
        return answer
    wanted = spellings(answer)[1]
    for key in keys:
        if spellings(pack.label(key))[1] == wanted:
            return key
    raise Malformed("bad_value", _("No card that can be chosen here is called {name}.", name=answer))
