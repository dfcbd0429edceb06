"""How an option names a quest from the editor: `drawn:` and the name under which it is saved."""

from gamenight import limits
from gamenight.engine.fields import has_control_characters

_PREFIX = "drawn:"


def drawn_quest_value(name: str) -> str:
    return _PREFIX + name


def drawn_quest_name(value: object) -> str | None:
    """None for any other value, and for a name that no quest could have."""
    if not isinstance(value, str) or not value.startswith(_PREFIX):
        return None
    name = value.removeprefix(_PREFIX)
    fits = 0 < len(name) <= limits.NAME_LENGTH and not has_control_characters(name, is_note=False)
    return name if fits else None
