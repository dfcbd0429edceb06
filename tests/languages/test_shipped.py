"""The languages that come with Game Night are whole, and each device reads its own."""

import re

import pytest
from babel.messages.pofile import read_po

from gamenight.engine import _, all_of, any_of, joined, lowered, ngettext
from gamenight.engine.messages import translated
from gamenight.languages.catalogues import in_language, is_model_translated
from gamenight.resources import LOCALE
from tests.support.api import Table
from tests.support.group import match

MARK = re.compile(r"\{[^{}]*\}|[{}]|%\(\w*\)\w?|<[^<>]+>")
COUNT = {"{count}", "{count:,}"}
LANGUAGES = sorted(path.stem for path in LOCALE.glob("*.po"))


def messages_in(path):
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    return catalogue, {(each.context, each.id): each for each in catalogue if each.id}


def faults_in(path, wanted):
    """A plural's form may leave out its count, and whatever one English form does without."""
    catalogue, found = messages_in(path)
    for key, english in wanted.items():
        if key not in found or found[key].fuzzy:
            yield f"missing: {english.id}"
            continue
        marks = [set(MARK.findall(form)) for form in (english.id if english.pluralizable else [english.id])]
        free = COUNT if english.pluralizable else set()
        forms = found[key].string if english.pluralizable else [found[key].string]
        if not all(forms) or (english.pluralizable and len(forms) != catalogue.num_plurals):
            yield f"missing: {english.id}"
        elif not all(
            (marks[0] & marks[-1]) - free <= set(MARK.findall(f)) <= marks[0] | marks[-1] | free
            for f in forms
        ):
            yield f"wrong placeholder: {forms}"


@pytest.fixture(scope="module")
def template():
    return messages_in(LOCALE / "messages.pot")[1]


def test_german_french_spanish_and_polish_are_there_and_say_that_a_model_translated_them():
    assert all(map(is_model_translated, ("de", "fr", "es", "pl")))
    assert not is_model_translated("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_every_message_with_its_placeholders(language, template):
    assert list(faults_in(LOCALE / f"{language}.po", template)) == []


def test_that_check_would_notice_a_missing_message_and_a_wrong_placeholder(tmp_path):
    english = (
        'msgid "{a} wins"\nmsgstr "%s"\n\nmsgid "<b>{a}</b>"\nmsgstr "%s"\n\nmsgid "Rest"\nmsgstr "%s"\n'
    )
    (tmp_path / "all.pot").write_text(english % ("", "", "") + '\nmsgid "Run"\nmsgstr ""\n')
    (tmp_path / "de.po").write_text(english % ("{b} siegt", "{a}", ""))
    assert list(faults_in(tmp_path / "de.po", messages_in(tmp_path / "all.pot")[1])) == [
        "wrong placeholder: ['{b} siegt']",
        "wrong placeholder: ['{a}']",
        "missing: Rest",
        "missing: Run",
    ]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "12,345 +2 2.5 · A, B and C · A or B"),
        ("de", "12.345 +2 2,5 · A, B und C · A oder B"),
        ("fr", "12\u202f345 +2 2,5 · A, B et C · A ou B"),
        ("es", "12.345 +2 2,5 · A, B y C · A o B"),
        ("pl", "12\xa0345 +2 2,5 · A, B i C · A lub B"),
    ],
)
def test_numbers_and_lists_follow_the_language(language, expected):
    numbers = _("{a:,} {b:+} {c}", a=12_345, b=2, c=2.5)
    with in_language(language):
        assert translated(joined([numbers, all_of("ABC"), any_of("AB")], " · ")) == expected


def test_polish_has_three_plurals_and_german_keeps_its_nouns_capitals():
    with in_language("pl"):
        forms = {translated(ngettext("{count} player", "{count} players", n)).split()[1] for n in (1, 2, 5)}
        assert len(forms) > 1
        assert translated(lowered(_("Seats"))).islower()
    with in_language("de"):
        assert translated(lowered(_("Seats"))).istitle()


def test_a_devices_choice_outranks_its_browser_and_the_api_follows_neither(server):
    table = Table.started(server)

    def get(path, chosen=""):
        headers = {"Accept-Language": "fr-CA,fr;q=0.9", "Cookie": f"gamenight_language={chosen}"}
        return server.request("GET", path, headers=headers).text

    languages = [
        re.search('<html lang="(.*?)"', get(f"/t/{table.code}", each))[1] for each in ("", "pl", "en", "xx")
    ]
    assert languages == ["fr", "pl", "en", "fr"]
    assert get(f"/api/tables/{table.code}", "pl") == table.public.get("/api/tables/{code}").text


def test_the_server_sets_the_chosen_language_for_a_year(server):
    def choose(language, **headers):
        answer = server.request("POST", "/language", headers=headers, data={"language": language})
        return answer.status_code, answer.headers.get("set-cookie", "")

    assert choose("pl") == (204, "gamenight_language=pl; Max-Age=31536000; Path=/; SameSite=lax")
    assert "Max-Age=0" in choose("")[1]
    assert choose("pl; Path=/t") == (422, "")
    assert choose("pl", Origin="http://elsewhere.test") == (403, "")


def test_the_api_translates_words_and_no_code_when_it_is_asked(server):
    table = Table.started(server, "darkest-dungeon", ("Torch", "Bo"))
    english, german = (
        table.players[0].get(f"/api/tables/{{code}}?lang={each}").json() for each in ("en", "de")
    )

    def codes(read):
        return [
            (o["key"], [c["value"] for f in o["fields"] for c in f.get("choices", ())])
            for o in read["offers"]
        ]

    assert (codes(german), german["seats"], german["options"]) == (
        codes(english),
        english["seats"],
        english["options"],
    )
    assert german["view"].keys() == english["view"].keys()
    assert german["view"] != english["view"]
    for part, words in (("log", "text"), ("offers", "label"), ("awaited", "task")):
        assert german[part][0][words] != english[part][0][words]


def test_a_search_is_in_the_readers_language_and_needs_no_accents(server):
    table = match(server, "Łucja", "Zoé")
    with in_language("de"):
        started = translated(_("The host starts the game"))

    def found(words, language):
        page = server.request(
            "GET", f"/t/{table.code}/log", headers={"Accept-Language": language}, params={"q": words}
        )
        return page.text.count("<li") - 1

    assert (found(started, "de"), found(started, "en")) == (1, 0)
    assert found("lucja", "pl") == found("Łucja", "pl") > 0
    assert found("ZOE", "fr") == found("Zoé", "fr") > 0


def test_french_has_a_space_before_a_colon():
    with in_language("fr"):
        assert translated(joined([joined("AB"), "C"], ": ")) == "A, B\xa0: C"
