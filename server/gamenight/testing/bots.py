"""Whole games played by bots, as `gamenight simulate` plays them, with a check of their words."""

from collections import Counter
from collections.abc import Sequence

from gamenight.engine import InDialog, Kind, require
from gamenight.engine.game import AnyGame
from gamenight.engine.log import Line
from gamenight.engine.referee import Referee
from gamenight.tables.simulation import simulate
from gamenight.testing import wording


def play_out(game: AnyGame, games: int = 10, seed: int = 1, **options: object) -> Counter[str]:
    """Counts each outcome. It fails on whatever `simulate` does, and on what `wording` finds."""
    unmarked: dict[str, wording.Unmarked] = {}

    def inspect(referee: Referee, lines: Sequence[Line]) -> None:
        found = [*wording.in_lines(lines), *wording.in_prompts(referee.prompts)]
        for seat in referee.names:
            found += wording.in_offers(referee.offers(seat))
            _require_no_flow_in_dialogs(referee, seat)
        for each in found:
            unmarked.setdefault(each.fault, each)

    tally = simulate(game, options, games, seed, inspect)
    faults = [f"seed {failure.seed}: {failure.reason}" for failure in tally.failures]
    faults += map(str, unmarked.values())
    if faults:
        raise AssertionError("\n".join(faults))
    return tally.outcomes


def _require_no_flow_in_dialogs(referee: Referee, seat: int) -> None:
    if any(isinstance(group, InDialog) for group in referee.offer_groups(seat)):
        outside = {offer.key for offer in referee.offers_outside_dialogs(seat)}
        for offer in referee.offers(seat):
            is_hidden = offer.kind is Kind.FLOW and offer.key not in outside
            require(not is_hidden, f"the flow offer {offer.verb} is in a dialog, where nobody looks for it")
