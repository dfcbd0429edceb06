"""Finds the words that no catalogue could translate, and the codes that a presenter would miss."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gamenight.engine import Offer, Prompt, Reason, Text
from gamenight.engine.log import Line


class Unmarked(NamedTuple):
    fault: str
    words: str

    def __str__(self) -> str:
        return f"{self.fault}: “{self.words}”"


def in_lines(lines: Iterable[Line]) -> Iterator[Unmarked]:
    for line in lines:
        yield from _unless_text("a log line", line.text)


def in_prompts(prompts: Iterable[Prompt]) -> Iterator[Unmarked]:
    for prompt in prompts:
        yield from _unless_text("a task", prompt.task)
        if not prompt.topic:
            yield Unmarked("a prompt has no topic", prompt.task)


def in_offers(offers: Iterable[Offer]) -> Iterator[Unmarked]:
    """A choice's label is left out, since it may be a name that somebody typed."""
    for offer in offers:
        yield from _unless_text(f"the label of {offer.verb}", offer.label)
        yield from _unless_text(f"the question of {offer.verb}", offer.confirm or "")
        for field in offer.fields:
            yield from _unless_text(f"the label of a field of {offer.verb}", field.label)
        if isinstance(offer.blocked, Reason):
            yield from _unless_text(f"what blocks {offer.verb}", offer.blocked.sentence)
        elif offer.blocked is not None:
            yield Unmarked(f"what blocks {offer.verb} is no Reason", offer.blocked)


def _unless_text(what: str, words: str) -> Iterator[Unmarked]:
    if not isinstance(words, Text) and any(map(str.isalpha, words)):
        yield Unmarked(f"{what} is no Text", words)
