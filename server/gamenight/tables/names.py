"""What a table is called, for whoever reads it."""

from gamenight.games import GAMES


def table_name(game: str, name: str) -> str:
    """One that nobody has named goes by its game's title or its kit's, in each viewer's language."""
    about = GAMES.about.get(game)
    given = (about.title, *about.kit_names) if about else ()
    return given[given.index(name)] if name in given else name
