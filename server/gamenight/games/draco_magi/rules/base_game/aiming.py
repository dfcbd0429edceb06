"""Whom a dragon may shoot at, and the rulings that bear on its shot."""

from gamenight.engine import Play, _
from gamenight.games.draco_magi.pack.faces import dragon_faces
from gamenight.games.draco_magi.rules.base_game.reminders import remind
from gamenight.games.draco_magi.rules.battlefields import canyon
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.dragons import red, sun
from gamenight.games.draco_magi.state import Lasts, State


def target_of(state: State, shooter: Piece, battlefield: Battlefield) -> Piece | None:
    """The top enemy there. A dragon whose numbers have not been entered may have a ranged attack."""
    card = state.pack.dragons.get(shooter.dragon)
    if card and card.has_numbers and card.breath == 0:
        return None
    return battlefield.top(shooter.owner.rival)


def remind_of_shot(
    state: State, play: Play, shooter: Piece, target: Piece, battlefield: Battlefield, second: bool = False
) -> None:
    battle, faces = state.in_play, dragon_faces(state.pack)
    battle.reminders = [reminder for reminder in battle.reminders if reminder.lasts is not Lasts.SHOT]
    if (attack := faces[shooter.dragon].known_numbers) and (defence := faces[target.dragon].known_numbers):
        breath, shield = attack.breath, defence.shield
        numbers = _("Breath {breath} against shield {shield}, before modifiers", breath=breath, shield=shield)
        remind(battle, play, numbers, Lasts.SHOT)
    if second:
        remind(battle, play, red.RULING)
    canyon.at_shot(battle, play, battlefield, second)
    sun.at_shot(battle, play, battlefield, shooter)
