import re

from tests.support.api import Table


def deck_page(server, method):
    return Table.started(server, method=method).green.get("/t/{code}").text


def test_the_new_battlefields_are_shuffled_in(server):
    assert "Shuffle the 9 new Battlefields into the Battlefield deck" in deck_page(server, "complete")


def test_each_faction_is_split_into_base_and_special(server):
    assert re.search("Base dragons with Green backs.*other dragons are Special", deck_page(server, "random"))


def test_picks_are_shuffled_with_the_base_dragons_and_the_rest_boxed(server):
    table = Table.started(server)
    table.pick_out()
    page = table.gold.get("/t/{code}").text
    assert "Shuffle your 10 Special dragons with your 24 Base dragons and box the rest." in page
    assert "play by the base game" in page
