import pytest

from gamenight.engine import initials, likeness, told_apart
from gamenight.web.rendering.direction import isolated

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize("twin", ["ann", "Ann\u200b", "A\u00adnn", "\u0410nn", "\uff21nn", " Ann\ufe0f "])
def test_names_that_look_alike_are_alike(twin):
    assert likeness(twin) == likeness("Ann") != likeness("Änn")


def test_twins_are_numbered_past_the_names_that_are_there():
    assert told_apart(["Imp", "imp", "Imp 2", "Orc", "Imp"]) == ["Imp", "imp 3", "Imp 2", "Orc", "Imp 4"]


@pytest.mark.parametrize(
    ("names", "pawns"),
    [
        (["Ann", "Bo"], ["An", "Bo"]),
        (["Ann", "Andy"], ["A1", "A2"]),
        (["Ann", "Andy", "Ann 2"], ["A1", "Ad", "A2"]),
        (["A", "a", "A1"], ["A2", "a3", "A1"]),
        ([f"{FAMILY}🇸🇪x", "E\u0301va", "\u200bZoe", "\ufe0f"], [f"{FAMILY}🇸🇪", "E\u0301v", "Zo", "?"]),
    ],
)
def test_each_pawn_has_its_own_label_of_whole_characters(names, pawns):
    assert initials(names) == pawns


@pytest.mark.parametrize("words", ["דנה", "ג&#39;דנה", "דנה, 2 &amp; דנה"])
def test_a_name_or_sentence_from_right_to_left_stays_in_one_piece(words):
    assert (
        isolated(f"<p>{words}: 1 minion</p>") == f'<p><bdi dir="ltr"><bdi>{words}</bdi>: 1 minion</bdi></p>'
    )


def test_only_text_is_isolated_and_only_once():
    html = '<p title="דנה">דנה כהן: 1 minion</p><textarea>דנה</textarea>'
    once = '<p title="דנה"><bdi dir="ltr"><bdi>דנה כהן</bdi>: 1 minion</bdi></p><textarea>דנה</textarea>'
    assert isolated(html) == isolated(once) == once
