"""A game that was written for release 0.1 plays as it did."""

import sys

from gamenight.testing.api import Table
from tests.support.server import Server


def test_an_entry_in_games_and_a_folder_in_the_loader_still_add_a_game(tmp_path):
    with Server(tmp_path, (sys.executable, "-m", "tests.plugins.first_release.serve")) as server:
        table = Table.started(server, "tug", ["Ann"])
        (ann,) = table.players
        assert "Tug of War" in table.host.get("/").text
        assert "Hold on." in ann.get("/games/tug/reference").text
        assert "made of hemp" in ann.get("/t/{code}/look/rope").text
        assert table.seat_of("anchor") == ann.seat
        assert [offer["reason"] for offer in ann.read()["blocked"]] == ["Nobody is tired."]

        phone = ann.get("/t/{code}").text
        assert phone.count('data-offer="pull@') == 1
        assert all(part in phone for part in ("Heave", 'data-note="rope"', "Lean back."))

        ann.do("pull")
        assert "Ann pulls {hard}" in ann.log
        for page in (table.host.get("/t/{code}/host"), table.public.get("/t/{code}/tv")):
            assert all(part in page.text for part in ("Pulls so far: 1", "Ann has pulled it over"))
        assert "Pulls" in ann.get("/t/{code}/recap").text
        assert "Traceback" not in server.output
