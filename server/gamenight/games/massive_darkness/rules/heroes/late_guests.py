"""A late guest's new hero. The rules have none, so ours starts at the party's lowest level, with no XP."""

from gamenight.engine import GuestPlace, Play, _, within
from gamenight.games.massive_darkness.about import MOST_HEROES
from gamenight.games.massive_darkness.rules.heroes.party import recruit
from gamenight.games.massive_darkness.rules.heroes.party_size import changing_the_party, tell_everyone
from gamenight.games.massive_darkness.state import Hero, State

NEW_HERO = GuestPlace("hero", _("as a new hero"))


def places(state: State) -> list[GuestPlace]:
    """A hero who sits out keeps a place."""
    has_room = max(len(state.all_heroes), len(state.seats)) < MOST_HEROES
    return [NEW_HERO] if has_room else []


def admit(state: State, seat: int, play: Play) -> None:
    level = min(hero.level for hero in state.heroes)
    with changing_the_party(state, play):
        state.seats.append(seat)
        hero = recruit(state, seat, play.names)
        _raise_to(state, hero, level)
        line = _(
            "{hero} starts at level {level}, the party's lowest, with {health} Health, {mana} Mana and no XP",
            hero=hero.name,
            level=level,
            health=hero.health,
            mana=hero.mana,
        )
        play.log(state.pack.numbers["hero-health"].caveated(line))
        if state.quest.lair and not state.quest.result:
            play.log(_("{hero} waits in the Dungeon until the Nightmare is over", hero=hero.name))
    tell_everyone(state, _("{hero} joins, in the Zone of any hero.", hero=hero.name))
    state.remind(
        hero,
        _(
            "{hero}: take starting items and a skill for each level. Tap your name to enter your class "
            "and numbers.",
            hero=hero.name,
        ),
    )


def _raise_to(state: State, hero: Hero, level: int) -> None:
    gains = [state.pack.levels[str(each)] for each in range(2, level + 1)]
    hero.level = level
    hero.health = hero.max_health = within(hero.max_health + sum(gain.health for gain in gains))
    hero.mana = hero.max_mana = within(hero.max_mana + sum(gain.mana for gain in gains))
