"""The host brings a table in play up to My box as it is now."""

import asyncio
import json
from collections.abc import Iterator

from gamenight.engine import HOST, Entry, HasPack, Offer, Play, _, joined, message_of, ngettext
from gamenight.engine.game import Impossible
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Move

_NAMED = 8


def _strings_in(saved: object) -> Iterator[str]:
    if isinstance(saved, str):
        yield saved
    elif isinstance(saved, dict | list):
        for part in [*saved, *saved.values()] if isinstance(saved, dict) else saved:
            yield from _strings_in(part)


def _some(names: list[str]) -> str:
    first, more = joined(names[:_NAMED]), len(names) - _NAMED
    return (
        ngettext("{names} and {count} more", "{names} and {count} more", more, names=first)
        if more > 0
        else first
    )


def _in_use(referee: Referee, pack: Pack) -> set[str]:
    """A saved game names a card by its key or by its id."""
    words = set(_strings_in(json.loads(referee.snapshot().json)))
    named: set[str] = {key for key, entry in pack.entries() if key in words or entry.id in words}
    return named.union(*map(pack.parts_of, named))


class UpdatePack(TableCommand):
    verb = "update_pack"

    async def apply(self, change: Change) -> None:
        referee = change.copy_of_game()
        before, (after, faults) = referee.pack, await asyncio.to_thread(change.box.open, change.game)
        assert before is not None
        assert after is not None
        if faults:
            raise Illegal("blocked", joined([_("Mend My box first."), faults[0]], " "))
        old, new = dict[str, Entry](before.entries()), dict[str, Entry](after.entries())
        if old == new:
            change.announce(_("The host finds that this table has everything that My box has"))
            return
        # Which cards lie face down must not decide the answer.
        packed = HasPack.of(change.game)
        for kind in packed.face_down(referee.state) if packed else ():
            if gone := [
                card.name for id, card in before.of_kind(kind).items() if id not in after.of_kind(kind)
            ]:
                message = _(
                    "My box has lost some of its {kind}, which may lie face down here. "
                    "Put them back first: {cards}.",
                    kind=before.kinds()[kind],
                    cards=_some(gone),
                )
                raise Illegal("card_in_use", message)
        referee.state.corrections = {}
        if lost := [old[key].name for key in sorted(_in_use(referee, before) & old.keys() - new.keys())]:
            message = _(
                "This table is using {cards}, which My box no longer has. Put that back first.",
                cards=_some(lost),
            )
            raise Illegal("card_in_use", message)
        referee.state.use(after)
        try:
            lines = referee.follow_pack(before, Play(HOST, referee.names, referee.saved.chance))
        except Impossible as error:
            message = _("My box does not fit the game as it stands: {problem}.", problem=message_of(error))
            raise Illegal("blocked", message) from error
        differing = sum(old.get(key) != new.get(key) for key in {*old, *new})
        headline = ngettext(
            "The host updates {count} entry from My box",
            "The host updates {count} entries from My box",
            differing,
        )
        change.announce(headline)
        change.lines += lines
        await asyncio.to_thread(change.pin, after)
        move_id = change.info.next_move_id(EVERYONE)
        change.add(Move(id=move_id, seat=HOST, headline=headline, closes_undo=True), referee)


def offers(referee: Referee) -> Iterator[Offer]:
    if referee.pack:
        yield Offer(UpdatePack, _("Update this table from My box"))
