import json

import pytest
from typer.testing import CliRunner

from dice_race.game import DiceRace
from gamenight.cli import app
from gamenight.games import GAMES
from gamenight.games.draco_magi.game import DracoMagi
from gamenight.games.draco_magi.rules.series import matches
from gamenight.games.draco_magi.rules.setup import open_and_asymmetrical
from gamenight.tables.simulation import simulate
from tests.support.api import Table


def run(*arguments):
    return CliRunner().invoke(app, ["simulate", *arguments])


def test_the_command_prints_its_tally_as_json():
    arguments = ["draco-magi", "--games", "20", "--seed", "5", "--option", "secret_picks=true", "--json"]
    result = run(*arguments)
    tally = json.loads(result.stdout)
    assert result.exit_code == 0
    assert (tally["games"], tally["finished"], tally["failures"], sum(tally["outcomes"].values())) == (
        20,
        20,
        0,
        20,
    )
    assert run(*arguments).stdout == result.stdout


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["chess"], "draco-magi"),
        (["draco-magi", "--option", "method=snake"], "'asymmetrical'"),
        (["draco-magi", "--option", "colour=red"], "method, secret_picks"),
        (["draco-magi", "--option", "closed"], "KEY=VALUE"),
    ],
)
def test_a_bad_game_or_option_gets_one_line(arguments, says):
    result = run(*arguments)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
    assert says in result.stderr


@pytest.mark.parametrize("real", [False, True])
def test_bots_play_forks_rolls_and_draws(monkeypatch, real):
    monkeypatch.setattr(DiceRace, "max_seats", 4)
    tally = simulate(DiceRace(), {"real": real}, games=30, seed=1)
    assert (tally.failures, tally.outcomes.total()) == ([], 30)


def take_twice(self, state, play):
    state.deck(self.faction).picks += [self.dragon] * 2


def score_quietly(self, state, play):
    state.sides[self.faction].wins += 1


@pytest.mark.parametrize(
    ("owner", "name", "fault", "reason"),
    [
        (matches.RecordWinner, "apply", lambda *_: 1 / 0, "a crash: ZeroDivisionError"),
        (matches.BuildDecks, "resolve", lambda *_: None, "a dead end"),
        (DracoMagi, "command_cap", 5, "no end after 5 commands"),
        (open_and_asymmetrical.Pick, "apply", take_twice, "one copy of each"),
        (open_and_asymmetrical.Star, "apply", score_quietly, "wrote no public line"),
    ],
)
def test_each_kind_of_failure_is_caught(monkeypatch, owner, name, fault, reason):
    monkeypatch.setattr(owner, name, fault)
    assert reason in simulate(GAMES["draco-magi"], {}, games=3, seed=1).failures[0].reason


def test_a_failing_game_is_saved_as_a_file_that_imports(monkeypatch, tmp_path, server):
    monkeypatch.setattr(matches.RecordWinner, "apply", lambda *_: 1 / 0)
    monkeypatch.chdir(tmp_path)
    result = run("draco-magi", "--games", "1", "--seed", "9", "--json")
    assert (result.exit_code, json.loads(result.stdout)["failures"]) == (1, 1)
    table = Table.imported(server, (tmp_path / "failed-draco-magi-9.json").read_bytes())
    assert "record_winner" in table.host.commands
