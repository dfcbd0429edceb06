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
    if pack.known_names(kind)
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


def test_the_five_battlefields_have_their_rows_and_any_other_is_added_by_name(host):
    address = "/api/packs/draco-magi/battlefields.csv"
    sheet = host.get(f"{address}?blanks=true").text.replace("lake,Lake,", "lake,Lake,blue") + ",Bog,none\n"
    assert "salt-flats,Salt Flats," in sheet
    assert host.post(address, content=sheet).json() == NO_CHANGE | {"added": ["Lake", "Bog"]}


def test_a_dragon_without_numbers_has_empty_cells_until_they_are_filled(host):
    host.save("draco-magi", "dragons", name="Moon")
    assert 'value="0"' not in host.get("/box/draco-magi?kind=dragons&entry=moon").text
    assert "moon,Moon,0,0,0" in host.get(f"{SHEET}.csv").text
    sheet = host.get(f"{SHEET}.csv?blanks=true").text
    assert host.post(f"{SHEET}.csv", content=sheet).json() == NO_CHANGE
    host.post(f"{SHEET}.csv", content=sheet.replace("moon,Moon,,,", "moon,Moon,1,2,3"))
    assert host.entry("draco-magi", "dragons.moon").melee == 3
