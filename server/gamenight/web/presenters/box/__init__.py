"""What the pages of My box show. Each module serves the templates of its name in `templates/box/`.

Two serve them all: `game_parts` is what a game draws itself, and `shortened` a list that is too long to show.
"""
