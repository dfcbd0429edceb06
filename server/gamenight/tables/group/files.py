"""The plays as files for other programs: a sheet, and a play file for BG Stats."""

import json
from collections.abc import Sequence
from datetime import datetime
from uuid import NAMESPACE_OID, UUID, uuid5

from gamenight.boxes.spreadsheets import as_csv
from gamenight.engine import likeness
from gamenight.tables.group.plays import GroupPlay, Player

_COLUMNS = ("play", "ended_at", "minutes", "game", "quest", "result", "name", "role", "won", "score")
_WON = {True: "yes", False: "no", None: ""}
_ANONYMOUS = {"name": "Anonymous player", "isAnonymous": True}


def as_sheet(plays: Sequence[GroupPlay]) -> bytes:
    """A row for each player of each play. Plays are numbered from the oldest."""
    rows: list[Sequence[object]] = [_COLUMNS]
    for number, play in enumerate(reversed(plays), 1):
        record = play.record
        shared = number, _local(record.ended_at), record.minutes, play.title, record.quest, record.result
        for player in play.players:
            part = player.part
            rows.append((*shared, player.name, part.role_label, _WON[part.won], part.score))
    return as_csv(["" if cell is None else cell for cell in row] for row in rows)


def as_bg_stats(plays: Sequence[GroupPlay], now: float) -> bytes:
    """Its uuids stay the same from one file to the next, by which BG Stats knows what it has already."""
    games: dict[str, dict[str, object]] = {}
    players: dict[str, dict[str, object]] = {}
    written = []

    def id_of(listed: dict[str, dict[str, object]], key: str, fields: dict[str, object]) -> object:
        ours = {"id": len(listed) + 1, "uuid": _uuid(key), "modificationDate": _local(now)}
        return listed.setdefault(key, ours | fields)["id"]

    def score_of(player: Player, place: int) -> dict[str, object]:
        person, part = player.person, player.part
        named = {"name": player.name, "isAnonymous": False} if person else _ANONYMOUS
        return {
            "playerRefId": id_of(players, f"person {person.token if person else ''}", named),
            "winner": bool(part.won),
            "score": "" if part.score is None else str(part.score),
            "role": part.role_label,
            "seatOrder": place,
            "rank": 0,
            "newPlayer": False,
            "startPlayer": False,
            "metaData": json.dumps({"isNpc": 1} if part.is_bot else {}),
        }

    for play in reversed(plays):
        record, minutes = play.record, play.record.minutes or 0
        began = _local(record.ended_at - 60 * minutes)
        game = {
            "name": play.title,
            "bggId": 0,
            "cooperative": play.is_cooperative,
            "highestWins": True,
            "noPoints": all(player.part.score is None for player in play.players),
            "usesTeams": False,
        }
        written.append(
            {
                "uuid": str(UUID(record.id, version=4)).upper(),
                "gameRefId": id_of(games, f"game {likeness(play.title)}", game),
                "playDate": began,
                "playDateYmd": int(began[:10].replace("-", "")),
                "entryDate": _local(record.ended_at),
                "modificationDate": _local(record.ended_at),
                "durationMin": minutes,
                "board": record.quest,
                "comments": record.result,
                "manualWinner": True,
                "ignored": False,
                "usesTeams": False,
                "rounds": 0,
                "scoringSetting": 0,
                "playerScores": [score_of(player, place) for place, player in enumerate(play.players, 1)],
            }
        )
    file = {
        "about": "Plays from Game Night. Open this file with the app BG Stats.",
        "games": list(games.values()),
        "players": list(players.values()),
        "locations": [],
        "plays": written,
        "userInfo": {"meRefId": 1},
    }
    return json.dumps(file, ensure_ascii=False, indent=1).encode()


def _local(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp):%Y-%m-%d %H:%M:%S}"


def _uuid(key: str) -> str:
    return str(uuid5(NAMESPACE_OID, f"gamenight {key}")).upper()
