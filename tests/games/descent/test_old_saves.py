"""What earlier releases saved keeps its meaning."""

import json

from gamenight.games.descent.pack.overlord_cards import Timing
from gamenight.games.descent.rules.map.grid import ThingKind
from gamenight.games.descent.rules.overlord.holdings import Overlord
from gamenight.games.descent.rules.overlord.traps import TrapSpace
from gamenight.games.descent.rules.turns.overlord_turn import SpawnAndActivate
from tests.support.api import Table
from tests.support.server import ROOT


def test_a_quest_saved_in_the_middle_of_an_attack_by_format_1_plays_on(server):
    table = Table.imported(server, (ROOT / "tests/fixtures/descent-attack-1.json").read_bytes())
    table.host_as(2).do("finish_attack")
    assert "Beastman 1 is killed" in table.public.log


def test_what_a_move_rests_on_is_written_as_in_its_saved_digest():
    assert repr((Timing.SPACE, ThingKind.PIT)) == "(<Moment.SPACE: 'space'>, <Kind.PIT: 'pit'>)"


def test_steps_and_hidden_traps_are_saved_under_their_released_names():
    assert (TrapSpace.tag(), SpawnAndActivate.tag()) == ("descent.Ambush", "descent.Commanding")
    overlord = Overlord.model_validate({"seat": 1, "deck": [], "snares": {"spiked-pit": [2, 3]}})
    assert overlord.trap_spaces == {"spiked-pit": (2, 3)}
    assert json.loads(overlord.model_dump_json())["snares"] == {"spiked-pit": [2, 3]}
