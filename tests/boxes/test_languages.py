"""My box in another language stores what it would store in English. The pseudo-locale marks each message."""

import pytest

from gamenight.engine import Origin
from gamenight.languages.catalogues import PSEUDO
from tests.support.box import Host
from tests.support.sheets import EVERY_KIND

DD = "darkest-dungeon"


class HostAbroad(Host):
    def get(self, path):
        return self.server.request("GET", path, self.server.key, {"Accept-Language": PSEUDO})

    def post(self, path, **arguments):
        return super().post(path, headers={"Accept-Language": PSEUDO}, **arguments)


@pytest.fixture
def abroad(host):
    return HostAbroad(host.server)


@pytest.mark.parametrize(("game", "kind"), EVERY_KIND, ids=[f"{game.id}-{kind}" for game, kind in EVERY_KIND])
def test_a_form_and_a_sheet_hold_the_stored_english(host, abroad, game, kind):
    for id in list(game.built_in_pack().of_kind(kind))[:1]:
        english, marked = (each.tab(game.id, f"kind={kind}&entry={id}") for each in (host, abroad))
        assert (marked.cells, "⟦" in marked.text) == (english.cells, True)
    sheet = f"/api/packs/{game.id}/{kind}.csv"
    assert host.get(f"{sheet}?lang={PSEUDO}").content == host.get(sheet).content


def test_a_name_that_is_left_as_it_was_stays_translated_and_a_typed_one_is_not(abroad):
    abroad.tab(DD, "kind=monsters&entry=salt-rat").save(hp="9")
    assert abroad.entry(DD, "monsters.salt-rat").origin is Origin.MINE
    assert "<strong>⟦Salt Rat" in abroad.get(f"/box/{DD}?kind=monsters").text
    abroad.tab(DD, "kind=monsters&entry=salt-rat").save(name="Brine Rat")
    assert "<strong>Brine Rat</strong>" in abroad.get(f"/box/{DD}?kind=monsters").text


def test_a_sheets_fault_is_told_in_the_readers_language(abroad):
    answer = abroad.post(f"/box/{DD}/monsters/sheet", files={"file": ("a.csv", b"name,hp\nA,x")})
    assert "⟦Row ⟨2⟩, column ⟨hp⟩: ⟨⟦“⟨x⟩” is not a whole number" in answer.text


def test_an_earlier_version_is_named_in_the_language_of_whoever_reads_the_list(host, abroad):
    host.act("disable", DD, "monsters", "salt-rat")
    assert "⟦Before ⟨⟦⟨⟦Salt Rat" in abroad.get(f"/box/{DD}/versions").text


def test_a_picture_is_refused_in_the_readers_language(abroad):
    answer = abroad.post(f"/box/{DD}/monsters/photo?id=salt-rat", files={"file": ("a.jpg", b"x")})
    assert (answer.status_code, "⟦That is not a whole JPEG" in answer.text) == (422, True)
