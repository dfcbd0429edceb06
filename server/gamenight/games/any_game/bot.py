"""What a bot likes. It knows no game's rules, so it answers what it is asked and plays a card on its turn."""

from random import Random

from gamenight.engine import Offer, Values
from gamenight.games.any_game.views.view import View

_ANSWERS = frozenset(("enter_score", "vote", "bid", "choose_card", "pick"))
_ON_ITS_TURN = {"end_turn": 3.0, "draw": 2.0, "play_card": 3.0, "discard": 0.5, "roll_dice": 1.0}
_MOVING_ON = {"call_choice": 0.15, "advance": 0.5}
_TURNS_IN_A_SIMULATION, _ROUNDS_IN_A_SIMULATION = 8, 3

FOR_PEOPLE = frozenset(
    (
        *_MOVING_ON,
        *("change_score", "next_round", "join_team", "adjust", "add_counter", "add_die", "move_marker"),
        *(
            "give_turn",
            "draw_first_player",
            "reverse_order",
            "set_order",
            "start_timer",
            "pause_timer",
            "set_timer",
        ),
        *("deal", "look_at_top", "turn_over", "shuffle", "gather", "start_draft", "sit_out", "sit_in"),
        *("give_card", "show_card", "put_back", "put_away", "take_card", "discard_face_up", "clear_table"),
        *("reveal_role", "show_role"),
    )
)
"""Only the real game's rules say when these are due, so a bot makes them in a simulation alone."""


def _is_under_way(view: View) -> bool:
    table = view.table
    if table.choosing or table.draft or (table.turn and table.turn.count < _TURNS_IN_A_SIMULATION):
        return True
    pad = table.pad
    return bool(pad and pad.is_all_there_is and (pad.has_an_end or len(pad.rows) <= _ROUNDS_IN_A_SIMULATION))


def _is_its_move(view: View) -> bool:
    table, own = view.table, view.own
    if own is None:
        return False
    if table.choosing or table.draft:
        return any(player.is_awaited for player in table.players if player.seat == own.seat)
    return table.turn.seat == own.seat if table.turn else None in own.scores


def weigh(view: View, offer: Offer) -> float:
    table, verb = view.table, offer.verb
    if verb in _ANSWERS:
        return 10
    if _is_under_way(view) and not _is_its_move(view):
        return 0
    if verb == "declare_result":
        return 3
    if verb == "call_choice" and table.chosen:
        return 0.01
    if verb in _ON_ITS_TURN:
        is_free = not (table.choosing or table.draft) and (not table.turn or _is_its_move(view))
        return _ON_ITS_TURN[verb] if is_free else 0
    return _MOVING_ON.get(verb, 0.1)


def fill(offer: Offer, values: Values, luck: Random) -> Values:
    """Numbers of the size that people use."""
    for field in offer.fields:
        if field.type == "number":
            least = max(field.min, -3 if field.name == "by" else 0)
            values[field.name] = luck.randint(least, min(field.max, 3 if field.name == "cards" else 20))
    return values
