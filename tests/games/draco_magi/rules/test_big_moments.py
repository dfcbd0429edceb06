import pytest

from gamenight.engine import HOST, Highlight
from tests.games.draco_magi.battles import Battle
from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, METHODS, closed, draft, play_out


def moments(game):
    found = []
    for line in game.lines:
        if (
            moment := line.event
            if isinstance(line.event, Highlight)
            else getattr(line.event, "highlight", None)
        ):
            assert line.to is None
            found.append(moment)
    return found


def names(game):
    return [moment.name for moment in moments(game)]


def test_each_pick_is_its_card_in_the_pickers_faction_and_the_last_completes_the_decks():
    game = draft()
    play_out(game)
    assert names(game) == ["green-pick", "gold-pick"] * 10 + ["decks"]
    assert [moment.values["picks"] for moment in moments(game)[:4]] == [1, 1, 2, 2]
    assert next(line.event.title for line in game.lines if line.event) == "Battle"


@pytest.mark.parametrize("method", METHODS)
def test_the_decks_are_complete_at_once_only_without_a_draft(method):
    titles = {"random": ["Two decks of 34 dragons"], "complete": ["Two decks of 48 dragons"]}
    assert [moment.title for moment in moments(draft(method))] == titles.get(method, [])


def test_secret_picks_change_no_moment():
    assert names(closed()) == ["decks"]
    assert moments(closed()) == moments(closed(ALL[14:], ALL[4:14]))


@pytest.mark.parametrize(("result", "shown"), [("Hit", ["gold-falls"]), ("Miss", [])])
def test_only_a_shot_that_hits_is_shown(result, shown):
    game = Battle(green=["black"]).put(GOLD, 1, "sun").place(GREEN, "black", 1).shot(result)
    assert names(game)[1:] == shown


def test_platinums_answer_is_shown_too():
    game = Battle(green=["black"]).put(GOLD, 1, "platinum").place(GREEN, "black", 1)
    game.shot("Miss").shot("Hit", "shoot_back")
    assert moments(game)[-1].title == "Green's Black falls"


def test_each_gem_is_shown_with_those_before_it_and_then_the_victory():
    game = Battle().put(GOLD, 1, "sun").put(GOLD, 2, "red").to_melee().resolve("gold", "gold")
    game.do(HOST, "change_gems", "gold-1", gem="purple")
    assert names(game)[1:] == ["gold-gem"] * 3 + ["gold-victory"]
    assert (moments(game)[-2].icon, moments(game)[-2].parts) == ("gem-purple", ("Red", "Blue", "Purple"))


def test_a_battlefield_without_a_gem_is_no_big_moment():
    game = Battle(gems=("none", "red", "red")).put(GOLD, 1, "sun").to_melee().resolve("gold")
    assert names(game) == ["decks"]


def test_a_match_with_the_real_cards_ends_in_a_victory():
    game = draft("random")
    game.do(GOLD, "record_winner", winner="green")
    assert names(game) == ["decks", "green-victory"]
