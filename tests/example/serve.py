"""`gamenight` with Dice Race added, from a copy of the templates and static files that holds its own."""

import shutil
import sys
from pathlib import Path

from jinja2 import FileSystemBytecodeCache

from gamenight import resources
from gamenight.games import GAMES
from tests.example.dice_race import DiceRace

copy = Path(sys.argv[sys.argv.index("--data-dir") + 1]).parent
resources.TEMPLATES = shutil.copytree(resources.TEMPLATES, copy / "templates", dirs_exist_ok=True)
resources.STATIC = shutil.copytree(resources.STATIC, copy / "static", dirs_exist_ok=True)
shutil.copytree(Path(__file__).parent / "templates", resources.TEMPLATES, dirs_exist_ok=True)
(resources.STATIC / "css/games/dice_race.css").touch()
shutil.copy(
    resources.STATIC / "vendor/game-icons/table.svg", resources.STATIC / "vendor/game-icons/dice_race.svg"
)
GAMES[DiceRace.id] = DiceRace()


class SharedBytecode(FileSystemBytecodeCache):
    """The servers of one test run have the same templates in different folders, so they compile each once."""

    def get_cache_key(self, name, filename=None):
        return super().get_cache_key(name)


if __name__ == "__main__":
    from gamenight.cli import main
    from gamenight.web.rendering.templates import environment

    environment.bytecode_cache = SharedBytecode(str(copy.parent))
    main()
