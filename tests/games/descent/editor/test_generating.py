"""A generated quest as the editor's starting point."""

import json

import pytest

from gamenight.engine.refusals import Malformed
from tests.games.descent.editor.test_editor import EXAMPLES, draft


def generated(**recipe):
    return draft(EXAMPLES["blank"], {"tool": "generate", "seed": 1} | recipe)


def test_each_seed_and_setting_gives_another_quest_without_a_warning():
    recipes = [{}, {"size": "long"}, {"difficulty": "hard"}, {"heroes": 2}]
    drafts = [generated(**recipe) for recipe in (*recipes, *({"seed": seed} for seed in range(2, 12)))]
    assert len({done.text for done in drafts}) == len(drafts)
    assert {done.warnings for done in drafts} == {()}
    assert generated().text == drafts[0].text


@pytest.mark.parametrize("bad", [{"heroes": 5}, {"size": "vast"}, {"seed": "x"}])
def test_a_bad_setting_is_named(bad):
    with pytest.raises(Malformed, match=next(iter(bad))):
        generated(**bad)


def test_it_is_worded_in_the_hosts_language_and_is_sound(server):
    query = {"tool": "generate", "seed": 3, "size": "long", "lang": "en-XA"}
    answer = server.request(
        "POST", "/api/games/descent/draft", server.key, params=query, content=EXAMPLES["blank"]
    )
    file, english = answer.json()["quest"], json.loads(generated(seed=3, size="long").text)

    def words(quest):
        names = [thing.get("foe") or thing.get("name") or "" for thing in quest["map"]["things"]]
        texts = [area.get(field, "") for area in quest["areas"] for field in ("name", "story", "note")]
        whole = "\n".join([quest["quest"]["name"], quest["quest"]["objective"], *names, *texts])
        return set(whole.split("\n")) - {""}

    assert file["map"]["floor"] == english["map"]["floor"]
    assert words(file) & words(english) == set()
    assert draft(file).warnings == ()
