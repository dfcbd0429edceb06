"""Seeded play, with the invariants checked after every command."""

import re
from contextlib import suppress
from random import Random

import pytest

from gamenight.engine import HOST, Kind
from gamenight.engine.game import Impossible
from gamenight.engine.refusals import Malformed
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.views import verbs
from gamenight.tables.simulation import _Run, simulate
from gamenight.testing.bots import play_out
from tests.support.quest import GAME, Quest, nightmare

REAL = {"skills": "table", "stones": "table", "bag": "table"}


def test_bots_win_and_lose():
    tally = simulate(GAME, {}, games=30, seed=1)
    assert (tally.failures, set(tally.outcomes)) == ([], {"won", "lost"})


@pytest.mark.parametrize(
    "options",
    [REAL, {"draconic": False}, {"diagonals": True}, {"mode": "campaign"}, {"mode": "own-campaign"}],
)
def test_bots_finish_under_every_option(options):
    assert simulate(GAME, options, games=3, seed=1).failures == []


@pytest.mark.parametrize(
    "options", [{}, REAL, {"quest": "scorpion-king"}, {"quest": "hades"}, {"quest": "dark-ride"}]
)
def test_every_line_is_a_message_and_every_prompt_and_refusal_has_a_code(options):
    assert sum(play_out(GAME, games=1, **options).values()) == 1


@pytest.mark.parametrize("seed", range(12))
def test_random_flow_offers_alone_reach_the_nightmare_and_an_end(seed):
    game, luck = (
        Quest(seed % 6 + 1, pack=GAME.built_in_pack(), seed=seed, **REAL if seed > 8 else {}),
        Random(seed),
    )
    while game.referee.outcome is None and not (game.view().clock.round > 6 and seed > 8):
        game.take_any(luck, {Kind.FLOW: 1})
        assert len(game.lines) < 20_000
    assert len(game.said("Nightmare takes")) == 1


@pytest.mark.parametrize("seed", range(6))
def test_any_offer_with_any_values_keeps_the_invariants(seed):
    game, luck = (
        Quest(3, pack=GAME.built_in_pack(), seed=seed, mode="campaign", **REAL if seed % 2 else {}),
        Random(seed),
    )
    weights = {Kind.FLOW: 100, Kind.TRACK: 0.5, Kind.CORRECT: 0.3, "complete_objective": 0.02, "set_round": 5}
    for _ in range(250):
        try:
            game.take_any(luck, weights)
        except Malformed as refusal:
            assert re.search("six faces|at least one die|1 to 12 spaces|Souls? i", refusal.message)  # noqa: PT017
    assert game.can(HOST, "declare_result")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda state: state.lair.stones.pop(), "14 stones"),
        (lambda state: setattr(state.lair.stones[0], "place", Zone.NORTH), "Magma without a stone"),
        (lambda state: setattr(state.lair.heroes[1], "stone", 1), "share a stone"),
        (lambda state: state.skills.deck.pop(), "lost or doubled"),
        (lambda state: state.skills.row.append(state.skills.deck[0]), "lost or doubled"),
    ],
)
def test_the_invariants_would_notice(spoil, reason):
    game = nightmare()
    spoil(game.state)
    with pytest.raises(Impossible, match=reason):
        game.rearranged()


MECHANISMS = {
    "scorpion-king": [
        "takes the Poison token",
        "Locked Door is opened",
        "a trap",
        "an Oasis",
        "King is dead",
    ],
    "hades": [
        "Judgement discarded",
        "Hades seizes",
        "Lingering Soul 1 from",
        "as the round ends",
        "Hades is dead",
    ],
    "dark-ride": [
        "Soul Shields absorb",
        "stripped",
        "the Death Ride)",
        "is released",
        "left the Dungeon",
        "Charon is dead",
    ],
}


@pytest.mark.parametrize("quest", MECHANISMS)
def test_bots_reach_every_boss_mechanism_and_both_endings(quest):
    unseen = {*MECHANISMS[quest], "quest is won", "quest is lost"}
    for seed in range(60):
        run = _Run(GAME, GAME.read_options({"quest": quest, "draconic": seed % 2}), seed)
        run.play(inspect=None)
        unseen = {words for words in unseen if not any(words in line.text for line in run.lines)}
        if not unseen:
            break
    assert unseen == set()


@pytest.mark.parametrize("quest", [*MECHANISMS, "e"])
def test_any_offer_in_a_boss_quest_keeps_the_invariants(quest):
    game, luck = Quest(3, pack=GAME.built_in_pack(), quest=quest), Random(quest)
    weights = {Kind.FLOW: 6, Kind.TRACK: 1, Kind.CORRECT: 0.1, "adjust": 0.02, "complete_objective": 0}
    weights |= {"sit_out": 0.1}
    weights |= dict.fromkeys(
        ["start_boss_fight", "open_locked_door", "open_poison_chamber", "activate_monster"], 20
    )
    while game.referee.outcome is None and len(game.lines) < 400:
        with suppress(Malformed):
            game.take_any(luck, weights)
    assert game.view().clock.round > 1


@pytest.mark.parametrize("quest", ["custom", "a", "b", "c", "d", "e", *MECHANISMS])
def test_bots_fight_under_every_quest(quest):
    unseen = {" against ", " rolls ", "enters a roll"}
    for seed in range(8):
        run = _Run(GAME, GAME.read_options({"quest": quest, "pips": True}), seed)
        run.play(inspect=None)
        if not (unseen := {words for words in unseen if not any(words in line.text for line in run.lines)}):
            break
    assert unseen == set()


@pytest.mark.parametrize("seed", range(4))
def test_any_offer_with_any_values_in_a_fight_keeps_the_invariants(seed):
    game, luck = Quest(3, pack=GAME.built_in_pack(), seed=seed, draconic=False, pips=True), Random(seed)
    weights = {Kind.FLOW: 2, Kind.TRACK: 0.1, "complete_objective": 0, "adjust": 0.01, "spawn_known": 1}
    weights |= dict.fromkeys(("attack", "activate_monster"), 0.5) | dict.fromkeys(verbs.ATTACK, 3)
    while game.referee.outcome is None and len(game.lines) < 400:
        with suppress(Malformed):
            game.take_any(luck, weights)
    assert game.said(" against ")
