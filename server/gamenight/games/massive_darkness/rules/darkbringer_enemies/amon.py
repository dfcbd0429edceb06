"""Amon robs a hero in his Zone of tokens, and deals a Wound for each one short."""

from gamenight.engine import _, ngettext
from gamenight.games.massive_darkness.pack.darkbringer import CardNumber
from gamenight.games.massive_darkness.pack.enemy_cards import Ability, AbilityEffect, Timing
from gamenight.games.massive_darkness.rules.enemies.script import (
    Asker,
    EnemyAction,
    EnemyRules,
    wounds_to,
)
from gamenight.games.massive_darkness.state import names_of


def activate(ask: Asker) -> EnemyAction:
    if not ask.standing or not ask.whether(_("Is a hero in Amon's Zone?"), topic="is_hero_in_zone"):
        return EnemyAction(
            _("Place him with the hero who has most of the tokens that his card shows. He attacks that hero.")
        )
    robbed = ask.who(_("Which hero does he rob?"), topic="robbed")
    due = ask.printed(CardNumber.ACTIVATION, _("how many tokens does the hero discard"))
    question = ngettext(
        "How many of {count} token can {hero} discard?",
        "How many of {count} tokens can {hero} discard?",
        due,
        hero=names_of(robbed),
    )
    paid = min(due, ask.how_many("paid", question, 0, due))
    words = ngettext(
        "{hero} discards {paid} of {count} token, and takes a Wound for each one short.",
        "{hero} discards {paid} of {count} tokens, and takes a Wound for each one short.",
        due,
        hero=names_of(robbed),
        paid=paid,
    )
    return EnemyAction(words, wounds_to(robbed, due - paid))


def _ability(ask: Asker) -> EnemyAction:
    tokens = ask.printed(CardNumber.ABILITY, _("how many tokens are discarded"))
    return EnemyAction(_discards(tokens))


def _discards(tokens: int) -> str:
    return ngettext("The defender discards {count} token.", "The defender discards {count} tokens.", tokens)


RULES = EnemyRules(
    activation=activate,
    trigger=_("ATTACK 1"),
    ability=_ability,
    text=lambda tokens: _("ATTACK 1: the defender discards {tokens} of the tokens shown.", tokens=tokens),
    combat=lambda tokens, _enemy: Ability(Timing.ATTACK, 1, AbilityEffect.OTHER, text=_discards(tokens)),
)
