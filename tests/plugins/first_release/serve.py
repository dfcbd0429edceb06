"""A game added as release 0.1 had it: plain strings, no presenter, and the names of that time.

Do not bring this file up to date.
"""

import shutil
import sys
from pathlib import Path

from pydantic import BaseModel

from gamenight import resources
from gamenight.engine import Command, Game, Offer, Options, Prompt, Role, Step
from gamenight.games import GAMES


class Rope(BaseModel):
    pulls: int = 0


class AwaitPull(Step[Rope]):
    family = "tug"

    def prompt(self, state, names):
        offers = [Offer(Pull, "Pull"), Offer(Rest, "Rest", blocked="Nobody is tired.")]
        return Prompt((1,), "pull the rope", offers)


class Pull(Command[Rope]):
    verb = "pull"

    def apply(self, state, play):
        state.pulls += 1
        play.log(f"{play.names[play.seat]} pulls {{hard}}")


class Rest(Command[Rope]):
    verb = "rest"


class Tug(Game[Rope, Options, int]):
    id, title, blurb = "tug", "Tug of War", "One pull wins."
    min_seats = max_seats = 1
    state_type, options_type = Rope, Options
    roles = (Role("anchor", "Anchor"),)

    def settings(self, options):
        return ()

    def setup(self, options, players, play):
        play.then(AwaitPull())
        return Rope()

    def offers(self, state, seat, names):
        return ()

    def view(self, state, seat):
        return state.pulls

    def outcome(self, state):
        return "won" if state.pulls else None

    def check(self, state, seats):
        pass

    def role(self, state, seat):
        return super().role(state, seat) or "anchor"

    def look(self, state, thing):
        return "hemp" if thing == "rope" else super().look(state, thing)

    def figures(self, public):
        return "The tug", {"Pulls": public}


if __name__ == "__main__":
    folder = Path(sys.argv[sys.argv.index("--data-dir") + 1]).parent
    resources.STATIC = shutil.copytree(resources.STATIC, folder / "static")
    (resources.STATIC / "css/games/tug.css").touch()
    icons = resources.STATIC / "vendor/game-icons"
    shutil.copy(icons / "table.svg", icons / "tug.svg")
    GAMES[Tug.id] = Tug()

    from gamenight.web.templates import loader

    from gamenight.cli import main

    loader.searchpath.append(str(Path(__file__).with_name("templates")))
    main()
