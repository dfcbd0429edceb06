"""Each card's rules, and spawning an enemy from its card."""

from collections.abc import Iterable
from functools import lru_cache

from gamenight.engine import Choice, Command, Field, Kind, Offer, Play, _, one
from gamenight.games.massive_darkness.pack.darkbringer import MOBS, CardNumber, EnemyCard, Species
from gamenight.games.massive_darkness.pack.entries import DarknessPack
from gamenight.games.massive_darkness.rules.darkbringer_enemies import (
    amon,
    azmozeus,
    buer,
    gryphon,
    nagas,
    nymphs,
    valkyrie,
    vindicator,
)
from gamenight.games.massive_darkness.rules.darkbringer_enemies.script import number_on
from gamenight.games.massive_darkness.rules.enemies.spawning import spawn_mob, spawn_roaming, why_not_spawn
from gamenight.games.massive_darkness.state import State

ENEMY_RULES = {
    Species.GRYPHON: gryphon.RULES,
    Species.AMON: amon.RULES,
    Species.VALKYRIE: valkyrie.RULES,
    Species.VINDICATOR: vindicator.RULES,
    Species.AZMOZEUS: azmozeus.RULES,
    Species.BUER: buer.RULES,
    Species.NAGAS: nagas.RULES,
    Species.NYMPHS: nymphs.RULES,
}


def text_of(state: State, card: EnemyCard) -> str:
    known = number_on(state, card, CardNumber.ABILITY)
    return ENEMY_RULES[card.species].text(_("(a number that the rules omit)") if known is None else known)


class SpawnKnown(Command[State]):
    verb = "spawn_known"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.enemies[self.card]
        spawn = spawn_mob if card.species in MOBS else spawn_roaming
        enemy = spawn(state, play, card.species.label, card.health)
        enemy.card = card.id


def spawn_offers(state: State) -> list[Offer]:
    return _spawn_offers(state.pack, *why_not_spawn(state))


@lru_cache(maxsize=64)
def _spawn_offers(pack: DarknessPack, full: str | None, cultists_first: str | None) -> list[Offer]:
    cards = sorted(pack.enemies.values(), key=lambda card: (list(Species).index(card.species), card.health))
    monsters = _one_of(card for card in cards if card.species not in MOBS)
    mobs = _one_of(card for card in cards if card.species in MOBS)
    return [
        Offer(SpawnKnown, _("Spawn a Darkbringer monster"), [monsters], "monster", blocked=full),
        Offer(
            SpawnKnown,
            _("Spawn a Darkbringer Mob"),
            [mobs],
            "mob",
            blocked=full or cultists_first,
            forceable=not full,
        ),
    ]


def _one_of(cards: Iterable[EnemyCard]) -> Field:
    return one("card", _("Card"), [Choice(card.id, card.name, data=card) for card in cards])
