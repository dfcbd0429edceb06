from gamenight.web.rendering.templates import environment
from tests.games.darkest_dungeon.expedition import (
    GAME,
)


def test_the_notes_list_the_dice():
    notes = environment.get_template("darkest_dungeon/reference.html").render(
        game=GAME, pack=GAME.built_in_pack()
    )
    assert "d4, d6, d8, d10, d12 and d20" in notes
