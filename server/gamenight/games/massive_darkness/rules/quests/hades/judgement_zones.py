"""Each hero collects one Judgement from each of four Zones, for 5 XP. The last one unlocks the door."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import Choice, Command, Kind, Offer, Play, Reason, Subject, _, one
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, shift
from gamenight.games.massive_darkness.rules.quests.locked_door import with_door_unlocked
from gamenight.games.massive_darkness.rules.quests.progress import Collected
from gamenight.games.massive_darkness.state import Hero, HeroCommand, State, hades_progress

ZONES = (1, 2, 3, 4)
JUDGEMENT_XP = 5

_TWICE = Reason("already_collected", _("One token from each Zone."))


def missing(state: State) -> int:
    party = {hero.id for hero in state.heroes}
    return len(party) * len(ZONES) - sum(token.hero in party for token in hades_progress(state).collected)


def still_to_collect(state: State) -> str:
    """For a party that has just changed."""
    if tokens := missing(state):
        return _(
            "The Locked Door now needs {tokens} more Judgement. Each of the 4 Zones holds one for each "
            "hero who has yet to collect there",
            tokens=tokens,
        )
    return with_door_unlocked(_("Every hero in the party has collected all 4 Judgement"))


def has_collected(state: State, hero: Hero, zone: int) -> bool:
    return Collected(hero.id, zone) in hades_progress(state).collected


class Collect(HeroCommand):
    verb = "collect_judgement"
    kind = Kind.TRACK
    zone: int

    def apply(self, state: State, play: Play) -> None:
        hero, progress = state.hero(self.hero), hades_progress(state)
        progress.collected.append(Collected(hero.id, self.zone))
        shift(state, hero, Counter.JUDGEMENT, 1)
        shift(state, hero, Counter.XP, JUDGEMENT_XP)
        line = _(
            "{hero} collects Judgement in Zone {zone}, for {xp} XP",
            hero=hero.name,
            zone=self.zone,
            xp=JUDGEMENT_XP,
        )
        unlocks = not missing(state) and not progress.door_open
        play.log(with_door_unlocked(line) if unlocks else line)


class PutBack(Command[State]):
    verb = "return_judgement"
    kind = Kind.CORRECT
    token: str

    def apply(self, state: State, play: Play) -> None:
        collected = hades_progress(state).collected
        token = next(token for token in collected if Subject(*token) == self.token)
        collected.remove(token)
        hero = state.hero(token.hero)
        shift(state, hero, Counter.JUDGEMENT, -1)
        shift(state, hero, Counter.XP, -JUDGEMENT_XP)
        play.log(
            _(
                "{hero} puts a Judgement back in Zone {zone}, and returns its {xp} XP",
                hero=hero.name,
                zone=token.zone,
                xp=JUDGEMENT_XP,
            )
        )


def offers(state: State, seat: int) -> Iterator[Offer]:
    for hero in state.heroes_of(seat):
        for zone in ZONES:
            yield _collecting(hero.id, hero.name, zone, has_collected(state, hero, zone))


@lru_cache(maxsize=512)
def _collecting(hero: int, name: str, zone: int, has_it: bool) -> Offer:
    label = _("Judgement from Zone {zone} for {hero}", zone=zone, hero=name)
    given = {"hero": hero, "zone": zone}
    return Offer(Collect, label, (), Subject(hero, zone), given, blocked=_TWICE if has_it else None)


def corrections(state: State) -> Iterator[Offer]:
    taken = [
        Choice(Subject(hero.id, zone), _("{hero}, Zone {zone}", hero=hero.name, zone=zone))
        for hero in state.heroes
        for zone in ZONES
        if has_collected(state, hero, zone)
    ]
    if taken:
        yield Offer(PutBack, _("Put a Judgement back"), [one("token", _("Token"), taken)])


def why_door_is_locked(state: State) -> Reason | None:
    if tokens := missing(state):
        return Reason("door_locked", _("{tokens} Judgement must still be collected.", tokens=tokens))
    return None
