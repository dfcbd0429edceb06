import json

from gamenight.engine import HOST, Text
from gamenight.engine.referee import Referee
from gamenight.engine.snapshots import Snapshot
from tests.games.darkest_dungeon.expedition import GAME, A, Expedition, effect, fighting


def test_the_source_of_a_status_stays_a_message_in_a_save():
    (status,) = effect(fighting(), A, "armour", 1).rearranged().state.party[0].statuses
    assert (status.source, isinstance(status.source, Text)) == ("by hand", True)


def test_a_save_with_plain_words_for_the_source_of_a_status_opens():
    game = effect(fighting(), A, "armour", 1)
    saved = json.loads(game.referee.snapshot().json)
    saved["state"]["party"][0]["statuses"][0]["source"] = "Old Shield"
    referee = Referee.load(GAME, Snapshot(1, json.dumps(saved).encode()), game.names, game.pack)
    assert referee.view(None).party[0].marks[0].words == "+1 Armour (Old Shield)"


def test_what_waits_for_camp_is_blocked_with_one_code():
    offers = Expedition().entered().referee.offers(HOST)
    assert {offer.verb: offer.report.reason_code for offer in offers if offer.blocked} == dict.fromkeys(
        ("recruit", "choose_abilities", "buy"), "not_in_camp"
    )
