"""A program written against a release keeps working."""

import importlib
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from gamenight.engine.offers import Action
from gamenight.engine.referee import Referee
from gamenight.games import GAMES
from gamenight.released.table import TABLE
from gamenight.testing.rules import Played
from tests.released import surface
from tests.support.server import ROOT

OFFERED = json.loads((ROOT / "tests/fixtures/0fa7440/offered.json").read_bytes())
GONE = {f"{module}.{name}" for module, row in TABLE.items() for name in row.gone}


def still_fits(old, new):
    """Whether every call that fitted the old parameters fits the new ones."""

    def by_place(parameters):
        return [each.rstrip("=") for each in parameters if not each.startswith("*")]

    def named(parameters, optional=False):
        return {each.strip("*=") for each in parameters if each.endswith("=") or not optional}

    required = {
        each.strip("*") for each in new if not each.endswith("=") and not each.startswith(("**", "..."))
    }
    return (
        by_place(new)[: len(by_place(old))] == by_place(old)
        and named(old) <= named(new)
        and required <= named(old) - named(old, optional=True)
    )


def test_the_comparison_of_parameters():
    old = ["a", "b=", "*c="]
    assert all(still_fits(old, new) for new in (old, ["a=", "b=", "d=", "*c="], ["a", "b=", "c="]))
    assert not any(
        still_fits(old, new) for new in (["a", "b"], ["b=", "a=", "*c="], [*old, "*d"], ["a", "b", "*c="])
    )


def test_every_module_name_and_member_is_there_and_takes_the_same_arguments():
    broken = []
    for module, names in OFFERED["names"].items():
        for name, old in names.items():
            *owners, last = name.split(".")
            if {f"{module}.{each}".removeprefix("gamenight.") for each in (name, *owners)} & GONE:
                continue
            holder = importlib.import_module(module)
            for owner in owners:
                holder = getattr(holder, owner, None)
            declared = [
                n for base in getattr(holder, "__mro__", ()) for n in vars(base).get("__annotations__", ())
            ]
            if not hasattr(holder, last) and last not in declared:
                broken.append(f"{module}.{name} is gone")
            elif isinstance(thing := getattr(holder, last, None), type) and issubclass(thing, Action):
                continue  # It tells its fields only once it is built. They are in the list of commands.
            elif old is not None and not still_fits(old, new := surface.parameters(thing) or []):
                broken.append(f"{module}.{name} took {old} and takes {new}")
    assert broken == []


@pytest.mark.parametrize("title", surface.LISTS)
def test_every_flag_route_command_and_option_default_is_there(title):
    assert set(OFFERED[title]) - set(surface.LISTS[title]()) == set()


def test_a_games_class_and_modules_are_there_before_anything_has_loaded_it():
    program = (
        "import gamenight.games.massive_darkness as package; package.state.State;"
        "from gamenight.games import DarkestDungeon, Descent, DracoMagi, MassiveDarkness"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=False).stderr == b""


def test_a_variant_of_a_built_in_game_is_shown_and_offered_as_it_says():
    class Changes:
        def view(self, state, seat):
            return replace(super().view(state, seat), instruction=f"{seat}: {state.heroes[0].health}")

        def offers(self, state, seat, names):
            return [offer for offer in super().offers(state, seat, names) if offer.verb != "roll_dice"]

    class Variant(Changes, type(GAMES["massive-darkness"])):
        pass

    game = Played(Variant())
    tapped = Referee.load(game.game, game.referee.snapshot(), game.names)
    tapped.perform(1, "adjust:1-health", {"by": -1}, original=game.referee)
    assert [tapped.view(seat).instruction for seat in (None, 2)] == ["None: 7", "2: 7"]
    assert not game.can(1, "roll_dice")
    assert not any(each.is_variant for each in GAMES.values())
