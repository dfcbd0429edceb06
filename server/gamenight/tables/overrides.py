"""The table outranks the app: the host skips a prompt, or forces a move that only a rule blocks."""

from collections.abc import Iterator
from random import Random

from gamenight.engine import HOST, Kind, Offer, Prompt, _, bots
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
            raise Illegal("cannot_skip", _("The app cannot answer this one by itself."))
        change.announce(
            _(
                "The host lets the app {task} for {player}",
                task=prompt.task,
                player=referee.names[intent.seat],
            )
        )
        change.play(*intent)


class Force(TableCommand, extra="allow"):
    verb = "force"
    kind = Kind.CORRECT
    forced_seat: int
    forced_key: str

    async def apply(self, change: Change) -> None:
        if self.forced_seat == HOST:
            change.announce(_("The host forces a move"))
        else:
            change.announce(
                _("The host forces a move for {player}", player=change.info.names[self.forced_seat])
            )
        change.play(self.forced_seat, self.forced_key, self.model_extra or {}, force=True)


def offers(referee: Referee) -> Iterator[Offer]:
    for prompt in referee.awaited:
        if HOST not in prompt.seats:
            label = _(
                "Let the app {task} for {player}", task=prompt.task, player=referee.names[prompt.seats[0]]
            )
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
                yield _forcing(offer, seat, referee.names[seat])


def _forcing(offer: Offer, seat: int, player: str) -> Offer:
    if seat == HOST:
        label = _("Force “{move}”", move=offer.label)
    else:
        label = _("Force “{move}” for {player}", move=offer.label, player=player)
    given = {"forced_seat": seat, "forced_key": offer.key}
    return Offer(Force, label, offer.fields, about=f"{seat}:{offer.key}", given=given)
