from random import Random

import pytest

from gamenight.engine import HOST, bots
from gamenight.tables.seats.suggestions import suggest
from tests.games.darkest_dungeon.expedition import (
    GAME,
    WARES,
    A,
    B,
    D,
    Expedition,
    fighting,
    killed,
    pack_with,
)

COMING_AND_GOING = ("sit_out", "rejoin")


def awaited(game):
    return {seat for prompt in game.referee.prompts for seat in prompt.seats}


def test_each_character_goes_to_whoever_plays_the_fewest():
    game = Expedition(3)
    game.do(1, "sit_out")
    assert game.each("seat") == [2, 2, 3, 3]
    assert game.log[-3:] == ["Ann sits out", "Bo plays A until Ann is back", "Cy plays D until Ann is back"]


def test_the_characters_come_back_with_everything_also_in_a_later_dungeon():
    game = Expedition(2, pack=pack_with(**WARES))
    game.do(2, "buy", "equipment.cap", hero=str(B))
    game.do(2, "sit_out")
    game.clear().do(1, "make_camp")
    game.entered().flip().do(2, "rejoin")
    hero = game.view().party[1]
    assert (game.each("seat"), game.log[-1]) == ([1, 2, 1, 2], "Bo is back, and plays B and D")
    assert (hero.max_hp, hero.stress, hero.coins, [card.name for card in hero.gear]) == (24, 1, 1, ["Cap"])


def test_a_seat_has_its_own_move_and_the_host_has_everyones():
    game = Expedition(3)
    game.do(HOST, "sit_out", 2)
    keys = {
        seat: [offer.key for offer in game.referee.offers(seat) if offer.verb in COMING_AND_GOING]
        for seat in (HOST, 1)
    }
    assert keys == {HOST: ["sit_out:1", "rejoin:2", "sit_out:3"], 1: ["sit_out:1"]}
    assert [offer.key for offer in game.referee.offers(2)] == ["rejoin:2"]
    game.do(HOST, "rejoin", 2)
    assert game.each("seat") == [1, 2, 3, 1]


def test_the_last_player_cannot_sit_out():
    game = Expedition(2)
    game.do(2, "sit_out")
    offers = [game.offer(seat, "sit_out", 1) for seat in (1, HOST)]
    assert {(offer.report.reason_code, offer.forceable) for offer in offers} == {("last_player", False)}
    assert not Expedition().can(1, "sit_out")


def test_an_open_go_or_roll_moves_on_with_the_character_and_back():
    game = fighting(seats=2).use(1)
    game.do(1, "sit_out")
    assert awaited(game) == {2}
    game.roll(5).do(2, "pass")
    assert (game.acting, awaited(game)) == ("C", {2})
    game.do(1, "rejoin")
    assert awaited(game) == {1}


def test_the_whole_tables_prompts_and_a_monsters_rolls_leave_the_seat_out():
    game = Expedition(2)
    game.do(2, "sit_out")
    assert (awaited(game), game.offer(1, "enter").confirm) == ({HOST, 1}, None)
    game.entered("monsters.m").flip().wait()
    assert (game.tasks, awaited(game)) == (["roll a d4 for the ability of M"], {HOST, 1})


def test_a_character_that_is_passed_on_again_still_goes_back_to_its_owner():
    game = Expedition(4)
    game.do(1, "sit_out")
    game.do(2, "sit_out")
    assert game.offer(3, "give_character", A).fields[0].choices[0].label == "Di"
    game.do(3, "give_character", A, seat="4")
    game.do(2, "rejoin")
    assert game.each("seat") == [4, 2, 3, 4]
    game.do(1, "rejoin")
    assert game.each("seat") == [1, 2, 3, 4]


def test_the_replacement_of_a_dead_character_is_kept_for_its_player_whichever_reserve_it_is():
    game = killed(Expedition(2).entered("bosses.z"), B)
    game.do(2, "sit_out")
    killed(game, D).slay_the_boss().do(1, "make_camp")
    game.do(1, "recruit", game.each("id")[1], card="characters.e")
    assert game.each("seat") == [1] * 4
    game.do(2, "rejoin")
    assert (game.each("name"), game.each("seat")) == (list("AECH"), [1, 2, 1, 2])


def test_neither_a_bot_nor_suggest_chooses_to_go_or_to_come_back():
    for game in (Expedition(3), fighting(seats=3)):
        game.do(3, "sit_out")
        offers = [offer for offer in game.referee.offers(HOST) if offer.verb in COMING_AND_GOING]
        assert [GAME.weigh(game.view(1), offer) for offer in offers] == [0, 0, 0]
        assert suggest(game.referee, 3) is None


def come_or_go(game, luck):
    if (places := GAME.guest_places(game.state, game.names)) and luck.random() < 0.2:
        game.admit(luck.choice(places).id)
    elif legal := [o for o in game.referee.offers(HOST) if o.verb in COMING_AND_GOING and not o.blocked]:
        offer, owners = luck.choice(legal), [hero.owner for hero in game.state.party]
        game.send(luck.choice([HOST, int(offer.about)]), offer.key)
        assert [hero.owner for hero in game.state.party] == owners


@pytest.mark.parametrize(("seed", "options"), [(1, {"dice": "app"}), (2, {"deck": "table"})])
def test_whole_campaigns_with_players_coming_and_going_have_one_play_for_each_expedition(seed, options):
    game, luck = Expedition(1, seed, GAME.built_in_pack(), cards="all", **options), Random(seed)
    plays, standing, present = 0, None, set()
    while not game.referee.outcome:
        if luck.random() < 0.15:
            come_or_go(game, luck)
        else:
            seat = game.referee.awaited[0].seats[-1]
            move = bots.choose(game.referee, seat, luck, game.referee.offers(seat))
            game.send(seat, move.key, **move.values)
        state, result = game.state, GAME.result_of(game.state)
        assert awaited(game).isdisjoint(state.sitting_out)
        if game.view().scene == "camp":
            present = set()
            assert len({hero.owner for hero in state.party}) == min(len(state.seats), len(state.party))
        elif not standing:
            present |= set(state.playing)
        if result:
            assert {each.seat for each in result.seats} == present
        plays, standing = plays + bool(result and not standing), result
    assert plays == len(game.said("lights the Torch"))
    assert len(game.state.seats) == 4
    assert len(game.said(" is back, ")) > 5
