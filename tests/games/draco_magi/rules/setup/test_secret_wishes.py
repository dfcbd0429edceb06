from tests.games.draco_magi.drafts import ALL, GOLD, GREEN, draft, known


def wished(greens, golds, seed=1):
    game = draft(secret_picks=True, seed=seed)
    game.do(GOLD, "rank_wishes", dragons=golds)
    game.do(GREEN, "rank_wishes", dragons=greens)
    return game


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
