"""A sheet comes with a row for each card that the rules name."""

import csv
import io

import pytest

from gamenight.games import GAMES

SHEET = "/api/packs/draco-magi/dragons"
NO_CHANGE = {"added": [], "changed": [], "removed": []}
WITH_PLACES = [
    (game.id, kind)
    for game in GAMES.values()
    if (pack := game.built_in_pack())
    for kind in pack.kinds()
    if pack.places(kind)
]


def test_the_pages_sheet_names_all_32_dragons_and_a_programs_only_those_entered(host):
    assert f"{SHEET}.csv?blanks=true" in host.get("/box/draco-magi").text
    rows = list(csv.DictReader(io.StringIO(host.get(f"{SHEET}.csv?blanks=true").text)))
    assert (len(rows), {row["breath"] for row in rows}) == (32, {""})
    assert {"Deep Sea", "Brass"} <= {row["name"] for row in rows}
    assert len(host.get(f"{SHEET}.csv").text.splitlines()) == 1


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize(("game", "kind"), WITH_PLACES)
def test_rows_that_come_back_unfilled_enter_nothing(host, game, kind, format):
    address = f"/api/packs/{game}/{kind}.{format}"
    assert host.post(address, content=host.get(f"{address}?blanks=true").content).json() == NO_CHANGE


def test_a_filled_row_is_entered_and_a_blank_one_spares_a_card_entered_meanwhile(host):
    sheet = host.get(f"{SHEET}.csv?blanks=true").text.replace("sun,Sun,,,", "sun,Sun,,2,3")
    host.save("draco-magi", "dragons", name="Moon", melee="4")
    assert host.post(f"{SHEET}.csv", content=sheet).json() == NO_CHANGE | {"added": ["Sun"]}
    assert (
        host.entry("draco-magi", "dragons.sun").melee,
        host.entry("draco-magi", "dragons.moon").melee,
    ) == (3, 4)
