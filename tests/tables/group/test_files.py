"""The plays as a sheet and as a file for BG Stats."""

import csv
import io
from datetime import datetime
from uuid import UUID

from tests.support.group import host_gets, match


def test_the_sheet_has_a_row_for_each_player_and_no_formula(own_server):
    match(own_server, "=1+1", 'Bo, "the Bold"')
    rows = list(
        csv.DictReader(io.StringIO(host_gets(own_server, "/api/plays.csv").content.decode("utf-8-sig")))
    )
    assert [(row["play"], row["game"], row["name"], row["won"]) for row in rows] == [
        ("1", "Draco Magi", "'=1+1", "yes"),
        ("1", "Draco Magi", 'Bo, "the Bold"', "no"),
    ]


def test_the_play_file_refers_to_its_own_games_and_players_and_keeps_its_uuids(own_server):
    match(own_server)
    first = host_gets(own_server, "/api/plays.bgsplay").json()
    match(own_server, "Cy", "Ann")
    own_server.request("PATCH", "/api/people/1", own_server.key, json={"name": "Anna"})
    file = host_gets(own_server, "/api/plays.bgsplay").json()
    names = {player["id"]: player["name"] for player in file["players"]}
    (game,) = file["games"]
    assert (game["name"], game["cooperative"], file["userInfo"]["meRefId"] in names) == (
        "Draco Magi",
        False,
        True,
    )
    assert [
        {names[s["playerRefId"]]: s["winner"] for s in play["playerScores"]} for play in file["plays"]
    ] == [
        {"Anna": True, "Bo": False},
        {"Cy": True, "Anna": False},
    ]
    for play in file["plays"]:
        assert play["gameRefId"] == game["id"]
        assert f"{datetime.strptime(play['playDate'], '%Y-%m-%d %H:%M:%S'):%Y%m%d}" == str(
            play["playDateYmd"]
        )
    uuids = [UUID(each["uuid"]) for part in ("games", "players", "plays") for each in file[part]]
    assert len(set(uuids)) == len(uuids)
    assert {UUID(each["uuid"]) for part in ("games", "players", "plays") for each in first[part]} < set(uuids)
