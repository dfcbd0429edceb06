"""Where the presenters put the cards' controls."""

from gamenight.engine import HOST
from gamenight.games.descent.rules.components.figures import ExtraAttack, Held, Skill
from gamenight.games.descent.views.screens.strip import MAP, Call
from gamenight.web.presenters.context import Screen, ScreenKey
from tests.games.descent.maps import Mapped
from tests.games.descent.tables import BO, GAME, LORD, DescentGame
from tests.games.descent.views.test_presenter import PRESENTER, dashboard, phone
from tests.web.live.test_redrawing import screens


def skilled(game, *ids, hero="h1"):
    game.state.hero(hero).skills = [Skill(deck=game.state.pack.skills[id].deck, card=id) for id in ids]
    return game.rearranged()


def titles(uses):
    return [use.title for use in uses]


def test_a_card_of_the_moment_has_a_row_and_a_standing_one_a_place_in_the_bar():
    answers = phone(skilled(Mapped("1.."), "knight").declare("battle")).answers
    assert titles(answers.uses_above) == ["Knight"]
    assert titles(answers.buttons.uses_in_bar) == ["Change your action"]


def test_without_a_map_every_card_is_in_the_row_and_the_quiet_ones_come_last():
    answers = phone(skilled(DescentGame(), "knight").declare("battle")).answers
    assert titles(answers.uses_above) == ["Knight", "Change your action"]


def test_a_card_that_cannot_be_paid_for_has_no_button():
    game = skilled(DescentGame("mordrog"), "knight").adjust(fatigue=-2).declare("battle")
    assert phone(game).answers.uses == ()


def test_a_card_with_two_questions_has_a_button_for_each_pair_of_answers():
    game = skilled(DescentGame("mordrog", players=4), "leadership").declare("ready")
    (use,) = phone(game).dialogs.questions
    assert len(use.ways) == 8
    assert (use.ways[0].label, use.ways[0].values) == ("Red Scorpion: Aim", {"target": "h2", "order": "aim"})


def test_only_guard_is_shown_where_a_card_allows_no_other_order():
    buttons = phone(skilled(DescentGame(), "unmovable").declare("battle")).answers.buttons
    assert [each.order for each in buttons.open_orders] == ["guard"]


def test_alertness_shows_on_either_tab_with_its_heros_name():
    game = skilled(DescentGame(players=2), "alertness", hero="h2").add().overlords_turn().activate()
    (use,) = phone(game).answers.uses
    assert (use.title, use.only_for, use.owner) == ("Alertness", None, "Red Scorpion")


def test_the_dashboard_has_the_cards_of_the_hero_whose_turn_it_is():
    assert titles(dashboard(DescentGame().declare()).answers.uses) == ["Change your action"]


def test_an_attack_that_is_owed_outside_the_turn_brings_its_hero_and_the_map_to_the_front():
    game = Mapped("1..2B", monsters={"B": "beastman"}, players=2).overlords_turn().activate()
    game.state.hero("h2").extra_attacks = [ExtraAttack()]
    screen = phone(game.rearranged())
    assert screen.hints == ("Red Scorpion may attack once more.",)
    assert (screen.followed, screen.switch.call) == ("h2", Call(MAP, "attack"))


def test_a_carrying_familiar_is_loaded_from_the_sheet_and_hands_over_with_a_button():
    game = skilled(Mapped("12.", gear=["dagger"]), "mata-and-kata").next_round().declare("run")
    offer, form = phone(game).dialogs.movement_actions.handing_over[0]
    assert form == f"load_familiar:{offer.about}"
    game.do(BO, "load_familiar", offer.about, held=game.hero.gear[0].id)
    assert "Mata: hand Dagger to Red Scorpion" in [offer.label for offer in phone(game).answers.errands]


def test_no_hero_is_asked_for_once_the_game_is_over():
    game = DescentGame(players=2).declare()
    assert phone(game).answers.elsewhere is not None
    game.do(HOST, "complete_objective")
    assert phone(game).answers.elsewhere is None


def test_the_shop_brings_the_heros_page_to_the_front():
    game = Mapped("1G.").declare("run")
    assert phone(game).switch.call == Call(MAP, "h1")
    game.do(BO, "travel")
    game.do(BO, "go_shopping")
    assert phone(game).switch.call == Call("hero", "shop")


def test_a_find_that_is_equipped_already_needs_no_button():
    game = DescentGame(gear=["axe"])
    for id, item, equipped in ((90, "great-bow", False), (91, "plate-mail", True)):
        game.state.hero("h1").gear.append(
            Held(id=id, item=f"treasures.{item}", equipped=equipped, just_found=True)
        )
    (news,) = phone(game.rearranged()).news
    assert [find.equip.label for find in news.finds] == ["Equip Great Bow instead of Axe"]


def test_three_different_playable_cards_stand_under_the_map_and_the_switch_counts_them_all():
    hand = ["skeleton-patrol", "skeleton-patrol", "doom", "gust-of-wind", "evil-genius"]
    screen = phone(DescentGame(hand=hand, threat=30).overlords_turn(), LORD)
    shown = [card.held.card.id for card in screen.hand if card.is_under_map]
    assert len(shown) == len(set(shown)) == 3
    assert screen.switch.playable >= len(hand)


def test_the_notes_list_every_skill_and_treasure_and_my_box_has_an_icon_for_each_deck():
    pack = GAME.built_in_pack()
    assert {PRESENTER.icon_of(skill) for skill in PRESENTER.skills_of(pack)} == {
        "fighting",
        "subterfuge",
        "wizardry",
    }
    assert (len(PRESENTER.skills_of(pack)), len(PRESENTER.treasures_of(pack))) == (36, len(pack.treasures))


def test_a_move_sends_a_phone_the_map_and_the_strip_but_not_its_pages():
    game = skilled(Mapped("1....", gear=["axe"]), "knight").declare("run").go("1,0")
    before = screens(game.referee, [])
    after = screens(game.go("2,0").referee, [], before)
    key = ScreenKey(Screen.PHONE, BO)
    sent = {swap.split('"')[1] for swap in after[key].swaps_since(before[key])}
    assert "turn-left" in sent
    assert not sent & {"game", "answers", "mine", "gear-h1", "skills-h1", "others", "game-sheets"}
