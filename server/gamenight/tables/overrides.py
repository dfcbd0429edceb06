"""The table outranks the app: the host skips a prompt, or forces a move that only a rule blocks."""

from collections.abc import Iterator
from random import Random

from gamenight.engine import HOST, Kind, Offer, Prompt, bots
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables.change import Change, TableCommand


def bot_luck(referee: Referee, prompt: Prompt, attempt: int = 0) -> Random:
    """Outside the state, so bots never move the game's dice; the same at two tables with the same seed."""
    return Random(f"{referee.saved.chance.seed}/bot/{prompt.ticket}/{attempt}")


class Skip(TableCommand):
    verb = "skip"
    kind = Kind.CORRECT
    ticket: str

    async def apply(self, change: Change) -> None:
        referee = change.copy_of_game()
        prompt = next(prompt for prompt in referee.prompts if prompt.ticket == self.ticket)
        intent = bots.choose(referee, prompt.seats[0], bot_luck(referee, prompt), prompt.offers)
        if intent is None:
            raise Illegal("cannot_skip", "The app cannot answer this one by itself.")
        change.announce(f"The host lets the app {prompt.task} for {referee.names[intent.seat]}")
        change.play(*intent)


class Force(TableCommand, extra="allow"):
    verb = "force"
    kind = Kind.CORRECT
    forced_seat: int
    forced_key: str

    async def apply(self, change: Change) -> None:
        name = change.info.names[self.forced_seat]
        change.announce(
            f"The host forces a move for {name}" if self.forced_seat else "The host forces a move"
        )
        change.play(self.forced_seat, self.forced_key, self.model_extra or {}, force=True)


def offers(referee: Referee) -> Iterator[Offer]:
    for prompt in referee.awaited:
        if HOST not in prompt.seats:
            label = f"Let the app {prompt.task} for {referee.names[prompt.seats[0]]}"
            yield Offer(Skip, label, about=prompt.ticket, given={"ticket": prompt.ticket})
    listed: list[Offer] = []
    for seat in referee.names:
        for offer in referee.offers(seat):
            # A move that several seats share is listed once.
            if (
                offer.blocked
                and offer.forceable
                and not any(o == offer and o.given == offer.given for o in listed)
            ):
                listed.append(offer)
                label = (
                    f"Force “{offer.label}” for {referee.names[seat]}" if seat else f"Force “{offer.label}”"
                )
                given = {"forced_seat": seat, "forced_key": offer.key}
                yield Offer(Force, label, offer.fields, about=f"{seat}:{offer.key}", given=given)
