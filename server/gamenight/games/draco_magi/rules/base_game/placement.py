"""A dragon is placed on top of its stack. Its ability comes next, and then its shot."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.pack.faces import dragon_faces
from gamenight.games.draco_magi.rules.base_game.ranged_attacks import Aim
from gamenight.games.draco_magi.rules.base_game.reminders import remind
from gamenight.games.draco_magi.rules.base_game.stacks import place_name
from gamenight.games.draco_magi.rules.battlefields import jungle, lake, ruins_and_salt_flats
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece, Site
from gamenight.games.draco_magi.rules.components.dragons import NAMES, Faction
from gamenight.games.draco_magi.rules.dragons import platinum
from gamenight.games.draco_magi.rules.dragons.citrine_forest_ice_ruby import log_switch
from gamenight.games.draco_magi.rules.dragons.placement_abilities import PlacementAbility
from gamenight.games.draco_magi.state import Lasts, State

SITE_RULINGS = {Site.JUNGLE: jungle.RULING, Site.LAKE: lake.RULING, **ruins_and_salt_flats.RULINGS}


def place(state: State, play: Play, piece: Piece, battlefield: Battlefield, side: Faction) -> None:
    battle, dragon = state.in_play, NAMES[piece.dragon]
    battlefield.stacks[side].append(piece)
    battle.reminders = []
    player, where = state.who(piece.owner, play.names), place_name(piece, battlefield, side)
    play.log(
        _("{player} places {dragon} at {place}", player=player, dragon=dragon, place=where),
        event=dragon_faces(state.pack)[piece.dragon].card.shown,
    )
    log_switch(play, piece, battlefield, was=None)
    if ruling := SITE_RULINGS.get(battlefield.site):
        # The round's last dragon may still reorder the cards once the melee has begun.
        reorders = battlefield.site in ruins_and_salt_flats.RULINGS
        remind(battle, play, ruling, Lasts.INTO_MELEE if reorders else Lasts.PLACEMENT)
    platinum.triggers_brass(battle, play, piece)
    play.then(PlacementAbility(piece=piece.id), Aim(piece=piece.id))
