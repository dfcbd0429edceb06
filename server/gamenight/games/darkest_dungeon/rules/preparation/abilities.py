"""A character takes four of its seven abilities into a dungeon, and cannot change them there."""

from functools import lru_cache

from gamenight.engine import Choice, Kind, Offer, Play, Reason, _, joined, many
from gamenight.games.darkest_dungeon.pack.dungeon_pack import DungeonPack
from gamenight.games.darkest_dungeon.state import HeroCommand, State

ABILITIES = 4

_LOCKED = Reason("not_in_camp", _("Abilities are fixed until this dungeon ends."))


class ChooseAbilities(HeroCommand):
    verb = "choose_abilities"
    kind = Kind.TRACK
    abilities: list[int]

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.abilities, hero.prepared = sorted(self.abilities), True
        names = joined([state.ability(hero, slot).name for slot in hero.abilities], ", ")
        play.log(_("{hero} takes {abilities}", hero=state.name(hero), abilities=names))


@lru_cache(maxsize=256)
def offer(pack: DungeonPack, hero: int, card: str, *, locked: bool) -> Offer:
    choices = [Choice(str(slot), label) for slot, label in pack.ability_labels(card).items()]
    field = many("abilities", _("Abilities"), choices, ABILITIES, ABILITIES)
    label = _("Abilities of {hero}", hero=pack.label(card))
    return Offer(ChooseAbilities, label, [field], str(hero), {"hero": hero}, _LOCKED if locked else None)
