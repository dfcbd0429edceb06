"""Mind Control, a drawback: the hero attacks another hero. `combat` applies its limits."""

from gamenight.engine import Play, _
from gamenight.games.massive_darkness.pack.entries import Drawback
from gamenight.games.massive_darkness.rules.draconic import drawbacks, skills
from gamenight.games.massive_darkness.state import HeldSkill, Hero, State

MIND_CONTROL = _(
    "Attack another hero in your Zone. Leave out the Shadow die; no skill or ability affects the roll, "
    "and it gives no Mana."
)


def due_from(state: State, hero: Hero) -> HeldSkill | None:
    cards = ((held, skills.known_card(state, held)) for held in drawbacks.pending(hero))
    return next((held for held, card in cards if card and card.drawback is Drawback.MIND_CONTROL), None)


def tick_off(state: State, play: Play, hero: Hero) -> None:
    if held := due_from(state, hero):
        drawbacks.trigger(state, play, hero, held)
