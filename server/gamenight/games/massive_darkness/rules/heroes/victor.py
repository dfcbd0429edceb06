"""Victor: with him in the party, heroes who are no Rogues hold Rogue tokens, until the end of their turn."""

from gamenight.engine import Play, ngettext
from gamenight.games.massive_darkness.state import Hero, State

VICTOR = "victor"


def can_hold_rogue_tokens(state: State, hero: Hero) -> bool:
    return hero.hero_class != "rogue" and any(other.hero_class == VICTOR for other in state.heroes)


def discard_rogue_tokens(play: Play, hero: Hero) -> None:
    if hero.rogue:
        play.log(
            ngettext(
                "{hero} discards {count} unused Rogue token",
                "{hero} discards {count} unused Rogue tokens",
                hero.rogue,
                hero=hero.name,
            )
        )
        hero.rogue = 0
