"""Gryphon gathers Treasure and Loot, which add to its Hits and to its rewards."""

from gamenight.engine import Play, _, joined, ngettext
from gamenight.games.massive_darkness.pack.darkbringer import Species
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import (
    Asker,
    EnemyAction,
    EnemyRules,
    hits_for_tokens,
    species_of,
)
from gamenight.games.massive_darkness.state import Enemy, State


def activate(ask: Asker) -> EnemyAction:
    tokens, sentences = 0, []
    if ask.whether(_("Is Gryphon in a Zone with Treasure or Loot tokens?"), topic="is_on_tokens"):
        tokens = ask.how_many("tokens", _("How many tokens are there?"), 1, 9)
        sentences.append(
            ngettext(
                "Put that token on its card: it adds to the rewards.",
                "Put those {count} on its card: they add to its rewards.",
                tokens,
            )
        )
    if ask.whether(_("Has it an open path to any other Treasure or Loot?"), topic="has_path"):
        sentences.append(_("Place it in the closest such Zone. It then attacks the closest hero, if it can."))
    return EnemyAction(joined(sentences, " ") or _("It does nothing."), takes_tokens=tokens)


def add_to_rewards(state: State, play: Play, killed: Enemy) -> None:
    if species_of(state, killed) is Species.GRYPHON and killed.tokens:
        play.log(
            ngettext(
                "Its rewards include the {count} token on its card",
                "Its rewards include the {count} tokens on its card",
                killed.tokens,
            )
        )


RULES = EnemyRules(
    activation=activate,
    trigger=_("ATTACK 2"),
    ability=hits_for_tokens,
    text=lambda hits: _("ATTACK 2: more Hits, {hits} for each token on its card.", hits=hits),
    combat=lambda hits, enemy: Ability(Timing.ATTACK, 2, AbilityEffect.MORE_SWORDS, hits * enemy.tokens),
)
