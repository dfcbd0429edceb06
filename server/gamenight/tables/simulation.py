"""Bot games played in process, to find crashes, dead ends, endless games and broken invariants."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from gamenight import limits
from gamenight.engine import HOST, Control, Kind, Kit, Player, bots
from gamenight.engine.chance import new_seed
from gamenight.engine.game import AnyGame, Impossible, Options, require
from gamenight.engine.log import Line
from gamenight.engine.referee import Referee
from gamenight.engine.refusals import Refusal
from gamenight.engine.snapshots import Snapshot
from gamenight.tables import drawn_quests, kits
from gamenight.tables.history.logbook import Logbook
from gamenight.tables.info import Seat, TableInfo
from gamenight.tables.transfer import exporting

Inspection = Callable[[Referee, Sequence[Line]], None]
"""Is shown the game after its setup and after each command, with the lines that those logged."""


class Failure(NamedTuple):
    seed: int
    reason: str
    export: bytes
    """The table just before it failed, as a file to import."""


@dataclass
class Tally:
    games: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    failures: list[Failure] = field(default_factory=list)


def simulate(
    game: AnyGame,
    options: Mapping[str, object],
    games: int,
    seed: int,
    inspect: Inspection | None = None,
    quest: str | None = None,
) -> Tally:
    """Game n uses seed + n, so `--games 1 --seed` repeats any one of them.

    `quest` is the text of the drawn quest that the options name.
    """
    checked = game.read_options(options)
    kit = kits.chosen(game, checked, quest)
    pack = kit or game.built_in_pack()
    tally = Tally(games)
    for game_seed in range(seed, seed + games):
        run = _Run(game, checked, game_seed, quest, kit)
        try:
            tally.outcomes[run.play(inspect)] += 1
        except Exception as error:
            if quest and run.snapshot is None and isinstance(error, Refusal):
                raise  # The fault is the quest's, and no seed would mend it.
            reason = str(error) if isinstance(error, Impossible) else f"a crash: {error!r}"
            file = exporting.export(run.info, run.snapshot, Logbook().numbered(run.lines), pack)
            tally.failures.append(Failure(game_seed, reason, file))
    return tally


def kept_nothing_stale(referee: Referee) -> bool:
    """What it has kept from before the last command is what it would work out now."""

    def shown(source: Referee) -> list[object]:
        offers = [(seat, o, o.given) for seat in source.names if seat != HOST for o in source.offers(seat)]
        return [offers, source.prompts, [source.view(seat) for seat in (None, *source.names)]]

    return shown(referee) == shown(Referee(referee.game, referee.saved, referee.names))


class _Run:
    def __init__(
        self, game: AnyGame, options: Options, seed: int, quest: str | None = None, kit: Kit | None = None
    ) -> None:
        self.kit = kit
        self.game = game
        self.options = options
        self.quest = quest
        self.luck = Random(seed)
        count = self.luck.randint(game.min_seats, min(game.max_seats, limits.SEATS))
        self.info = TableInfo(
            game=game.id,
            name="Failed simulation",
            options=options.model_dump(mode="json"),
            seed=new_seed(seed),
            fixed_shuffle=True,
            is_demo=True,
            # On the laptop, so that an imported failure waits to be looked at.
            seats=[Seat(number=n, name=f"Bot {n}", control=Control.LAPTOP) for n in range(1, count + 1)],
        )
        self.snapshot: Snapshot | None = None
        self.lines: list[Line] = []

    def play(self, inspect: Inspection | None) -> str:
        game, names = self.game, self.info.names
        players = [Player(seat.number) for seat in self.info.seats]
        with drawn_quests.spoiling_nothing(drawn_quests.chosen(game, self.info.options)):
            referee, lines = Referee.start(
                game, self.options, players, names, self.info.seed, self.kit, quest=self.quest
            )
        self.lines += lines
        for _command in range(game.command_cap):
            self.snapshot = referee.snapshot()
            if inspect:
                inspect(referee, lines)
            if referee.outcome is not None:
                return referee.outcome
            require(referee.can_go_on(), "a dead end: nobody has a flow offer")
            intent = self._next_move(referee)
            before, referee = referee, Referee.load(game, self.snapshot, names, self.kit)
            played = referee.perform(*intent, original=before)
            if played.concerned:
                require(kept_nothing_stale(referee), f"{intent.key} concerns more than it says")
            lines = played.lines
            if all(line.to is not None for line in lines):
                told = {intent.seat, *(seat for line in lines for seat in line.to or ())}
                unchanged = all(before.view(seat) == referee.view(seat) for seat in names if seat not in told)
                require(unchanged, f"{intent.key} wrote no public line, yet others saw a change")
            self.lines += lines
        raise Impossible(f"no end after {game.command_cap} commands")

    def _next_move(self, referee: Referee) -> bots.Intent:
        """A seat that can move play on acts; now and then, any seat does."""
        seats = self.luck.sample(list(referee.names), len(referee.names))
        anyone = self.luck.random() < 0.1
        for seat in seats:
            offers = referee.offers(seat)
            awaited = any(offer.kind is Kind.FLOW and not offer.blocked for offer in offers)
            if (awaited or (anyone and seat != HOST)) and (
                intent := bots.choose(referee, seat, self.luck, offers)
            ):
                return intent
        raise Impossible("a dead end: no bot takes any offer")
