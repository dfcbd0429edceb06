"""What the engine does to a game's own offers: it adds answers and corrections, and holds some up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from gamenight.engine import correcting
from gamenight.engine.messages import Reason, _
from gamenight.engine.offers import InDialog, Offer
from gamenight.engine.packs import Pack
from gamenight.engine.play import Names
from gamenight.engine.steps import Prompt


def answers(prompts: Iterable[Prompt], seat: int) -> list[Offer]:
    return [offer for prompt in prompts if seat in prompt.seats for offer in prompt.offers]


def held_up(
    groups: Iterable[Offer | InDialog], interruption: Prompt | None, names: Names
) -> Iterable[Offer | InDialog]:
    """While a step that `interrupts` has its prompt open, each command that `waits` is blocked."""
    if interruption is None:
        return groups
    reason = Reason("interrupted", _what_comes_first(interruption, names))

    def held(offer: Offer) -> Offer:
        return replace(offer, blocked=reason, forceable=False) if offer.action.waits else offer

    def held_later(group: InDialog) -> InDialog:
        return InDialog(lambda: map(held, group.build()))

    return [held(group) if isinstance(group, Offer) else held_later(group) for group in groups]


def _what_comes_first(prompt: Prompt, names: Names) -> str:
    if len(prompt.seats) == 1:
        return _("First {player} must {task}.", player=names[prompt.seats[0]], task=prompt.task)
    return _("First somebody must {task}.", task=prompt.task)


def ready_corrections(pack: Pack, in_sight: frozenset[str]) -> InDialog:
    """It must not hold the referee, or only the garbage collector could free the two."""
    return InDialog(partial(correcting.ready_offers, pack, in_sight))


def further_corrections(pack: Pack, in_sight: frozenset[str], keys: Iterable[str] | None) -> Iterator[Offer]:
    """Those that `keys` name, or without any, all that are not kept ready."""
    if keys is None:
        return correcting.remaining_offers(pack, in_sight)
    named = (key.partition(":") for key in keys)
    entries = [entry for verb, _colon, entry in named if verb == correcting.CorrectEntry.verb]
    return correcting.offers_for(pack, in_sight, entries)
