"""Screens get codes and data from the rules, and words that can still be translated."""

from gamenight.engine import HOST, Reason, Text
from gamenight.engine.referee import Referee
from gamenight.games.descent.rules.combat.attacks import AttackOn
from gamenight.games.descent.rules.map.grid import Stand
from gamenight.games.descent.rules.movement.walking import Destination
from gamenight.games.descent.rules.quests import conquest, starter
from tests.games.descent.maps import Mapped
from tests.games.descent.situations import BEAST, fight
from tests.games.descent.tables import BO, GAME, LORD, DescentGame


def reloaded(game):
    return Referee.load(GAME, game.referee.snapshot(), game.names).state


def test_each_prompt_of_a_round_has_its_topic():
    game, topics = DescentGame(gear=["crossbow"], begin=False), []
    for go_on in (
        lambda: [game.do(seat, "ready") for seat in (1, 2, 3)],
        lambda: game.add("giant").declare(),
        game.attack,
        lambda: game.roll("1/2", "0/3"),
        game.finish,
        game.end_heroes,
        lambda: game.do(LORD, "collect"),
    ):
        go_on()
        topics.append(game.referee.awaited[0].topic)
    assert topics == [
        "take_turn",
        "play_turn",
        "roll_attack",
        "finish_attack",
        "play_turn",
        "collect",
        "overlord_turn",
    ]


def test_every_blocked_offer_has_a_code():
    game = DescentGame(gear=["crossbow"]).add().declare("run")
    blocked = [offer.blocked for seat in game.names for offer in game.referee.offers(seat) if offer.blocked]
    assert all(isinstance(reason, Reason) for reason in blocked)
    assert {reason.code for reason in blocked} >= {"no_attack_left", "too_late_to_equip", "another_hero_acts"}


def test_choices_on_a_map_carry_their_spaces_and_odds():
    game = Mapped("1.B", monsters=BEAST).declare()
    offers = {offer.verb: offer for offer in game.referee.offers(BO)}
    assert offers["attack"].blocked.code == "no_enemy"
    (step,) = offers["move"].fields[0].choices
    assert step.data == Destination(Stand(1, 0), cost=1, tires=False, hurts=False)
    attack = game.go("1,0").offer(BO, "attack")
    assert (attack.data, attack.fields[0].choices[0].data.hit) == (AttackOn.MONSTERS, 5 / 6)


def test_an_attack_and_the_ending_are_still_messages_after_a_save():
    game = fight(gear=["crossbow"])
    assert isinstance(reloaded(game).attack.weapon, Text)
    game.do(HOST, "declare_result", winner="heroes")
    assert isinstance(reloaded(game).ending, Text)


def test_the_starter_quests_words_are_messages_and_an_authors_are_not():
    game = DescentGame(map="starter")
    state = reloaded(game)
    assert all(
        isinstance(words, Text)
        for words in (*state.story, conquest.name_of(state), conquest.objective_of(state))
    )
    reveals = [offer for offer in game.referee.offers(LORD) if offer.verb == "reveal_area"]
    assert [isinstance(offer.label.values["area"], Text) for offer in reveals] == [True] * 4
    (foe,) = [thing.foe for thing in starter.saved_quest().map.things if thing.foe]
    assert isinstance(starter.worded(foe), Text)
    assert not any(isinstance(words, Text) for words in reloaded(Mapped("1.2")).story)
