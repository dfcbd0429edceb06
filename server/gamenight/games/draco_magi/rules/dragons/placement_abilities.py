"""Asks whether a dragon that has just been placed uses its ability."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, ShownText, _, one, pgettext
from gamenight.games.draco_magi.rules.base_game import stacks
from gamenight.games.draco_magi.rules.base_game.stacks import Move
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield, Piece
from gamenight.games.draco_magi.rules.components.dragons import NAMES, Special
from gamenight.games.draco_magi.rules.dragons import deep_sea, earth, moon, shadow, star
from gamenight.games.draco_magi.rules.dragons.declining import declining
from gamenight.games.draco_magi.state import Battle, DracoStep, State


class _Mover(NamedTuple):
    topic: str
    moves: Callable[[Battle, Piece, Battlefield], Iterable[Move]]


_MOVERS: dict[str, _Mover] = {
    Special.DEEP_SEA: _Mover("use_deep_sea", deep_sea.moves),
    Special.EARTH: _Mover("use_earth", earth.moves),
    Special.MOON: _Mover("use_moon", moon.moves),
    Special.STAR: _Mover("use_star", star.moves),
}


class PlacementAbility(DracoStep):
    interrupts = True
    piece: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        battle = state.in_play
        if not (found := battle.find(self.piece)):
            return None
        user, here = found
        mover = _MOVERS.get(user.dragon)
        if mover and (moves := tuple(mover.moves(battle, user, here))):
            each_move = [Choice(move.value, move.label, data=move.piece.dragon) for move in moves]
            choices = one("move", _("Dragon"), each_move)
            given = {"user": user.dragon, "name": user.name, "moves": moves}
            offer = Offer(UseAbility, pgettext("verb", "Move"), [choices], given=given)
            task, topic = _("use {dragon}, or not", dragon=NAMES[user.dragon]), mover.topic
        elif shadow.may_draw(user, battle.armies[user.owner]):
            offer = Offer(shadow.ShadowDraws, _("Draw a dragon"), given={"faction": user.owner})
            task, topic = _("draw for Shadow, or not"), "draw_for_shadow"
        else:
            return None
        offers = [offer, declining(user.dragon, user.owner)]
        return Prompt(state.only(user.owner), task, offers, face_up=True, topic=topic)


class UseAbility(Command[State]):
    verb = "use_ability"
    user: str
    name: ShownText
    move: str
    moves: tuple[Move, ...] = ()
    """Those on offer."""

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        move = next(move for move in self.moves if move.value == self.move)
        stacks.move(
            battle, play, move.piece.id, battle.battlefield(move.to.number), move.piece.owner, self.name
        )
        if self.user == Special.MOON:
            moon.after_move(play, move.piece)
        elif self.user == Special.EARTH:
            earth.after_move(play)
