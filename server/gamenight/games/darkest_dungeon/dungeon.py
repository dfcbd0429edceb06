"""Exploring: each flip dims the Torch, counts as a round, and then does what the card says."""

from gamenight.engine import Command, Names, Offer, Play, Prompt, counted, within
from gamenight.games.darkest_dungeon import deck, effects, fight, harm, items, own_cards, stats
from gamenight.games.darkest_dungeon.beats import tell
from gamenight.games.darkest_dungeon.card_text import as_rolled, to_hit
from gamenight.games.darkest_dungeon.cards import Trap, Treasure
from gamenight.games.darkest_dungeon.rolls import Cast, DieRoll
from gamenight.games.darkest_dungeon.state import DungeonStep, Phase, State
from gamenight.games.darkest_dungeon.vocabulary import Gift

KINDS = {
    "monsters": "Monster",
    "treasures": "Treasure",
    "traps": "Trap",
    deck.EMPTY: "Empty room",
    "bosses": "Boss",
}


class Explore(DungeonStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if state.dungeon_over:
            return None
        number, recipe = len(state.seen) + 1, deck.RECIPES[state.level]
        if state.deck:
            return Prompt(state.everyone, f"flip card {number}", [Offer(Flip, "Flip")], face_up=True)
        early = f"The boss lies at card {recipe.half + 1} or later." if number <= recipe.half else None
        late = "The last card can only be the boss." if number >= recipe.drawn else None
        offers = [
            Offer(Flip, label, (), kind, {"card": kind}, early if kind == "bosses" else late, forceable=True)
            for kind, label in KINDS.items()
        ]
        return Prompt(state.everyone, f"flip card {number}, and tap what it is", offers, face_up=True)


class Flip(Command[State]):
    verb = "flip"
    card: str | None = None

    def apply(self, state: State, play: Play) -> None:
        play.close_undo()
        card = self.card or play.draw(state.deck)
        state.seen.append(card)
        state.phase = Phase.ON_A_CARD
        name = f", {state.pack.label(card)}" if "." in card else ""
        tell(state, play, f"Card {len(state.seen)}: {KINDS[card.partition('.')[0]]}{name}", "card")
        harm.change_torch(state, play, -1, "", is_flip=True)
        play.then(
            CardBegins(), Room() if "." in card or card == deck.EMPTY else WhichCard(), CardEnds(), Explore()
        )


class CardBegins(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        for hero in state.party:
            play.then(*effects.round_begins(state, hero, by_cards=True))


class WhichCard(own_cards.NameTheCard):
    def cards(self, state: State) -> tuple[str, ...]:
        return deck.suitable(state, state.seen[-1])

    def stream(self) -> str:
        return "room"

    def prompt(self, state: State, names: Names) -> Prompt | None:
        noun = own_cards.NOUNS[kind := state.seen[-1]]
        task = f"draw a {noun}, and name it" if state.options.deck == "app" else f"name the {noun}"
        return self.ask(state, state.everyone, task, f"Which {noun}?", (kind,)) if state.party else None

    def drawn(self, card: str, state: State, play: Play) -> None:
        state.seen[-1] = card
        play.log(f"It is {state.pack.label(card)}")
        play.then(Room())


class Room(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        if (key := state.seen[-1]) == deck.EMPTY or not state.party:
            return
        card = state.pack.entry(key)
        if isinstance(card, Treasure):
            _find(state, play, card)
        if not isinstance(card, Trap | Treasure):
            fight.begin(state, play, key)
            return
        rolled = isinstance(card, Trap) and card.sides
        victims = (
            [unit.id for unit in items.reached(state, play, card.reach)] if rolled or card.clauses else []
        )
        if rolled:
            play.then(Spring(trap=card.id, victims=victims))
        else:
            play.then(*effects.of_card(state, card, list(card.clauses), None, victims))


def _find(state: State, play: Play, card: Treasure) -> None:
    if card.coins:
        extra = light.coins if (light := stats.marker(state)) else 0
        state.hoard = within(state.hoard + card.coins + extra)
        dark = f", {extra} of them for the dark" * bool(extra)
        play.log(f"{counted(card.coins + extra, 'coin')} to the hoard{dark}")
    kind = "items" if card.gift is Gift.ITEM else "equipment"
    if card.gift is not Gift.NOTHING and (wares := state.pile(kind, state.level)):
        (state.bag if kind == "items" else state.spare_gear).append(found := play.roll("gift", wares))
        play.log(
            f"The party finds {state.pack.label(found)}" + ", to wear after this dungeon" * (kind != "items")
        )


class Spring(DieRoll):
    """A trap is no monster, so nobody dodges it."""

    trap: str
    victims: list[int]

    def cast(self, state: State) -> Cast | None:
        card = state.pack.traps[self.trap]
        if not (card.sides and state.living(self.victims)):
            return None
        label = f"{card.name}: {to_hit(card)}"
        return Cast(None, card.sides, f"roll a {card.die} for the trap", label, card.hits)

    def shows(self, result: int, state: State, play: Play) -> None:
        card, victims = state.pack.traps[self.trap], state.living(self.victims)
        if result not in card.hits:
            said = f"{card.name} misses: {as_rolled(card, result)}"
            tell(state, play, said, "miss", victims, "Miss", dice=[(card.sides, result)])
            return
        for victim in victims:
            dealt = stats.damage(result, armour := stats.armour(state, victim))
            working = stats.working(result, armour)
            said = f"{card.name} hits {state.name(victim)} for {dealt} ({card.die}: {working})"
            harm.hurt(state, play, victim, dealt, said, dice=[(card.sides, result)])
        play.then(*effects.of_card(state, card, list(card.clauses), None, self.victims))


class CardEnds(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        state.phase = Phase.BETWEEN_CARDS
        for hero in state.party:
            effects.round_ends(hero, by_cards=True)
