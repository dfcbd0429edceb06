"""Effects as people type them into My box, and an expansion's cards in play."""

import re

import pytest

from gamenight.games.descent.pack import effect_words
from gamenight.games.descent.pack.effect_text import clauses_in
from gamenight.games.descent.pack.effects import ALLOWED, COUNTED, FOR_SURGES, Gain
from gamenight.testing.rules import Played
from tests.games.descent.cards import give, use
from tests.games.descent.situations import left, treasure
from tests.games.descent.tables import BO, GAME, DescentGame

PACK = GAME.built_in_pack()


def skill(effects):
    return PACK.amended("skills.new", {"name": "New", "effects": effects})


@pytest.mark.parametrize(
    "typed",
    [
        "melee defence: armor 2; run, 1 fatigue, exhaust: attacks 1",
        "Melee Defense : +2 Armour.\nRUN, exhaust, 1 Fatigue: attacks;",
        " melee  defence: armor +2 ;; run,1fatigue,exhaust: +1 attacks",
    ],
)
def test_spelling_order_and_case_make_no_difference(typed):
    assert skill(typed).effects == "melee defence: armor 2; run, 1 fatigue, exhaust: attacks 1"


def test_a_clause_with_no_moment_always_holds():
    assert skill("speed 1").effects == "always: speed 1"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("batle: attacks 1", "is not a moment that the app knows; the nearest is battle"),
        ("melee attack: damge 2", "cannot apply “damge 2” at “melee attack”; the nearest is damage"),
        ("trap: speed 1", "use soften, dice"),
        ("battle, 2 gold: attacks 1", "“2 gold” is not a price"),
        ("always, 1 fatigue: speed 1", "that price cannot be paid at “always”"),
        ("always: speed 99", "takes one number from 1 to 12"),
        ("always: speed -1", "takes one number from 1 to 12"),
        ("+2 damage in melee", "start “+2 damage in melee” with its moment and a colon"),
        ("speed 9; speed 9", "“speed” is there twice for “always”"),
        (
            "; ".join(f"its attack, {n} surges: pierce 1" for n in "1234"),
            "at most 3 effects that cost surges",
        ),
        ("battle:", "nothing follows “battle”"),
        ("in turn: give order, shift figure", "holds two choices"),
        ("turn start, discard: heal 1", "only a treasure can be drawn, discarded or attacked with"),
    ],
)
def test_a_fault_is_named(typed, fault):
    with pytest.raises(ValueError, match=re.escape(fault)):
        skill(typed)


def test_every_gain_can_be_written_somewhere_and_has_words():
    clauses = [f"{when}: {gain}" for when, gains in ALLOWED.items() for gain in gains]
    clauses += [f"its attack, 1 surge: {gain}" for gain in FOR_SURGES]
    read = [clause for typed in clauses for clause in clauses_in(typed)]
    assert {gain for clause in read for gain, _amount in clause.gains} == set(Gain) > COUNTED
    assert all(effect_words.of_clause(clause) for clause in read)


def test_an_expansions_cards_are_shuffled_in_and_applied():
    pack = PACK.corrected(
        {
            "skills.charge": {
                "name": "Charge",
                "copies": 2,
                "effects": "run, 1 fatigue: attacks 1, half move",
            },
            "treasures.boots": {"name": "Boots", "kind": "other", "effects": "speed 1"},
        }
    )
    dealt = Played(GAME, 3, pack=pack, heroes="chosen", cards="app").state.decks
    assert (dealt["fighting"].count("charge"), dealt["copper"].count("boots")) == (2, 1)
    assert left(use(give(DescentGame(pack=pack), "charge", "boots").declare("run"), "Charge")) == (13, 1)


def test_a_built_in_treasure_that_a_player_once_typed_in_is_not_in_the_deck_twice():
    pack = treasure(treasure(DescentGame(), "great bow"), "Sunblade").state.pack
    assert [pack.treasures[id].name for id in set(pack.hero_decks["copper"]) - set(PACK.treasures)] == [
        "Sunblade"
    ]


def test_a_correction_that_knows_nothing_of_effects_keeps_them():
    game = DescentGame()
    fields = game.offer(0, "correct_entry", "treasures.bane").fields
    game.do(
        0,
        "correct_entry",
        "treasures.bane",
        **{f.name: f.default for f in fields if f.name not in ("copies", "effects")} | {"green": 2},
    )
    assert (game.state.pack.treasures["bane"].effects, game.can(BO, "declare")) == (
        "its attack, 2 surges: blast 1",
        True,
    )


def test_a_treasure_cannot_change_a_maximum():
    with pytest.raises(ValueError, match="only a skill or a hero"):
        PACK.amended("treasures.belt", {"name": "Belt", "effects": "max wounds 4"})


@pytest.mark.parametrize(
    ("grade", "kind", "is_the_same"), [("copper", "magic", True), ("gold", "melee", False)]
)
def test_a_treasure_from_before_gains_the_effects_of_its_namesake_only_if_it_is_that_card(
    grade, kind, is_the_same
):
    pack = PACK.corrected({"treasures.bane": {"name": "Bane", "grade": grade, "kind": kind, "green": 2}})
    assert (pack.treasures["bane"].green, bool(pack.treasures["bane"].effects)) == (2, is_the_same)
