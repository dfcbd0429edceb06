"""The rules of the drafts, numbered as in docs/draco-magi.md."""

from collections import Counter

import pytest

from gamenight.engine import HOST
from gamenight.engine.refusals import Illegal, Malformed
from gamenight.games.draco_magi import DracoMagi
from gamenight.tables.simulation import simulate
from tests.support.rules import Played

GREEN, GOLD = 1, 2
PRINTED_SPECIALS = [
    *("Polar", "Battle", "Rainbow", "Clockwork", "Undead", "Lava", "Bloodhorn", "Blue", "Celestial", "Sun"),
    *("Moon", "Star", "Ice", "Forest", "Blood", "Earth", "Shadow", "Deep Sea", "White", "Citrine", "Ruby"),
    *("Turtle", "Hydra", "Platinum"),
]
ALL = [name.lower().replace(" ", "-") for name in PRINTED_SPECIALS]
METHODS = ["random", "open", "closed", "asymmetrical", "complete"]


def draft(method="asymmetrical", seed=1, **options):
    return Played(DracoMagi(), seed=seed, roles={GREEN: "green"}, method=method, **options)


def known(game, viewer, owner):
    specials = game.view(viewer).sides[owner - 1].specials
    return specials and [dragon.id for dragon in specials]


def play_out(game):
    """Finish a face-up draft with the first dragon on offer, and say who picked each time."""
    order = []
    while pickers := [seat for seat in (GREEN, GOLD) if game.can(seat, "pick")]:
        (seat,) = pickers
        game.do(seat, "pick", dragon=game.choices(seat, "pick")[0])
        order.append(seat)
    return order


def closed(greens=ALL[:10], golds=ALL[10:20]):
    game = draft("closed")
    game.do(GREEN, "lock_picks", dragons=greens)
    game.do(GOLD, "lock_picks", dragons=golds)
    return game


def wished(greens, golds, seed=1):
    game = draft(secret_picks=True, seed=seed)
    game.do(GOLD, "rank_wishes", dragons=golds)
    game.do(GREEN, "rank_wishes", dragons=greens)
    return game


def test_rule_3_factions_are_drawn_by_chance():
    draws = Counter()
    for seed in range(200):
        game = Played(DracoMagi(), seed=seed)
        draws[game.game.role(game.state, 1), game.game.role(game.state, 2)] += 1
    assert set(draws) == {("green", "gold"), ("gold", "green")}
    assert min(draws.values()) > 75


def test_rule_3_a_draw_made_with_the_real_cards_is_kept():
    games = [Played(DracoMagi(), seed=seed, roles={2: "green"}) for seed in range(10)]
    assert {(game.view(1).you, game.view(2).you) for game in games} == {("gold", "green")}


def test_rule_5_the_base_dragons_are_three_each_of_eight():
    recipe = draft().view().recipe
    assert set(recipe.base) == {"Red", "Green", "Black", "Purple", "Silver", "Bronze", "Brass", "Gold"}
    assert recipe.copies == 3


@pytest.mark.parametrize("method", METHODS)
def test_rule_6_every_deck_holds_all_24_base_dragons(method):
    recipe = draft(method).view().recipe
    assert recipe.size - recipe.specials == 24


def test_rule_7_there_are_these_24_specials():
    choices = draft().offer(GREEN, "pick").fields[0].choices
    assert [choice.label for choice in choices] == sorted(PRINTED_SPECIALS)


def test_rule_8_a_faction_has_one_copy_of_each_special():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    game.do(GREEN, "pick", dragon="sun")
    with pytest.raises(Malformed):
        game.do(GOLD, "pick", dragon="hydra")
    with pytest.raises(Malformed, match="twice"):
        draft("closed").do(GREEN, "lock_picks", dragons=[*ALL[:9], ALL[0]])


@pytest.mark.parametrize(
    "dragons", [ALL[:9], ALL[:11], [*ALL[:9], "brass"]], ids=["9", "11", "a base dragon"]
)
def test_rule_9_exactly_ten_specials_make_a_deck_of_34(dragons):
    with pytest.raises(Malformed):
        draft("closed").do(GREEN, "lock_picks", dragons=dragons)
    assert closed().view().recipe.size == 34


def test_rule_10_there_are_five_methods():
    game = DracoMagi()
    method, *_ = game.settings(game.read_options({}))
    assert sorted(choice.value for choice in method.field.choices) == sorted(METHODS)
    with pytest.raises(Malformed, match="method"):
        draft("snake")


def test_rule_11_random_takes_ten_with_no_draft():
    view = draft("random").view(GREEN)
    assert (view.phase, view.recipe.specials, view.recipe.size) == ("match", 10, 34)


def test_rule_12_nobody_may_know_a_random_deck():
    game = draft("random")
    everything = repr(
        [game.lines, *((game.view(seat), game.referee.offers(seat)) for seat in (HOST, GREEN, GOLD))]
    )
    assert not [name for name in PRINTED_SPECIALS if f"'{name}'" in everything]
    assert known(game, GREEN, GREEN) is None


def test_rule_13_gold_opens_an_open_draft():
    game = draft("open")
    with pytest.raises(Illegal, match=r"turn of Bo \(Gold\)"):
        game.do(GREEN, "pick", dragon="hydra")
    assert game.can(GOLD, "pick")


def test_rule_14_open_picks_alternate_to_ten_each_and_are_shown():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    assert known(game, None, GOLD) == known(game, GREEN, GOLD) == ["hydra"]
    assert play_out(game) == [GREEN, GOLD] * 9 + [GREEN]
    assert [len(known(game, None, owner)) for owner in (GREEN, GOLD)] == [10, 10]


def test_rule_15_both_may_take_the_same_dragon_in_an_open_draft():
    game = draft("open")
    game.do(GOLD, "pick", dragon="hydra")
    game.do(GREEN, "pick", dragon="hydra")
    assert known(game, None, GREEN) == known(game, None, GOLD) == ["hydra"]


def test_rule_16_closed_is_any_ten_at_once_and_unrevealed():
    game = draft("closed")
    assert [game.can(seat, "lock_picks") for seat in (GREEN, GOLD)] == [True, True]
    game = closed(ALL[:10], ALL[:10])
    assert known(game, GREEN, GREEN) == known(game, GOLD, GOLD) == sorted(ALL[:10])
    assert known(game, GOLD, GREEN) is known(game, None, GREEN) is None


def test_rule_17_the_unused_fourteen_stay_secret_after_the_match():
    games = closed(greens=ALL[:10]), closed(greens=ALL[14:])
    for game in games:
        game.do(HOST, "record_winner", winner="gold")
    for viewer in (HOST, GOLD):
        assert games[0].view(viewer) == games[1].view(viewer)
        assert games[0].referee.offers(viewer) == games[1].referee.offers(viewer)
    assert games[0].lines == games[1].lines


def test_rule_18_asymmetrical_is_the_default_and_green_opens_face_up():
    game = Played(DracoMagi(), roles={GREEN: "green"})
    assert (game.view().method, game.can(GREEN, "pick"), game.can(GOLD, "pick")) == (
        "asymmetrical",
        True,
        False,
    )
    game.do(GREEN, "pick", dragon="deep-sea")
    assert known(game, None, GREEN) == ["deep-sea"]
    assert game.lines[-1].text == "Ann (Green) picks Deep Sea"


def test_rule_19_an_asymmetrical_pick_boxes_the_rivals_copy():
    game = draft()
    game.do(GREEN, "pick", dragon="blood")
    assert set(ALL) - set(game.choices(GOLD, "pick")) == {"blood"}
    with pytest.raises(Malformed):
        game.do(GOLD, "pick", dragon="blood")


def test_rule_20_asymmetrical_alternates_to_ten_each_with_no_overlap():
    game = draft()
    assert play_out(game) == [GREEN, GOLD] * 10
    assert len({*known(game, None, GREEN), *known(game, None, GOLD)}) == 20


def test_rule_21_complete_is_all_48_with_no_picks():
    game = draft("complete")
    assert (game.view().phase, game.view().recipe.size) == ("match", 48)
    assert known(game, GREEN, GREEN) == sorted(ALL)


def test_the_grid_never_moves():
    game = draft()
    game.do(GREEN, "star", dragon="white")
    game.do(GREEN, "pick", dragon="moon")
    assert [card.id for card in game.view(GREEN).cards] == sorted(ALL)


def test_a_shortlist_is_private_and_can_be_starred_while_waiting():
    game = draft()
    assert game.do(GOLD, "star", dragon="sun").lines == []
    starred = [
        [card.id for card in game.view(viewer).cards if card.starred] for viewer in (GOLD, GREEN, None)
    ]
    assert starred == [["sun"], [], []]
    game.do(GOLD, "unstar", dragon="sun")
    assert not game.can(GOLD, "unstar")


def test_only_the_owner_reveals_a_closed_list():
    game = closed()
    assert not game.can(HOST, "reveal_picks")
    assert game.do(GREEN, "reveal_picks").revealed
    assert known(game, None, GREEN) == sorted(ALL[:10])
    assert known(game, GREEN, GOLD) is None


def test_choosing_from_the_real_cards_looks_the_same_to_others():
    by_hand = draft("closed")
    by_hand.do(GREEN, "chose_by_hand")
    by_hand.do(GOLD, "lock_picks", dragons=ALL[10:20])
    assert (by_hand.view(GOLD), by_hand.lines) == (closed().view(GOLD), closed().lines)
    assert not by_hand.can(GREEN, "reveal_picks")


def test_secret_picks_runs_the_printed_draft_from_the_rankings():
    game = wished(ALL, ALL)
    assert known(game, GREEN, GREEN) == sorted(ALL[0:20:2])
    assert known(game, GOLD, GOLD) == sorted(ALL[1:20:2])


def test_secret_picks_gives_each_the_best_dragon_still_free():
    # Gold takes ALL[1] with its first pick, before Green's second. Green's eleventh wish fills the gap.
    game = wished(ALL[:11], [ALL[1], *ALL[14:23]])
    assert known(game, GREEN, GREEN) == sorted([ALL[0], *ALL[2:11]])


def test_secret_picks_fills_up_at_random_when_wishes_run_out():
    decks = [known(wished(ALL[:10], ALL[:10], seed), GREEN, GREEN) for seed in range(5)]
    assert all(len(deck) == 10 and set(deck) >= set(ALL[0:10:2]) for deck in decks)
    assert len({tuple(deck) for deck in decks}) > 1


def test_secret_picks_never_shows_the_rivals_list():
    game = wished(ALL, ALL)
    game.do(GREEN, "record_winner", winner="green")
    assert known(game, GREEN, GOLD) is known(game, None, GOLD) is None
    assert not game.can(GOLD, "reveal_picks")


def test_secret_picks_leaves_other_methods_as_printed():
    assert draft("open", secret_picks=True).can(GOLD, "pick")


def test_a_series_counts_wins_through_rematches_and_new_drafts():
    game = closed()
    game.do(GOLD, "record_winner", winner="gold")
    assert game.referee.outcome == "gold"
    game.do(GREEN, "rematch")
    assert (game.referee.outcome, known(game, GREEN, GREEN)) == (None, sorted(ALL[:10]))
    game.do(HOST, "record_winner", winner="green")
    game.do(HOST, "redraft")
    assert (game.view().match, known(game, GREEN, GREEN), game.can(GREEN, "lock_picks")) == (3, None, True)
    game.do(GREEN, "chose_by_hand")
    game.do(GOLD, "chose_by_hand")
    game.do(HOST, "record_winner", winner="green")
    game.do(GOLD, "change_method", method="open")
    assert game.can(GOLD, "pick")
    assert [side.wins for side in game.view().sides] == [2, 1]


@pytest.mark.parametrize(
    "options", [*({"method": method} for method in METHODS), {"secret_picks": True}], ids=str
)
def test_bots_finish_200_games_with_both_endings(options):
    tally = simulate(DracoMagi(), options, games=200, seed=1)
    assert tally.failures == []
    assert (tally.outcomes.total(), set(tally.outcomes)) == (200, {"green", "gold"})
