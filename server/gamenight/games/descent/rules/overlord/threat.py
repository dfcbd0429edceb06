"""Threat pays for the Overlord's cards. A table can keep its amount secret."""

from collections.abc import Iterator

from gamenight.engine import BY, HOST, Command, Kind, Offer, Play, _, moved, within
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.pack.hero_sheets import HeroAbility
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect
from gamenight.games.descent.state import State


def change(state: State, play: Play, by: int, why: str = "") -> None:
    """By a move that everyone sees."""
    state.overlord.threat_changes += 1
    _move(state, play, by, why)


def _move(state: State, play: Play, by: int, why: str = "") -> None:
    overlord = state.overlord
    old, overlord.threat = overlord.threat, within(overlord.threat + by)
    line = moved(_("Threat"), old, overlord.threat)
    readers = [overlord.seat] if state.options.secret_threat else None
    play.log(_("{change} ({cause})", change=line, cause=why) if why else line, to=readers)


def threat_a_turn(state: State) -> int:
    drained = sum(state.gain(hero, Gain.DRAIN, When.OVERLORD_TURN) for hero in state.party)
    return max(0, len(state.party) - drained)


def cost(state: State, card: Card) -> int:
    tax = sum(state.sheet(hero).has(HeroAbility.CARD_TAX) for hero in state.party)
    discount = len(state.powers(Effect.BETTER_TRAPS)) if card.type is CardType.TRAP else 0
    return max(0, card.cost + tax - discount)


def price_in_public(state: State, card: Card) -> tuple[int, int] | bool:
    """What everyone knows of whether the Overlord can pay for it, for a command to rest on."""
    if state.options.secret_threat:
        return cost(state, card), state.overlord.threat_changes
    return cost(state, card) <= state.overlord.threat


class AdjustThreat(Command[State]):
    verb = "adjust"
    kind = Kind.TRACK
    by: int

    def apply(self, state: State, play: Play) -> None:
        _move(state, play, self.by)


def offers(state: State, seat: int) -> Iterator[Offer]:
    if seat == state.overlord.seat or (seat == HOST and not state.options.secret_threat):
        yield Offer(AdjustThreat, _("Threat"), BY, "threat")
