"""A Mob is a Leader and a minion for each hero. A Roaming Monster has its Health once for each hero."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gamenight.engine import (
    Choice,
    Command,
    Entry,
    EntryKey,
    Field,
    Kind,
    Offer,
    Play,
    _,
    joined,
    likeness,
    number,
    one,
    text,
)
from gamenight.games.massive_darkness.pack.darkbringer import MOBS, EnemyCard, Species
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.combat.calling_off import call_off_around
from gamenight.games.massive_darkness.rules.draconic import cultists
from gamenight.games.massive_darkness.rules.enemies import decks, photos
from gamenight.games.massive_darkness.rules.enemies.board import (
    add_enemy,
    after_spawning,
    figures_in,
    why_board_is_full,
)
from gamenight.games.massive_darkness.rules.enemies.decks import Deck, DeckCard
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State

_NAME = text("name", _("Name, if you like"), least=0)
_MOB_CARD = (_NAME, number("health", _("Health per figure"), 1, 99))
_MONSTER_CARD = (_NAME, number("health", _("Health per hero"), 1, 99))


def spawn_mob(state: State, play: Play, name: str, health: int, card: Entry | None = None) -> Enemy:
    mob = add_enemy(state, name, EnemyKind.MOB, health, minions=len(state.heroes))
    play.log(
        _("{mob}: a Mob spawns, with {figures}", mob=mob.name, figures=figures_in(mob)),
        event=photos.shown(card, mob.name, _("{health} Health each", health=health)),
    )
    after_spawning(state, play, mob)
    return mob


def spawn_roaming(state: State, play: Play, name: str, health: int, card: Entry | None = None) -> Enemy:
    monster = add_enemy(state, name, EnemyKind.ROAMING, health * len(state.heroes))
    play.log(
        _(
            "{monster} roams in with {health} Health, {per_hero} for each hero",
            monster=monster.name,
            health=monster.health,
            per_hero=health,
        ),
        event=photos.shown(card, monster.name, _("{health} Health in all", health=monster.health)),
    )
    after_spawning(state, play, monster)
    return monster


def take_off(state: State, play: Play, enemy: Enemy) -> None:
    call_off_around(state, play, enemy)
    state.quest.enemies.remove(enemy)
    cultists.return_card(state, play, enemy)


class SpawnMob(Command[State]):
    verb = "spawn_mob"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        twin = mob_called(state, self.name)
        mob = spawn_mob(state, play, self.name, self.health)
        mob.entry = decks.keep_typed(state, play, "mobs", self.name, self.health)
        if twin:
            _point_out_duplicate(state, twin)


class SpawnRoaming(Command[State]):
    verb = "spawn_roaming"
    kind = Kind.TRACK
    name: str
    health: int

    def apply(self, state: State, play: Play) -> None:
        monster = spawn_roaming(state, play, self.name, self.health)
        monster.entry = decks.keep_typed(state, play, "monsters", self.name, self.health)


class SpawnKnown(Command[State]):
    verb = "spawn_known"
    kind = Kind.TRACK
    card: str
    deck: Deck = "mobs"

    def apply(self, state: State, play: Play) -> None:
        if self.card in state.pack.enemies:
            _spawn_darkbringers(state, play, state.pack.enemies[self.card])
            return
        card = decks.cards_in(state.pack, self.deck)[self.card]
        if self.deck == "mobs" and (twin := mob_called(state, card.name)):
            _draw_duplicate(state, play, twin, card)
            return
        spawn = spawn_mob if self.deck == "mobs" else spawn_roaming
        enemy = spawn(state, play, card.name, card.health, card)
        enemy.entry = EntryKey(self.deck, card.id)


def _spawn_darkbringers(state: State, play: Play, card: EnemyCard) -> None:
    twin = mob_called(state, card.species.label)
    spawn = spawn_mob if card.species in MOBS else spawn_roaming
    enemy = spawn(state, play, card.species.label, card.health, card)
    enemy.card = card.id
    if twin:
        _point_out_duplicate(state, twin)


def mob_called(state: State, name: str) -> Enemy | None:
    mobs = (enemy for enemy in state.quest.enemies if enemy.is_mob)
    return next((mob for mob in mobs if likeness(mob.name) == likeness(name)), None)


def _draw_duplicate(state: State, play: Play, mob: Enemy, card: DeckCard) -> None:
    """Nothing spawns. A stronger card takes the place of a weaker one, as the Cultists' does."""
    mob.activates_again, mob.actions_taken = True, 0
    lines = [_("The Dungeon has {mob} already: nothing spawns, and they activate at once.", mob=mob.name)]
    if (weaker := decks.card_of(state.pack, mob)) and weaker.level < card.level:
        mob.entry, mob.defence = EntryKey("mobs", card.id), None
        mob.set_health(card.health)
        lines.append(_("The stronger card replaces theirs, with {health} Health each.", health=card.health))
    line = joined(lines, " ")
    state.remind(None, line)
    play.log(line, event=photos.shown(card, card.name, _("{health} Health each", health=card.health)))


def _point_out_duplicate(state: State, mob: Enemy) -> None:
    """Programs rely on these spawns to add a Mob."""
    state.remind(
        None,
        _(
            "The Dungeon had {mob} already. By the base rules they activate at once, and nothing spawns: "
            "to play it so, tap Undo.",
            mob=mob.name,
        ),
    )


class WhyNotSpawn(NamedTuple):
    any_enemy: str | None
    other_mob: str | None
    """A Mob that is not the Cultists."""


def why_not_spawn(state: State) -> WhyNotSpawn:
    return WhyNotSpawn(why_board_is_full(state), cultists.why_they_come_first(state))


def offers(state: State) -> Iterator[Offer]:
    yield from cultists.offers(state)
    full, cultists_first = why_not_spawn(state)
    yield Offer(SpawnMob, _("Spawn a Mob"), _MOB_CARD, blocked=full or cultists_first, forceable=not full)
    yield Offer(SpawnRoaming, _("Spawn a Roaming Monster"), _MONSTER_CARD, blocked=full)


def card_offers(state: State) -> list[Offer]:
    return _card_offers(state.pack, *why_not_spawn(state))


@lru_cache(maxsize=64)
def _card_offers(pack: DarknessPack, full: str | None, cultists_first: str | None) -> list[Offer]:
    monsters, mobs = [_one_card_of(pack, "monsters")], [_one_card_of(pack, "mobs")]
    return [
        Offer(
            SpawnKnown, _("Spawn a Roaming Monster's card"), monsters, "monster", {"deck": "monsters"}, full
        ),
        Offer(
            SpawnKnown, _("Spawn a Mob's card"), mobs, "mob", {}, full or cultists_first, forceable=not full
        ),
    ]


def _deck_of(card: EnemyCard) -> Deck:
    return "mobs" if card.species in MOBS else "monsters"


def _one_card_of(pack: DarknessPack, deck: Deck) -> Field:
    darkbringers = [card for card in pack.enemies.values() if _deck_of(card) == deck]
    darkbringers.sort(key=lambda card: (list(Species).index(card.species), card.health))
    choices = [Choice(card.id, card.name, data=card) for card in darkbringers]
    choices += [
        Choice(value, _("{card}, from level {level}", card=card.name, level=card.level), data=card)
        for value, card in decks.cards_in(pack, deck).items()
    ]
    return one("card", _("Card"), choices)
