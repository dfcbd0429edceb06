"""What must always hold, whatever has been done or imported."""

from collections import Counter
from collections.abc import Sequence

from gamenight.engine import _, require
from gamenight.games.any_game.pack.entries import MOST_SECONDS, Asks, Owner
from gamenight.games.any_game.rules import choices
from gamenight.games.any_game.state import State


def check(state: State, seats: Sequence[int]) -> None:
    require(sorted(state.players) == sorted(seats) == sorted(state.order), _("its players are not its seats"))
    require(state.active, _("everybody sits out"))
    require(not state.corrections, _("a kit has no corrections"))
    _check_cards(state)
    _check_numbers(state)
    _check_prompts(state)


def _check_cards(state: State) -> None:
    kit, found = state.pack, Counter[str]()
    require(state.decks.keys() == kit.decks.keys(), _("its decks are not the kit's"))
    for deck, piles in state.decks.items():
        cards = [*piles.draw, *piles.discards, *piles.row]
        require({*map(kit.deck_of.get, cards)} <= {deck}, _("a card lies in another deck's pile"))
        found.update(cards)
    for player in state.players.values():
        found.update(player.hand + player.played)
    if draft := state.drafting:
        found.update(
            [*draft.pool, *draft.picks.values(), *(c for pack in draft.packs.values() for c in pack)]
        )
    if (choosing := state.choosing) and kit.choices[choosing.choice].asks is Asks.CARD:
        found.update(choosing.answers.values())
    require(dict(found) == kit.copies, _("a card is missing, or is there twice"))


def _check_numbers(state: State) -> None:
    kit, counters = state.pack, state.all_counters
    for added in (counters, state.all_dice):
        require(len({each.id for each in added}) == len(added), _("two counters or dice have one id"))
    for counter in counters:
        holders = (
            [state.counters] if counter.owner is Owner.TABLE else [p.counters for p in state.players.values()]
        )
        within = all(counter.least <= values[counter.id] <= counter.most for values in holders)
        require(within, _("a counter is out of its bounds"))
    require(0 <= state.space < max(1, len(kit.spaces)), _("the marker is off the track"))
    require(1 <= state.round <= state.last_round, _("a round that the score pad does not have"))
    rows, teams = state.rows, kit.pad.teams if kit.pad else 0
    for player in state.players.values():
        require(all(row in rows for row in player.scores), _("a round that the score pad does not have"))
        require(bool(teams) <= player.team <= teams, _("a team that the score pad does not have"))
        require(player.role is None or player.role in kit.roles, _("a role that the kit does not have"))
    require(not state.timer or 0 < state.timer.seconds <= MOST_SECONDS, _("a timer of an impossible length"))


def _check_prompts(state: State) -> None:
    require(bool(state.turn) == state.pack.has_turn_order, _("its turns are not the kit's"))
    require(not state.turn or state.turn.seat in state.players, _("it waits for an unknown seat"))
    if choosing := state.choosing:
        require(
            {*choosing.seats, *choosing.answers} <= state.players.keys(), _("it waits for an unknown seat")
        )
        valid = all(choices.can_be(state, choosing.choice, answer) for answer in choosing.answers.values())
        require(valid, _("an answer that was not on offer"))
    if draft := state.drafting:
        require(state.pack.draft_rules, _("a draft that the kit does not have"))
        require({*draft.seats, *draft.pickers} <= state.players.keys(), _("it waits for an unknown seat"))
        sizes = {len(pack) + (seat in draft.picks) for seat, pack in draft.packs.items()}
        is_passed = (
            set(draft.seats) >= draft.packs.keys() >= draft.picks.keys()
            and len(sizes) == 1
            and 0 not in sizes
        )
        is_pooled = not (draft.packs or draft.picks) and 0 < len(draft.pickers) <= len(draft.pool)
        require(is_passed or is_pooled, _("a draft that cannot go on"))
