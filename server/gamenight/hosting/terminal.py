"""The terminal's language, which is the one that the environment names, if Game Night has it."""

import os

from gamenight.engine.messages import translated

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""In the order in which gettext reads them."""
_ENGLISH = ("c", "posix", "en")


def for_terminal(words: str) -> str:
    setting = next(filter(None, map(os.environ.get, _VARIABLES)), "C")
    tags = [name.partition(".")[0].replace("_", "-") for name in setting.split(":")]
    if tags[0].partition("-")[0].lower() in _ENGLISH and tags[0] != "en-XA":
        return str(words)
    # It finds the games' catalogues too, and a command in English need not wait for that.
    from gamenight.languages.catalogues import best_language, in_language

    with in_language(best_language(",".join(tags))):
        return translated(words)


def say(words: str) -> None:
    print(for_terminal(words), flush=True)
