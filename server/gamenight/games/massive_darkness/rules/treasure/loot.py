"""What a dead enemy leaves: a Mob its item and its Treasure tokens, and a Roaming Monster its Treasure."""

from gamenight.engine import _, all_of, ngettext
from gamenight.games.massive_darkness.pack.enemy_cards import MonsterCard
from gamenight.games.massive_darkness.rules.enemies.decks import card_of
from gamenight.games.massive_darkness.state import Enemy, EnemyKind, State


def loot_of(state: State, enemy: Enemy) -> str | None:
    if enemy.kind in (EnemyKind.BOSS, EnemyKind.SOUL):
        return None
    card, treasure = card_of(state.pack, enemy), []
    if card and card.treasure:
        treasure.append(ngettext("{count} Treasure token", "{count} Treasure tokens", card.treasure))
    if isinstance(card, MonsterCard) and card.rare:
        treasure.append(ngettext("{count} Rare treasure", "{count} Rare treasures", card.rare))
    if isinstance(card, MonsterCard) and card.epic:
        treasure.append(ngettext("{count} Epic treasure", "{count} Epic treasures", card.epic))
    loot = [*([_("its item")] if enemy.is_mob else []), *(treasure or [_("the Treasure on its card")])]
    return _("Loot from {enemy}: {loot}.", enemy=enemy.name, loot=all_of(loot))
