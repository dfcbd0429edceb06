"""Levelling up: XP buys a level, in the Level Up Phase or between a campaign's quests."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, Reason, Subject, _, joined, within
from gamenight.games.massive_darkness.pack.entries import Level
from gamenight.games.massive_darkness.rules.draconic.campaign_skills import add_campaign_cards
from gamenight.games.massive_darkness.state import Hero, HeroCommand, Phase, State

_TOO_EARLY = Reason("not_level_up_phase", _("Heroes level up in the Level Up Phase."))
_CHECKLIST = (
    _("For a new level, put the Treasure on its Level token into the bag."),
    _("Take 1 skill that the level allows. A higher rank needs the lower one, and replaces it."),
)


def top_level(state: State) -> int:
    return 10 if state.options.campaign else 5


def next_level(state: State, hero: Hero) -> Level | None:
    return state.pack.levels[str(hero.level + 1)] if hero.level < top_level(state) else None


def can_afford_a_level(state: State, hero: Hero) -> bool:
    return (level := next_level(state, hero)) is not None and hero.xp >= level.cost


def who_can_level_up(state: State) -> str:
    """Their names, which are empty if nobody can."""
    return joined(hero.name for hero in state.heroes if can_afford_a_level(state, hero))


class LevelUp(HeroCommand):
    verb = "level_up"
    kind = Kind.TRACK
    waits = True

    def apply(self, state: State, play: Play) -> None:
        hero, dungeon_level = state.hero(self.hero), state.dungeon_level
        level = next_level(state, hero)
        assert level is not None
        hero.level += 1
        hero.xp = within(hero.xp - level.cost)
        hero.max_health = within(hero.max_health + level.health)
        hero.max_mana = within(hero.max_mana + level.mana)
        if not hero.ko:
            hero.health = within(hero.health + level.health)
        hero.mana = within(hero.mana + level.mana)
        line = _(
            "{hero} reaches level {level} for {xp} XP: max Health {health}, max Mana {mana}",
            hero=hero.name,
            level=hero.level,
            xp=level.cost,
            health=hero.max_health,
            mana=hero.max_mana,
        )
        play.log(level.caveated(line))
        state.remind_also(hero, *_CHECKLIST)
        if state.dungeon_level > dungeon_level:
            play.log(_("The Dungeon Level is now {level}", level=state.dungeon_level))
        add_campaign_cards(state, play)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if can_afford_a_level(state, hero):
        in_time = state.quest.phase is Phase.LEVEL_UP or state.between_quests
        yield Offer(
            LevelUp,
            _("Level up {hero}", hero=hero.name),
            about=Subject(hero.id, hero.level),
            given={"hero": hero.id},
            blocked=None if in_time else _TOO_EARLY,
            forceable=True,
        )
