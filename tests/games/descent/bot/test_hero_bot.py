"""The heroes' bot, with its gear, its cards and each kind of objective."""

import pytest

from gamenight.games.descent.rules.components.figures import Held, Skill
from gamenight.games.descent.rules.quests.quest import Goal
from tests.games.descent.bots import play, verbs, wounded
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.tables import BO, DescentGame

OGRE = {"M": "ogre-master"}


def with_cards(game, *skills, worn=(), packed=()):
    """It holds a skill in any case, so that it takes none from the list."""
    hero = game.state.hero("h1")
    ids = skills or ["willpower"]
    hero.skills = [Skill(deck=game.state.pack.skills[id].deck, card=id) for id in ids]
    for id in (*worn, *packed):
        hero.gear.append(
            Held(id=game.state.next_id(), item=f"treasures.{id}", equipped=id in worn, just_found=True)
        )
    return game.rearranged()


def worn(game):
    return {held.item.id for held in game.hero.gear if held.equipped}


@pytest.mark.parametrize(
    ("sheet", "bought"),
    [
        ("grey-ker", {"crossbow", "chain-mail", "iron-shield"}),
        ("mad-carthos", {"immolation", "leather-armor", "healing-potion"}),
    ],
)
def test_it_shops_for_its_best_trait(sheet, bought):
    game = DescentGame(sheet, begin=False)
    play(game, BO, until="ready")
    assert worn(game) == bought


def test_it_swaps_a_skill_that_its_weapon_cannot_use():
    game = DescentGame("grey-ker", begin=False, cards="app")
    piles, skills = game.state.decks, game.state.pack.skills
    for hero in game.state.heroes:
        for skill in hero.skills:
            piles[skill.deck].append(skill.card)
        hero.skills = []
    for id in ("marksman", "prodigy", "swift"):
        piles[skills[id].deck].remove(id)
    with_cards(game, "marksman", "prodigy", "swift")
    assert play(game, BO, until="swap_skill") == [("swap_skill", {"skill": "1"})]


def test_it_equips_a_better_treasure_and_drops_the_least_useful():
    spares = ["elven-bow", "pacify", "mana-weave", "bone-blade", "crystal-shield", "plate-mail", "bane"]
    game = with_cards(Mapped("12", gear=["crossbow", "iron-shield"]), packed=spares)
    moves = play(game, BO, until="declare")
    assert {"elven-bow", "plate-mail"} <= worn(game)
    assert ("equip_instead" in verbs(moves), any(held.has_no_room for held in game.hero.gear)) == (
        True,
        False,
    )


def test_it_uses_a_skill_for_one_more_attack():
    game = with_cards(Mapped("21M.", "....", sheets=["mordrog"], gear=["axe"], monsters=OGRE), "knight")
    moves = play(game, BO, until="attack")
    assert (moves[0], verbs(moves)[1:]) == (("declare", {"action": "battle"}), ["use_card", "attack"])


def test_it_keeps_a_healing_treasure_until_it_is_badly_hurt():
    def uses(wounds):
        game = with_cards(wounded(Mapped("12"), h1=wounds), worn=["crystal-of-tival"])
        return "use_card" in verbs(play(game, BO, until="declare"))

    assert (uses(10), uses(5)) == (False, True)


def test_it_drops_a_monster_into_a_pit_by_telekinesis():
    rows = ("21....Mo", "........")
    game = with_cards(Mapped(*rows, sheets=["mordrog"], monsters={"M": "beastman"}), "telekinesis")
    game.declare("battle").state.turn.attacks = 0
    play(game.rearranged(), BO)
    assert game.state.monsters[0].in_pit


def test_the_falcon_flies_to_the_target_before_the_attack():
    game = with_cards(Mapped("21..M.", "......", sheets=["vyrah-the-falconer"], gear=["bow"], monsters=OGRE))
    assert "move_familiar" in verbs(play(game, BO, until="attack"))
    assert game.view().map.familiars[0].at.x >= 3


def test_it_buys_a_die_only_where_that_may_kill():
    def after(*faces):
        game = Mapped("21M.", "....", gear=["axe"], monsters={"M": "ogre"})
        game.declare("battle").aim_at(game.figures[0].id).roll(*faces)
        return play(game, BO, until="finish_attack")[0][0]

    assert (after("0/4", "0/3"), after("2/2", "1/1")) == ("buy_die", "finish_attack")


def test_with_the_real_decks_it_takes_its_skills_from_the_list():
    game = Mapped("12")
    play(game, BO, until="declare")
    assert len({skill.card for skill in game.state.hero("h1").skills} - {""}) == 3


def test_it_shops_after_a_death_and_comes_back():
    game = with_cards(Mapped("12", gear=["crossbow"])).hit(99)
    play(game, BO)
    assert ("crossbow" in worn(game), game.hero.in_town) == (True, False)


@pytest.mark.parametrize(
    ("goal", "prize"),
    [
        (Goal.FOE, thing("monster", 6, 0, card="skeleton", foe="Rattle")),
        (Goal.NAMED, thing("monster", 6, 0, card="skeleton", name="Rattle")),
        (Goal.CHESTS, thing("chest", 6, 0, loot={})),
        (Goal.GLYPHS, thing("glyph", 6, 0)),
        (Goal.RELIC, thing("relic", 6, 0, card="soulbiter")),
    ],
)
def test_it_fetches_the_key_and_fulfils_the_objective(goal, prize):
    things = [thing("door", 5, 0, colour="red"), prize]
    game = with_cards(Mapped("K.1.Gbb", "..2..bb", things=things, gear=["axe"], hand=["aim"]))
    game.state.quest.goal = goal
    for _round in range(5):
        if not game.referee.outcome:
            play(game.rearranged(), BO)
        if not game.referee.outcome:
            game.next_round()
    assert game.referee.outcome == "heroes"
