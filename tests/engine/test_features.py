"""The platform asks a game for its features, and any game still has every member that release 0.1 had."""

import pytest

from dice_race.game import DiceRace
from gamenight.engine import Game, HasEditor, HasLook, HasPack, HasRecap, HasResults, HasRoles, Role
from gamenight.engine.features import Feature


class Plain(Game):
    settings = setup = offers = view = outcome = check = None


def features_of(game):
    return {feature for feature in Feature.__subclasses__() if feature.of(game) is game}


def test_a_game_has_the_features_that_it_names_and_no_others():
    assert (features_of(Plain()), features_of(DiceRace())) == (set(), {HasPack, HasResults})


def test_naming_a_feature_obliges_a_game_to_supply_it():
    class Forgetful(Plain, HasLook):
        pass

    with pytest.raises(TypeError, match="look"):
        Forgetful()


def test_a_game_that_overrides_a_member_has_its_feature_without_naming_it():
    class Unnamed(Plain):
        roles = (Role("king", "King"),)

        def figures(self, public):
            chapter, figures = super().figures(public)
            return chapter, figures | {"Gold": 1}

    game = Unnamed()
    game.editor = object()
    assert features_of(game) == {HasRoles, HasRecap, HasEditor}
    assert HasRecap.of(game).figures(None) == ("", {"Gold": 1})


def test_wording_cards_does_not_give_a_game_a_pack():
    class Wordy(Plain):
        def card_text(self, entry):
            return "Nothing"

    assert (HasPack.of(Wordy()), Wordy().built_in_pack()) == (None, None)


def test_every_released_member_has_its_released_default():
    game = Plain()
    assert (game.roles, game.roles_hint, game.role(None, 1), game.default_roles([])) == ((), "", None, {})
    assert (game.pack_type, game.saved_without_pack, game.follow_pack(None, None, None)) == (
        None,
        False,
        None,
    )
    assert (game.face_down(None), game.in_sight(None), game.card_text(None)) == ((), frozenset(), "")
    assert (game.editor, game.preparation(None, 1), game.look(None, "")) == (None, None, None)
    assert (game.trial_stages, game.setback(None), game.figures(None)) == ((), None, ("", {}))
    assert (game.reported, game.reported_in(None)) == (frozenset(), frozenset())
