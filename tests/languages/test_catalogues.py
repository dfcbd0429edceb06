"""A language is one file, and each viewer gets their own."""

import httpx
import pytest

from gamenight.engine import _, joined, ngettext, pgettext
from gamenight.engine.messages import translated
from gamenight.languages import catalogues
from gamenight.languages.catalogues import PSEUDO, best_language, in_language
from gamenight.languages.scripts import script_messages
from tests.support.api import Table
from tests.support.pseudo import unmarked

POLISH = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n"

msgid "{hero} finds {thing}"
msgstr "{thing} <dla> {hero}"

msgid "Key"
msgstr "Klucz"

msgid "{hero} rests"
msgstr "{bohater} odpoczywa"

msgid "{hero} runs"
msgstr "{hero biegnie"

msgctxt "keyboard"
msgid "Key"
msgstr "Klawisz"

msgid "{count} tap is waiting."
msgid_plural "{count} taps are waiting."
msgstr[0] "{count} ruch"
msgstr[1] "{count} ruchy"
msgstr[2] "{count} ruchów"
"""


@pytest.fixture
def polish(tmp_path, monkeypatch):
    own, plugin, garbled = tmp_path / "own", tmp_path / "plugin", tmp_path / "garbled"
    garbled.mkdir()
    (garbled / "pl.po").write_text('msgid "Rest"\nmsgstr "Pok\xf3j"\n', "latin-1")
    for folder, text in ((own, POLISH), (plugin, 'msgid "Stumble"\nmsgstr "Potknij sie"\n')):
        folder.mkdir()
        (folder / "pl.po").write_text(text, "utf-8")
    monkeypatch.setattr(catalogues, "folders", lambda: [own, garbled, plugin])
    caches = (catalogues._files, catalogues.catalogue_of, catalogues.conventions_of, script_messages)
    for cache in caches:
        cache.cache_clear()
    with in_language("pl"):
        yield
    for cache in caches:
        cache.cache_clear()


@pytest.mark.usefixtures("polish")
class TestAPoFile:
    def test_translates_a_message_and_the_messages_among_its_values_but_not_what_was_typed(self):
        line = _("{hero} finds {thing}", hero="Key", thing=_("Key"))
        assert (line, translated(line)) == ("Key finds Key", "Klucz <dla> Key")

    def test_cannot_put_markup_on_a_page(self):
        assert _("{hero} finds {thing}", hero="<b>", thing=1).__html__() == "1 &lt;dla&gt; &lt;b&gt;"

    def test_loses_only_the_messages_whose_placeholders_are_mistyped(self, caplog):
        lines = [_("{hero} rests", hero="Ann"), _("{hero} runs", hero="Bo"), _("Key")]
        assert translated(joined(lines)) == "Ann rests, Bo runs, Klucz"
        assert "'{bohater} odpoczywa' is left out" in caplog.get_records("setup")[0].message

    def test_that_cannot_be_read_is_named_and_left_out(self, caplog):
        assert translated(_("Rest")) == "Rest"
        assert "garbled/pl.po cannot be read" in caplog.get_records("setup")[-1].message

    def test_tells_two_meanings_apart(self):
        assert translated(joined([_("Key"), pgettext("keyboard", "Key")])) == "Klucz, Klawisz"

    def test_has_its_own_plurals(self):
        lines = [ngettext("{count} tap is waiting.", "{count} taps are waiting.", n) for n in (1, 3, 5, 22)]
        assert list(map(translated, lines)) == ["1 ruch", "3 ruchy", "5 ruchów", "22 ruchy"]

    def test_gives_the_scripts_their_plurals(self):
        forms = {"one": "{count} ruch", "few": "{count} ruchy", "many": "{count} ruchów"}
        assert script_messages("pl")["{count} tap is waiting."] == forms

    def test_is_added_to_by_a_plug_in_and_otherwise_falls_back_to_english(self):
        assert translated(joined([_("Stumble"), _("Rest")])) == "Potknij sie, Rest"

    @pytest.mark.parametrize(
        ("wanted", "language"),
        [
            ("pl-PL,pl;q=0.9,en;q=0.8", "pl"),
            ("fi, PL;q=0.5", "pl"),
            ("en-GB,pl", "en"),
            ("fi", "en"),
            ("", "en"),
        ],
    )
    def test_serves_a_browser_that_wants_it_before_english(self, wanted, language):
        assert best_language(wanted) == language


def test_two_screens_at_one_table_each_get_their_own_language(server):
    table = Table.started(server)
    address = f"{server.url}/t/{table.code}/tv"
    with table.public.socket("tv") as socket:
        assert "⟦" not in socket.recv(10)
        pages = [httpx.get(address, headers={"Accept-Language": each}).text for each in ("en", PSEUDO, "en")]
    assert pages[0] == pages[2]
    assert unmarked(pages[0], ["Ann", "Bo", table.code])
    assert unmarked(pages[1], ["Ann", "Bo", table.code]) == []
    assert f'<html lang="{PSEUDO}">' in pages[1]


def test_the_api_refuses_in_english_unless_it_is_asked_otherwise(server):
    address = f"{server.url}/api/tables/XXXXX"
    english = "No table has that code. Check it against the host's screen."
    assert httpx.get(address, headers={"Accept-Language": PSEUDO}).json()["message"] == english
    assert httpx.get(address, params={"lang": PSEUDO}).json()["message"].startswith(f"⟦{english} ·")
