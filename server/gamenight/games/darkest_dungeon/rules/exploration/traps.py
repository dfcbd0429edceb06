"""A trap with a die rolls like an attack. It is no monster, so nobody dodges it."""

from gamenight.engine import Play, _, joined
from gamenight.games.darkest_dungeon.pack.card_text import to_hit
from gamenight.games.darkest_dungeon.pack.entries import Trap
from gamenight.games.darkest_dungeon.rules.cards import effects
from gamenight.games.darkest_dungeon.rules.combat import damage
from gamenight.games.darkest_dungeon.rules.table.dice import DieRoll, RollRequest
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import State


def spring(state: State, play: Play, card: Trap) -> None:
    if card.sides:
        victims = [unit.id for unit in effects.reached(state, play, card.reach)]
        play.then(TrapRoll(trap=card.id, victims=victims))
    else:
        effects.on_finding(state, play, card)


class TrapRoll(DieRoll):
    saved_as = "Spring"
    topic = Topic.TRAP_ROLL
    trap: str
    victims: list[int]

    def request(self, state: State) -> RollRequest | None:
        card = state.pack.traps[self.trap]
        if not (card.sides and state.living(self.victims)):
            return None
        task = _("roll a d{sides} for the trap", sides=card.sides)
        return RollRequest(None, card.sides, task, joined([card.name, to_hit(card)], ": "), card.hits)

    def rolled(self, result: int, state: State, play: Play) -> None:
        card, victims = state.pack.traps[self.trap], state.living(self.victims)
        if result not in card.hits:
            damage.miss(state, play, card, result, victims)
            return
        for victim in victims:
            damage.hit(state, play, card, result, victim)
        play.then(*effects.of_card(state, card, list(card.clauses), None, self.victims))
