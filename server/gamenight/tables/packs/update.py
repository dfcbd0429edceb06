"""The host brings a table in play up to My box as it is now."""

import asyncio
import json
from collections.abc import Iterator

from gamenight.engine import HOST, Offer, Play, counted
from gamenight.engine.game import Impossible
from gamenight.engine.packs import Pack
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Illegal
from gamenight.tables.change import Change, TableCommand
from gamenight.tables.history.logbook import EVERYONE
from gamenight.tables.history.timeline import Move


def _words(saved: object) -> Iterator[str]:
    if isinstance(saved, str):
        yield saved
    elif isinstance(saved, dict | list):
        for part in [*saved, *saved.values()] if isinstance(saved, dict) else saved:
            yield from _words(part)


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) + f" and {len(names) - 8} more" * (len(names) > 8)


def _in_use(referee: Referee, pack: Pack) -> set[str]:
    """A saved game names a card by its key or by its id."""
    words = set(_words(json.loads(referee.snapshot().json)))
    named = {key for key, entry in pack.entries() if key in words or entry.id in words}
    return named.union(*map(pack.parts_of, named))


class UpdatePack(TableCommand):
    verb = "update_pack"

    async def apply(self, change: Change) -> None:
        referee = change.copy_of_game()
        before, (after, faults) = referee.pack, await asyncio.to_thread(change.box.open, change.game)
        assert before is not None
        assert after is not None
        if faults:
            raise Illegal("blocked", f"Mend My box first. {faults[0]}")
        old, new = dict(before.entries()), dict(after.entries())
        if old == new:
            change.announce("The host finds that this table has everything that My box has")
            return
        # Which cards lie face down must not decide the answer.
        for kind in change.game.face_down(referee.state):
            if gone := [
                card.name for id, card in before.of_kind(kind).items() if id not in after.of_kind(kind)
            ]:
                problem = f"My box has lost some of its {before.kinds()[kind]}, which may lie face down here"
                raise Illegal("card_in_use", f"{problem}. Put them back first: {_some(gone)}.")
        referee.state.corrections = {}
        if lost := [old[key].name for key in sorted(_in_use(referee, before) & old.keys() - new.keys())]:
            raise Illegal(
                "card_in_use",
                f"This table is using {_some(lost)}, which My box no longer has. Put that back first.",
            )
        referee.state.use(after)
        try:
            lines = referee.follow_pack(before, Play(HOST, referee.names, referee.saved.chance))
        except Impossible as error:
            raise Illegal("blocked", f"My box does not fit the game as it stands: {error}.") from error
        differing = sum(old.get(key) != new.get(key) for key in {*old, *new})
        headline = f"The host updates {counted(differing, 'entry', 'entries')} from My box"
        change.announce(headline)
        change.lines += lines
        await asyncio.to_thread(change.pin, after)
        mark = change.info.next_mark(EVERYONE)
        change.add(Move(mark=mark, seat=HOST, headline=headline, closes_undo=True), referee)


def offers(referee: Referee) -> Iterator[Offer]:
    if referee.pack:
        yield Offer(UpdatePack, "Update this table from My box")
