"""A hero's numbers and whereabouts, changed by hand."""

from functools import lru_cache

from gamenight.engine import BY, Kind, Offer, Play, Subject, _, change_by, moved, within
from gamenight.games.descent.pack.contents import DescentPack
from gamenight.games.descent.rules.combat import wound_tokens, wounds
from gamenight.games.descent.rules.components.effect_cards import effects_of
from gamenight.games.descent.rules.components.figures import MOST_COINS, Hero, Token
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.state import HeroCommand, Phase, State

_TO_THE_DUNGEON, _TO_TOWN = "th", "to"
_BY_COINS = change_by(9999, 25)
_COUNTERS: dict[str, str] = {"wounds": _("Wounds"), "fatigue": _("Fatigue"), "coins": _("Coins")}
_COUNTERS |= {token: token.label for token in Token}


def _healers(state: State) -> list[int]:
    """The seats with a card that is offered only while another hero needs it."""
    return [hero.seat for hero in state.heroes if effects_of(state.pack, hero).help_neighbours]


class Adjust(HeroCommand):
    verb = "adjust"
    kind = Kind.TRACK
    counter: str
    by: int

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        if self.counter == "coins" or (self.counter == "fatigue" and hero.fatigue + self.by >= 0):
            play.concerns_only(hero.seat, *_healers(state))
        elif self.counter == "wounds" and hero.wounds + self.by > 0 and not hero.order:
            # The odds of a monster's attack depend on them.
            play.concerns_only(hero.seat, state.overlord.seat, *_healers(state))
        if self.counter == "wounds" and self.by < 0:
            wounds.hurt(state, play, hero, -self.by)
        elif self.counter == "wounds":
            wound_tokens.heal(state, play, hero, self.by)
        elif self.counter == "fatigue":
            wounds.change_fatigue(state, play, hero, self.by)
        elif self.counter == "coins":
            old, hero.coins = hero.coins, within(hero.coins + self.by, MOST_COINS)
            play.log(state.line_about(hero, moved(_("coins"), old, hero.coins)))
        else:
            play.log(state.line_about(hero, hero.adjust(Token(self.counter), self.by)))


@lru_cache(maxsize=256, typed=True)
def adjustments(hero: str, name: str | None) -> list[Offer]:
    """With a name, for a screen that has several heroes, each label says whose counter it is."""
    return [
        Offer(
            Adjust,
            _("{counter} of {hero}", counter=label, hero=name) if name else label,
            _BY_COINS if counter == "coins" else BY,
            Subject(hero, counter),
            {"hero": hero, "counter": counter},
        )
        for counter, label in _COUNTERS.items()
    ]


class Relocate(HeroCommand):
    verb = "relocate"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.in_town = not hero.in_town
        hero.at, hero.shopping, hero.in_pit = None, False, False
        if state.dungeon and not hero.in_town:
            revealing.enter(state, hero)
        if hero.in_town:
            play.log(_("The host puts {hero} in town", hero=state.name(hero)))
        else:
            play.log(_("The host puts {hero} in the dungeon", hero=state.name(hero)))


def about_relocating(hero: str, is_in_town: bool) -> Subject:
    """The two ways differ in their keys, so that a second tap cannot send the hero back."""
    return Subject(hero, _TO_THE_DUNGEON if is_in_town else _TO_TOWN)


def relocation(state: State, hero: Hero) -> Offer:
    if hero.in_town:
        label = _("Put {hero} in the dungeon", hero=state.name(hero))
    else:
        label = _("Put {hero} in town", hero=state.name(hero))
    return Offer(Relocate, label, (), about_relocating(hero.id, hero.in_town), {"hero": hero.id})


def follow_pack(state: State, before: DescentPack) -> None:
    """When the host corrects a maximum, a figure keeps the wounds and fatigue that it has lost."""
    old = state.model_copy(update={"pack": before})
    for hero in state.heroes:
        hero.wounds = within(hero.wounds + state.full_wounds(hero) - old.full_wounds(hero), least=1)
        hero.fatigue = within(hero.fatigue + state.full_fatigue(hero) - old.full_fatigue(hero))
    for monster in [monster for monster in state.monsters if monster.wounds]:
        more = state.full_wounds(monster) - old.full_wounds(monster)
        monster.wounds = within(monster.wounds + more, least=1)
    if state.phase is Phase.SETUP and state.conquest == state.quest.conquest == before.number("conquest"):
        state.conquest = state.quest.conquest = within(state.pack.number("conquest"), 99, least=1)
