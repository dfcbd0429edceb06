"""What a table has stored is translated for whoever reads it later. The pseudo-locale marks each message."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from gamenight.engine import HOST, CardShown, DiceRolled, Hit, _
from gamenight.engine.log import Line
from gamenight.engine.messages import Message, translated
from gamenight.engine.refusals import Malformed, Refusal
from gamenight.languages.catalogues import PSEUDO, in_language
from gamenight.store import queries
from gamenight.tables.history.logbook import Logbook
from gamenight.tables.info import TableInfo
from gamenight.tables.transfer import exporting, importing
from tests.support.api import Table
from tests.support.german import in_german
from tests.support.registry import with_a_registry
from tests.support.server import ROOT

SAVED = json.loads((ROOT / "tests/fixtures/draco-magi-closed-1.json").read_bytes())
HIT = _("{hero} has hit {monster}", hero="Ann", monster=_("the Ogre"))
ROLL = Line(HIT, None, DiceRolled(faces=(_("Miss"), "3")))


def is_translated(text):
    with in_language(PSEUDO):
        return translated(text).startswith("⟦")


async def started(registry):
    table = await registry.table(await registry.create("draco-magi", {"method": "complete"}))
    for name in ("Ann", "Bo"):
        await table.join(name)
    await table.command(HOST, HOST, "start", "start", {})
    return table


def test_lines_and_moves_are_translated_after_a_restart(tmp_path):
    async def play(registry):
        table = await started(registry)
        key = table.reports.to(HOST).offers.get("record_winner").key
        await table.command(HOST, HOST, "win", key, {"winner": "gold"})

    async def read(registry):
        table = await registry.table((await registry.listings())[0].code)
        report, move = table.reports.to(HOST), table.timeline.public[-1].move
        whole_log = await registry.store.read(queries.lines_for, table.code, 0)
        texts = [line.text for line in report.log] + [text for text, _private in whole_log]
        texts += [choice.label for choice in report.offers.get("rewind").fields[0].choices]
        texts += [move.headline, move.label, move.chapter, move.chapter.heading, *move.figures]
        assert (len(whole_log) > 3, len(move.figures)) == (True, 2)
        assert [text for text in texts if not is_translated(text)] == []

    with_a_registry(tmp_path, play)
    with_a_registry(tmp_path, read)


def test_a_refusal_that_is_sent_again_is_translated_and_one_without_a_wording_is_not(tmp_path):
    said = []

    async def send(registry):
        listings = await registry.listings()
        table = await (registry.table(listings[0].code) if listings else started(registry))
        with pytest.raises(Refusal, match="not on offer") as raised:
            await table.command(HOST, HOST, "twice", "fly", {})
        said.append(raised.value.message)

    with_a_registry(tmp_path, send)
    with_a_registry(tmp_path, send)
    with closing(sqlite3.connect(tmp_path / "db")) as db, db:
        db.execute("UPDATE receipt SET wording = NULL")
    with_a_registry(tmp_path, send)
    assert [*map(is_translated, said)] == [True, True, False]


@pytest.mark.parametrize(
    ("event", "german"),
    [
        (ROLL.event, {"type": "dice", "faces": ["Daneben", "3"]}),
        (CardShown(title=_("the Ogre"), icon="ogre"), {"type": "card", "title": "der Oger", "icon": "ogre"}),
        (CardShown(title="Miss"), {"type": "card", "title": "Miss", "icon": ""}),
        (Hit(amount=2), {"type": "hit", "amount": 2}),
    ],
)
def test_an_event_is_shown_in_the_readers_language_and_stays_english_for_programs(event, german):
    (logbook := Logbook()).add(logbook.numbered([Line("", None, event)]))
    (line,) = logbook.read_by(None)
    assert line.shown_event == line.event == event.model_dump_json()
    with in_german():
        assert (json.loads(line.shown_event), line.event) == (german, event.model_dump_json())


def exported(*lines):
    info = TableInfo.model_validate_json(importing.imported("ACEFH", json.dumps(SAVED)).table.sitting)
    return json.loads(exporting.export(info, None, Logbook().numbered(lines)))


def imported(file):
    (logbook := Logbook()).add(importing.imported("ACEFH", json.dumps(file)).lines)
    return logbook.read_by(None)


def test_an_export_carries_the_wording_beside_the_english():
    file = exported(ROLL)
    assert (file["log"][0]["text"], file["log"][0]["event"]["faces"]) == (HIT, ["Miss", "3"])
    (line,) = imported(file)
    with in_german():
        assert translated(line.text) == "der Oger wurde von Ann getroffen"
        assert json.loads(line.shown_event)["faces"] == ["Daneben", "3"]


def test_the_lines_of_an_export_without_wordings_stay_english():
    assert {is_translated(line.text) for line in imported(SAVED)} == {False}


def test_english_that_was_edited_in_an_export_is_what_everyone_reads():
    file = exported(ROLL)
    file["log"][0] |= {"text": "Ann rests", "event": {"type": "dice", "faces": ["1", "2"]}}
    (line,) = imported(file)
    with in_german():
        assert (translated(line.text), json.loads(line.shown_event)["faces"]) == ("Ann rests", ["1", "2"])


def test_a_wording_that_an_import_would_refuse_is_not_exported():
    words = Message("50% hit")
    words.message, words.values, words.plural, words.context = "{share:.0%} hit", {"share": 0.5}, "", ""
    (line,) = imported(exported(Line(words)))
    assert line.text == "50% hit"


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ({"wording": 5}, "wording: not a message"),
        (
            {"wording": {"message": "{hero}", "values": {"x": 1}}},
            "wording: a message does not fit its values",
        ),
        ({"wording": {"message": "\ud800"}}, "wording: not a message"),
        ({"event_wording": {"faces": [None]}}, "not a message"),
        ({"event_wording": {"type": "dice"}}, "not a message"),
        ({"event": {"type": "card", "title": 5}}, "title: Input should be a valid string"),
    ],
)
def test_a_damaged_wording_in_an_import_is_refused_in_words(damage, says):
    file = exported(ROLL)
    file["log"][0] |= damage
    with pytest.raises(Malformed, match=rf"damaged or has been edited \(log\.0.*{says}\)"):
        imported(file)


def test_the_whole_log_is_shown_and_searched_in_the_readers_language(server):
    table = Table.started(server)

    def found(words, language):
        headers = {"Accept-Language": language}
        page = server.request("GET", f"/t/{table.code}/log?q={words}", headers=headers).text
        return re.findall("<li>(.*?)</li>", page)

    assert (found("ann+joins", "en"), found("⟨ann⟩", "en")) == (["Ann joins"], [])
    assert "⟦⟨Ann⟩ joins ····⟧" in found("⟨ann⟩", PSEUDO)
