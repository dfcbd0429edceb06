"""Every enemy carries a Soul, which its death saves, for 4 XP each. Six saved Souls allow the Bell.

In the fight the Souls are Charon's, and a hero beside him can strip one.
"""

from collections.abc import Iterator
from enum import StrEnum

from gamenight.engine import BY, Command, Kind, Offer, Play, Reason, _, moved, within
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.state import State, dark_ride_progress

SOULS_FOR_THE_BELL = 6
SOUL_XP = 4
CHARONS_SOULS = 2


class SoulPool(StrEnum):
    """Where Soul tokens lie. Each is a field of `DarkRideProgress`."""

    SAVED = "saved"
    CARRIED = "carried"
    SHIELDS = "shields"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    SoulPool.SAVED: _("Saved Souls"),
    SoulPool.CARRIED: _("Charon's Souls"),
    SoulPool.SHIELDS: _("Soul Shields"),
}


def save_soul(state: State, play: Play) -> None:
    progress = dark_ride_progress(state)
    progress.saved += 1
    for hero in state.heroes:
        shift(state, hero, Counter.XP, SOUL_XP)
    play.log(
        _("A Soul is saved, which makes {saved}: {xp} XP to every hero", saved=progress.saved, xp=SOUL_XP)
    )


def why_not_ring_the_bell(state: State) -> Reason | None:
    if dark_ride_progress(state).saved >= SOULS_FOR_THE_BELL:
        return None
    return Reason("too_few_souls", _("The Bell needs {souls} saved Souls.", souls=SOULS_FOR_THE_BELL))


class StripSoul(Command[State]):
    verb = "strip_soul"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        progress = dark_ride_progress(state)
        progress.carried -= 1
        play.log(_("A Soul is stripped from Charon, who keeps {souls}", souls=progress.carried))


class AdjustSouls(Command[State]):
    verb = "adjust_souls"
    kind = Kind.TRACK
    pool: SoulPool
    by: int

    def apply(self, state: State, play: Play) -> None:
        progress = dark_ride_progress(state)
        old = getattr(progress, self.pool)
        new = within(old + self.by)
        setattr(progress, self.pool, new)
        play.log(moved(self.pool.label, old, new))


ADJUST_SOULS = {
    pool: Offer(AdjustSouls, pool.label, BY, pool.value, {"pool": pool}, data=pool) for pool in SoulPool
}


def fight_offers(state: State) -> Iterator[Offer]:
    why_not = None if dark_ride_progress(state).carried else Reason("no_soul", _("Charon carries no Soul."))
    yield Offer(StripSoul, _("Strip a Soul"), blocked=why_not)
    yield ADJUST_SOULS[SoulPool.CARRIED]
    if not state.options.souls_shield:
        yield ADJUST_SOULS[SoulPool.SHIELDS]
