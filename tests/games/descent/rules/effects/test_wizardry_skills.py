"""The wizardry deck. Grey Ker has 12 wounds, 5 fatigue, 1 armor and speed 4."""

from gamenight.games.descent.rules.overlord import spawning
from gamenight.games.descent.rules.quests.goals import progress
from gamenight.games.descent.rules.quests.quest import Goal
from tests.games.descent.cards import armor_against, attack_with, buttons, give, holding, life, strike, use
from tests.games.descent.maps import Mapped, thing
from tests.games.descent.situations import BEAST, left
from tests.games.descent.tables import BO, CY, LORD


def test_blessing_is_command_for_him_and_the_heroes_within_3_spaces():
    def bonus(row):
        game = give(Mapped(row, monsters=BEAST), "blessing").declare(hero="h2")
        made = game.aim_at(game.figures[0].id, CY).state.attack.strike
        return made.range, made.damage

    assert (strike("blessing")[:2], bonus("1..2B"), bonus("1...2B")) == ((1, 1), (1, 1), (0, 0))


def test_without_a_map_another_hero_claims_the_blessing():
    game = holding("blessing").add().declare(hero="h2").attack(seat=CY)
    game.do(CY, "attack_bonus", "command")
    assert (game.state.attack.strike.damage, game.can(CY, "attack_bonus")) == (1, False)


def with_familiars(skill, *rows, **options):
    return give(Mapped(*rows, **options), skill).next_round()


def test_boggs_the_rat_moves_4_past_enemies_and_his_sight_stops_spawns():
    game = with_familiars("boggs-the-rat", "1B..", "###.", "....", monsters=BEAST)
    assert (game.state.familiars[0].at.space, game.can(BO, "move_familiar")) == ((0, 0), False)
    assert (0, 2) in {at.space for at in spawning.spawning_spaces(game.state, "beastman")}
    game.declare("battle").do(BO, "end_turn")
    assert game.notes(BO, "move_familiar") == {
        "1,0": "1",
        "2,0": "2",
        "3,0": "3",
        "3,1": "3",
        "2,2": "4",
        "3,2": "4",
    }
    game.do(BO, "move_familiar", to="3,2")
    assert not {at.y for at in spawning.spawning_spaces(game.state, "beastman")} & {2}
    assert not game.can(BO, "move_familiar")
    assert game.next_round().declare().can(BO, "move_familiar")


def test_divine_retribution_kills_every_enemy_within_3_spaces_with_no_undying_roll_but_no_named_one():
    named = thing("monster", 0, 1, card="beastman", name="Grim")
    game = Mapped("1B.UB", ".....", things=[named], monsters=BEAST | {"U": "skeleton-master"})
    give(game, "divine-retribution").overlords_turn().activate().hit(99)
    assert sorted(monster.name for monster in game.figures) == ["Beastman 2", "Grim"]
    assert (game.hero.in_town, game.hero.coins) == (True, 350)


def test_divine_retribution_needs_an_enemys_blow():
    game = give(Mapped("1B", monsters=BEAST), "divine-retribution").adjust(wounds=-12)
    assert (game.hero.in_town, len(game.figures)) == (True, 1)


def test_holy_aura_wounds_an_enemy_that_steps_beside_him():
    game = give(Mapped("1..B", monsters=BEAST), "holy-aura").overlords_turn().activate().go("1,0", LORD)
    assert game.figures[0].wounds == 1


def test_inner_fire_adds_2_range_and_1_damage_to_ranged_and_magic_attacks():
    bonuses = [strike("inner-fire", weapon) for weapon in ("bow", "magic-staff", "axe")]
    assert bonuses == [(2, 1, 0), (2, 1, 0), (0, 0, 0)]


def test_mata_and_kata_move_6_each_and_carry_one_item_from_hero_to_hero():
    game = give(with_familiars("mata-and-kata", "1.......2"), "sword", "dagger").declare()
    mata, kata = (f"h1-{familiar.id}" for familiar in game.hero.familiars)
    assert [(each.name, each.points) for each in game.hero.familiars] == [("Mata", 6), ("Kata", 6)]
    game.do(BO, "load_familiar", mata, held=str(game.hero.gear[0].id))
    assert (left(game), [o.about for o in game.referee.offers(BO) if o.verb == "load_familiar"]) == (
        (3, 1),
        [kata],
    )
    game.do(BO, "move_familiar", mata, to="5,0")
    game.do(BO, "move_familiar", kata, to="6,0")
    game.do(BO, "pass_item", f"{mata}-{game.hero.familiars[1].id}")
    game.next_round().declare().do(BO, "move_familiar", kata, to="7,0")
    game.do(BO, "pass_item", f"{kata}-h2")
    assert [held.label for held in game.view().heroes[1].gear] == ["Sword"]
    assert game.hero.familiars[1].points == 4


def test_a_familiar_fetches_a_relic():
    game = with_familiars("mata-and-kata", "1.", things=[thing("relic", 1, 0, card="soulbiter")]).declare()
    game.do(BO, "move_familiar", to="1,0")
    game.do(BO, "fetch_relic")
    assert (game.hero.familiars[0].carries, game.state.dungeon.relics) == ("Soulbiter", [])
    game.state.quest.goal = Goal.RELIC
    assert progress(game.state) == "Mata has the relic"


def test_prodigy_adds_2_surges_to_magic_attacks():
    assert [strike("prodigy", weapon)[2] for weapon in ("magic-staff", "bow")] == [2, 0]


def test_quick_casting_adds_one_magic_attack_a_turn_for_2_fatigue():
    game = use(attack_with("quick-casting", "magic-staff").roll("miss", "1/1"), "Quick Casting")
    assert (left(game), life(game), game.hero.skill_cards[0].exhausted) == ((0, 2), (12, 3), True)
    assert buttons(game.attack().roll("miss", "1/1"), "Quick Casting")[0].blocked.code == "exhausted"
    assert not buttons(game.next_round().declare().attack().roll("miss", "1/1"), "Quick Casting")[0].blocked


def test_telekinesis_shifts_a_figure_in_sight_by_one_legal_step_for_1_fatigue_again_and_again():
    game = give(Mapped("2~B", "1.~", "R..", "B..", monsters=BEAST), "telekinesis").declare("battle")
    seen = game.on(2, 0)
    assert game.choices(BO, "shift_figure") == ["h2", seen]
    use(game, "Telekinesis", target=seen)
    assert game.spaces(BO, "push") == {(1, 1)}
    game.do(BO, "push", to="1,1")
    use(game, "Telekinesis", target=seen).do(BO, "push", to="2,2")
    assert (game.at(seen), life(game)) == ((2, 2), (12, 3))


def test_vampiric_blood_gives_1_fatigue_back_for_a_kill_and_none_if_it_rises():
    def after(face):
        game = holding("vampiric-blood").add("skeleton", 0, 1).adjust(fatigue=-3).declare()
        return game.hit(4, game.figures[0].id, BO).roll(face).hero.fatigue

    assert (after("blank"), after("surge")) == (3, 2)


def test_wild_talent_is_sorcery_1_and_a_second_die_against_a_trap_of_which_either_saves():
    assert attack_with("wild-talent").state.attack.strike.sorcery == 1
    for faces, stuns in ((("surge", "blank"), {}), (("surge", "surge"), {"stun": 1})):
        game = holding("wild-talent", hand=["paralyzing-gas"], threat=5).declare("run")
        game.do(BO, "open_door")
        assert game.play("paralyzing-gas").roll(*faces).tokens() == stuns


def test_willpower_adds_1_armor_against_magic():
    assert [armor_against(breed, "willpower") for breed in ("sorcerer", "beastman")] == [2, 1]


def test_a_familiar_that_goes_with_its_skill_leaves_its_load_to_its_owner():
    game = with_familiars("mata-and-kata", "1.", things=[thing("relic", 1, 0, card="soulbiter")]).declare()
    game.do(BO, "move_familiar", to="1,0")
    game.do(BO, "fetch_relic")
    game.do(BO, "choose_skills", skill1="boggs-the-rat")
    assert [held.label for held in game.hero.gear] == ["Soulbiter"]
    assert [(familiar.name, familiar.carries) for familiar in game.hero.familiars] == [("Boggs", "")]


def test_a_kill_by_holy_aura_is_the_heros():
    game = give(Mapped("1..B", monsters={"B": "beastman-master"}), "holy-aura", "vampiric-blood")
    game.hit(5, game.on(3, 0)).adjust(fatigue=-2).overlords_turn().activate().go("1,0", LORD)
    assert (game.figures, game.hero.coins, game.hero.fatigue) == ([], 350, 4)


def test_a_shifted_figure_steps_into_an_aura_and_onto_a_glyph():
    things = [thing("door", 3, 0), thing("glyph", 3, 0)]
    game = give(Mapped("1.2b", "..Bb", monsters=BEAST, things=things), "telekinesis", "holy-aura")
    game.declare("run", "h2").do(CY, "open_door")
    game.do(CY, "end_turn")
    use(game.declare(), "Telekinesis", target="h2").do(BO, "push", to="3,0")
    use(game, "Telekinesis", target=game.on(2, 1)).do(BO, "push", to="1,1")
    assert (game.standing.conquest, game.figures[0].wounds) == (23, 1)
