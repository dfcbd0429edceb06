"""The Death Ride: a hero whom it wounds rides with Charon, and takes a Wound for each Zone that he rows."""

from collections.abc import Iterator
from enum import StrEnum

from gamenight.engine import HOST, Kind, Offer, Play, _, number, pgettext
from gamenight.games.massive_darkness.rules.heroes.counters import Counter, change
from gamenight.games.massive_darkness.state import Hero, HeroCommand, State, dark_ride_progress


def riders(state: State) -> list[Hero]:
    return [hero for hero in state.heroes if hero.id in dark_ride_progress(state).riders]


def wound_riders(state: State, play: Play, zones: int) -> None:
    for hero in riders(state):
        change(state, play, hero, Counter.HEALTH, -zones, _("the Death Ride"))
        if hero.ko:
            play.log(
                _(
                    "Put {hero} in a Zone beside the river, where the Ride took its last Health",
                    hero=hero.name,
                )
            )


def take_along(state: State, play: Play, hero: Hero) -> str | None:
    """Returns what to do on the board, if anything."""
    if hero.ko or hero in riders(state):
        return None
    dark_ride_progress(state).riders.append(hero.id)
    line = _("{hero} is laid down in Charon's Zone, and must spend a first action to escape", hero=hero.name)
    play.log(line)
    return line


class DeathRide(HeroCommand):
    verb = "death_ride"
    kind = Kind.TRACK
    wounds: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        change(state, play, hero, Counter.HEALTH, -self.wounds, _("a Death Ride attack"))
        if self.wounds:
            take_along(state, play, hero)


class WayOff(StrEnum):
    ESCAPED = "escaped"
    RELEASED = "released"
    FREED = "freed"
    """Either of those, as the host enters it."""

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    WayOff.ESCAPED: _("Escape"),
    WayOff.RELEASED: pgettext("a rider", "Release"),
    WayOff.FREED: pgettext("a rider", "Free"),
}


class LeaveRide(HeroCommand):
    verb = "leave_ride"
    kind = Kind.TRACK
    how: WayOff

    def apply(self, state: State, play: Play) -> None:
        dark_ride_progress(state).riders.remove(self.hero)
        name = state.hero(self.hero).name
        if self.how is WayOff.ESCAPED:
            play.log(_("{hero} escapes to a Zone beside Charon", hero=name))
        elif self.how is WayOff.RELEASED:
            play.log(_("{hero} is released, for 1 action, into the rescuer's Zone", hero=name))
        else:
            play.log(_("{hero} leaves the Death Ride, by escape or by rescue", hero=name))


_WOUNDS = number("wounds", _("Wounds that the attack dealt"), 0, 20, 1)


def offers(state: State, seat: int) -> Iterator[Offer]:
    for hero in state.heroes:
        if hero.id in dark_ride_progress(state).riders:
            yield _leaving(hero, seat)
        elif not hero.ko:
            label = _("Death Ride attack on {hero}", hero=hero.name)
            yield Offer(DeathRide, label, [_WOUNDS], str(hero.id), {"hero": hero.id})


def _leaving(hero: Hero, seat: int) -> Offer:
    if seat == HOST:
        how, label = WayOff.FREED, _("Free {hero}", hero=hero.name)
    elif seat == hero.seat:
        how, label = WayOff.ESCAPED, _("Escape")
    else:
        how, label = WayOff.RELEASED, _("Release {hero}", hero=hero.name)
    return Offer(LeaveRide, label, (), str(hero.id), {"hero": hero.id, "how": how}, data=how)
