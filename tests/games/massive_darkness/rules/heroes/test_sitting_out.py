"""A hero sits out, and comes back with everything."""

from random import Random

import pytest

from gamenight.engine import HOST, Kind, bots
from gamenight.engine.refusals import Illegal
from gamenight.tables.seats.suggestions import suggest
from gamenight.testing import wording
from tests.games.massive_darkness.boss_quests import at_the_door
from tests.games.massive_darkness.draconic_track import SKILL, manipulating
from tests.games.massive_darkness.fights import declare, fighting
from tests.support.quest import GAME, MIND, Quest, X


def awaited(game):
    return {seat for prompt in game.referee.awaited for seat in prompt.seats}


def test_a_hero_comes_back_with_everything_and_in_the_same_place_and_colour():
    game = Quest(3).next().give(2, X)
    game.adjust(2, health=-3, mana=-1, xp=4, marks=2, fire=1, level=1)
    game.do(2, "add_token", name="Rage")
    before = game.heroes
    game.do(2, "sit_out")
    assert (game.heroes, game.view().sitting_out) == ((before[0], before[2]), (before[1],))
    game.do(2, "rejoin")
    assert (game.heroes, game.view().sitting_out) == (before, ())


def test_only_the_heros_own_seat_and_the_host_decide():
    game = Quest(3).next()
    assert [offer.about for offer in game.referee.offers(1) if offer.verb == "sit_out"] == ["1"]
    game.do(HOST, "sit_out", 2)
    assert [seat for seat in game.names if game.can(seat, "rejoin")] == [HOST, 2]


def test_the_last_hero_can_neither_sit_out_nor_be_removed():
    game = Quest()
    game.do(2, "sit_out")
    assert game.offer(1, "sit_out").blocked.code == "last_hero"
    with pytest.raises(Illegal, match="last hero"):
        game.do(HOST, "sit_out", 1)
    assert [offer.about for offer in game.referee.offers(HOST) if offer.verb == "remove_hero"] == ["2"]
    game.do(HOST, "remove_hero", 2)
    assert game.view().sitting_out == ()


def test_a_hero_who_sits_out_gains_nothing_and_is_no_target():
    game = Quest(3, {2: {"skill": True, "marks": 2}}).next()
    game.do(1, "spawn_cultists")
    game.do(3, "sit_out")
    before = game.view().sitting_out[0]
    assert [choice.value for choice in game.offer(1, "attack", 4).fields[0].choices] == ["1", "2"]
    game.do(1, "kill", hero="nobody")
    game.to_darkness(1).next()
    for seat in (1, 2):
        game.do(seat, "take_skill", skill=game.view().skill_row[0].id)
    (after,) = game.view().sitting_out
    assert (game.each("xp"), game.each("marks")) == ([2, 2], [2, 2])
    assert (after.xp, after.marks, after.picks) == (before.xp, before.marks, 0)


def test_a_seat_is_not_awaited_while_all_its_heroes_sit_out():
    game = Quest()
    game.do(2, "add_hero")
    game.next().do(2, "sit_out", 2)
    assert awaited(game) == {HOST, 1, 2}
    game.do(2, "sit_out", 3)
    assert awaited(game) == {HOST, 1}


def test_sitting_out_calls_the_heros_attacks_off():
    game = fighting("gargoyles-1")
    declare(game, 4, 2)
    game.do(2, "sit_out")
    assert (game.state.quest.attacks, len(game.said("on Bo is called off"))) == ([], 1)


def test_a_kod_hero_needs_no_lifebringer_while_out_and_comes_back_kod():
    game = Quest().next()
    game.adjust(2, health=-99)
    game.do(2, "sit_out")
    game.to_darkness(2).do(2, "rejoin")
    assert (game.view().clock.lifebringers, game.each("ko")) == (1, [False, True])


def test_a_turn_that_was_taken_counts_for_its_own_round_only():
    game = Quest().next()
    game.do(2, "tick_turn")
    game.do(2, "sit_out")
    game.next(4).do(2, "rejoin")
    assert (game.view().clock.round, game.each("done")) == (2, [False, False])


def test_a_skill_that_is_owed_is_chosen_on_coming_back():
    game = Quest(2, SKILL).to_darkness(1).next()
    game.do(2, "sit_out")
    game.do(1, "take_skill", skill=game.view().skill_row[0].id)
    assert game.view().clock.round == 2
    game.do(2, "rejoin")
    game.do(2, "take_skill", skill=game.view().skill_row[0].id)
    assert ([len(skills) for skills in game.each("skills")], game.can(1, "next")) == ([1, 1], True)


def test_coming_back_twice_in_one_choosing_gives_one_skill():
    game = Quest(3, SKILL).to_darkness(1).next()
    for seat, verb in ((1, "sit_out"), (1, "rejoin"), (2, "sit_out"), (2, "rejoin")):
        game.do(seat, verb)
    while seats := [seat for seat in game.names if game.can(seat, "take_skill")]:
        game.do(seats[0], "take_skill", skill=game.view().skill_row[0].id)
    assert [len(skills) for skills in game.each("skills")] == [1, 1, 1]


def test_marks_that_are_not_rolled_yet_are_kept():
    game = manipulating(3, X, heroes=2)
    game.do(1, "sit_out")
    assert (game.view().sitting_out[0].marks, game.can(2, "next")) == (3, True)


def test_claws_that_are_rolled_take_effect_before_the_hero_leaves():
    game = manipulating(3, X, MIND, heroes=2)
    game.do(1, "enter_claws", claws=2)
    game.do(1, "sit_out")
    (ann,) = game.view().sitting_out
    assert (ann.max_health - ann.health, len(game.said("Mind Control")), game.can(2, "next")) == (2, 2, True)


def test_nobody_waits_for_the_judgement_roll_of_a_hero_who_sits_out():
    game = at_the_door("hades")
    game.do(1, "start_boss_fight")
    game.do(1, "use_stand_in")
    game.do(2, "sit_out")
    assert awaited(game) == {1, 3}


def test_the_dungeon_level_does_not_fall_when_the_highest_hero_sits_out():
    game = Quest(mode="campaign").next()
    game.adjust(2, level=2)
    cards = game.view().skills_in_deck
    game.do(2, "sit_out")
    assert (game.view().clock.dungeon_level, game.view().skills_in_deck) == (3, cards)


def test_a_hero_can_sit_out_a_campaigns_quest_and_starts_the_next_like_the_others():
    game = Quest(mode="campaign").next().give(2, X)
    game.adjust(2, health=-3, xp=4, marks=2)
    game.do(2, "sit_out")
    for _ in range(2):
        game.do(HOST, "declare_result", result="won")
        game.next(2)
    game.do(2, "rejoin")
    bo = game.heroes[1]
    assert (bo.xp, bo.health, bo.marks, bo.skills) == (4, bo.max_health, 0, ())


def test_a_hero_who_sits_out_follows_its_seats_name_and_can_be_given_away():
    game = Quest().next()
    game.do(2, "sit_out")
    game.names = game.names | {2: "Bob"}
    game.do(HOST, "give_hero", 2, seat="1")
    game.do(1, "rejoin")
    assert (game.each("name"), game.each("seat")) == (["Ann", "Bob"], [1, 1])


def test_neither_a_bot_nor_suggest_sits_out_or_comes_back():
    game = Quest(2)
    game.do(1, "add_hero")
    game.do(1, "sit_out", 3)
    while game.view().clock.round < 2:
        offers = [offer for offer in game.referee.offers(1) if offer.verb in ("sit_out", "rejoin")]
        assert (len(offers), bots.choose(game.referee, 1, Random(1), offers)) == (2, None)
        assert suggest(game.referee, 1) is None
        game.next()


def come_or_go(game, luck):
    if luck.random() < 0.2 and GAME.guest_places(game.state, game.names):
        game.admit()
        return
    offers = [o for o in game.referee.offers(HOST) if o.verb in ("sit_out", "rejoin") and not o.blocked]
    if offers:
        game.send(HOST, luck.choice(offers).key)


def bots_move(game, luck):
    seats = [seat for seat in game.names if any(o.kind is Kind.FLOW for o in game.referee.offers(seat))]
    for seat in luck.sample(seats, len(seats)):
        if intent := bots.choose(game.referee, seat, luck, game.referee.offers(seat)):
            game.send(seat, intent.key, **intent.values)
            return
    pytest.fail("Nobody can move play on")


GAMES = [
    {},
    {"skills": "table", "stones": "table", "bag": "table"},
    {"mode": "own-campaign"},
    {"quest": "e"},
    {"quest": "scorpion-king"},
    {"quest": "hades"},
    {"quest": "dark-ride", "pips": True},
]


def played_out(seed, options):
    game, luck = Quest(2, pack=GAME.built_in_pack(), seed=seed, **options), Random(seed)
    while game.referee.outcome is None:
        result = GAME.result_of(game.state)
        if luck.random() < 0.15:
            come_or_go(game, luck)
            assert result in (None, GAME.result_of(game.state))
        else:
            bots_move(game, luck)
        away = {hero.seat for hero in game.view().sitting_out} - set(game.each("seat"))
        assert not away & awaited(game)
        assert len(game.lines) < 20_000
    assert list(wording.in_lines(game.lines)) == []
    return game


@pytest.mark.parametrize("options", GAMES)
def test_whole_games_with_heroes_coming_and_going_keep_the_invariants(options):
    games = (played_out(seed, options) for seed in range(1, 9))
    assert any(all(map(game.said, ("sits out", "comes back", "starts at level"))) for game in games)
