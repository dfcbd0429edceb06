"""The host's photos of enemies' cards."""

from gamenight.engine import CardFace, CardShown, Entry
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State


def photo_of(state: State, enemy: Enemy) -> str:
    pack = state.pack
    if enemy.kind is EnemyKind.BOSS:
        return pack.bosses[state.fight.boss].photo
    if enemy.tier:
        return pack.cultists[enemy.tier].photo
    card = pack.enemies[enemy.card] if enemy.card else card_of(pack, enemy)
    return card.photo if card else ""


def shown(card: Entry | None, name: str, health: str) -> CardShown | None:
    """For the line that spawns it. Without a photo, its row on the TV says as much."""
    return (
        CardFace(name, card.photo, "", (health,), origin=card.origin).shown if card and card.photo else None
    )
