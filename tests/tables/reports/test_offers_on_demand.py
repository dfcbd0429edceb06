"""Offers that only a dialog shows are built when one is open, or when a program reads the table."""

from collections import Counter

import pytest

from gamenight.engine import HOST, Kind, Offer
from gamenight.engine.correcting import ready_offers
from gamenight.games import GAMES
from tests.support.registry import with_a_registry

IN_DIALOGS = {"skip", "force", "update_pack", "correct_entry", "rewind", "rename_seat", "hand_over"}
IN_DIALOGS |= {"next_game", "rename_table", "archive"}


@pytest.fixture
def built(monkeypatch):
    """How many offers of each verb have been made."""
    counts, make = Counter(), Offer.__init__

    def counting(offer, *arguments, **keywords):
        make(offer, *arguments, **keywords)
        counts[offer.verb] += 1

    monkeypatch.setattr(Offer, "__init__", counting)
    ready_offers.cache_clear()
    return counts


async def started(registry, game):
    table = await registry.table(await registry.create(game, {}, seed=1))
    for name in ("Ann", "Bo"):
        await table.join(name)
    await table.command(HOST, HOST, "start", "start", {})
    return table


def test_a_command_and_closed_screens_build_none_and_a_whole_report_builds_them_once(tmp_path, built):
    async def story(registry):
        table = await started(registry, "draco-magi")
        built.clear()
        (seat,) = table.reports.outside_dialogs(None).awaited[0].seats
        pick = table.reports.outside_dialogs(seat).offers.get("pick")
        await table.command(seat, seat, "pick", pick.key, {"dragon": pick.fields[0].choices[0].value})
        for viewer in (None, HOST, 1, 2):
            table.reports.outside_dialogs(viewer)
        assert (built.keys() & IN_DIALOGS, built["undo"]) == (set(), 1)

        listed = Counter(offer.verb for viewer in (HOST, 1, 2) for offer in table.reports.to(viewer).offers)
        table.reports.find_offer(HOST, "rewind")
        assert listed.keys() >= IN_DIALOGS - {"force", "correct_entry"}
        assert {verb: built[verb] for verb in IN_DIALOGS} == {verb: listed[verb] for verb in IN_DIALOGS}

    with_a_registry(tmp_path, story)


@pytest.mark.parametrize("game", GAMES)
def test_a_closed_screen_has_every_flow_offer_in_the_order_of_the_whole_report(tmp_path, game):
    async def story(registry):
        table = await started(registry, game)
        for viewer in (HOST, 1, 2):
            outside, whole = table.reports.outside_dialogs(viewer).offers, table.reports.to(viewer).offers
            assert [offer for offer in whole if offer in outside or offer.kind is Kind.FLOW] == list(outside)

    with_a_registry(tmp_path, story)


def test_a_games_own_dialog_offers_and_its_corrections_are_not_built_for_closed_screens(tmp_path, built):
    async def story(registry):
        table = await started(registry, "massive-darkness")
        for viewer in (HOST, 1, 2):
            table.reports.outside_dialogs(viewer)
        assert (built["edit_hero"], built["correct_entry"]) == (0, 0)
        table.reports.to(HOST)
        assert min(built["edit_hero"], built["correct_entry"]) > 0

    with_a_registry(tmp_path, story)


def test_the_lobby_has_each_seats_offers_on_the_page(tmp_path):
    async def story(registry):
        table = await registry.table(await registry.create("draco-magi", {}))
        await table.join("Ann")
        verbs = {offer.verb for offer in table.reports.outside_dialogs(HOST).offers}
        assert verbs & IN_DIALOGS == {"rename_seat", "hand_over"}

    with_a_registry(tmp_path, story)
