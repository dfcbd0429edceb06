"""The Overlord's cards in a hero's turn.

Each deed opens a window that stays open until the hero's next one, whatever the hand holds. Nothing ever
waits for the Overlord, so no pause can hint at a card. An armed card plays itself as its window opens.
"""

from collections.abc import Iterator, Sequence

from gamenight.engine import Command, Kind, Offer, Play, one
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Moment
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.overlord import deck, space_traps, traps
from gamenight.games.descent.state import Phase, State, Window

WHEN = {
    Moment.HERO_ATTACK: "when a hero has rolled an attack in the app",
    Moment.SPACE: "as a hero moves",
    Moment.DOOR: "when a hero has just opened a door",
    Moment.CHEST: "when a hero has just opened a chest",
}


def open_window(
    state: State,
    play: Play,
    hero: Hero,
    moment: Moment | None,
    chest: int | None = None,
    beside: Sequence[str] = (),
) -> None:
    """With no moment, the deed only closes the last window: armed cards wait."""
    state.window = Window(hero=hero.id, moment=moment or Moment.SPACE, chest=chest, beside=list(beside))
    if moment:
        spring_armed(state, play, moment)


def spring_armed(state: State, play: Play, moment: Moment, space: Space | None = None) -> None:
    """The one place that looks at the armed cards. `space` is the one that a hero has just entered.

    The deed rests on which of the deck's cards would play here if they were armed. An undo that changes
    that is refused whether or not one is, so its answer gives nothing away.
    """
    possible = {
        card.id: price
        for card in deck.titles(state.pack)
        if card.moment is moment
        and (price := deck.price_in_public(state, card))
        and _fits(state, card, space)
    }
    if possible:
        play.rests_on((moment, possible, space, space and space_traps.changes(state)))
    for card in armed_and_ready(state, moment):
        if space is None or (card.id in possible and state.overlord.snares.get(card.id, space) == space):
            react(state, play, card, space)


def _fits(state: State, card: Card, space: Space | None) -> bool:
    return space_traps.catches_on(state, card, space) if space else not why_not(state, card)


def armed_and_ready(state: State, moment: Moment | None) -> Iterator[Card]:
    for id in list(state.overlord.armed):
        card = state.pack.cards[id]
        affordable = deck.cost(state, card) <= state.overlord.threat
        if id in state.overlord.armed and card.moment is moment and affordable and not why_not(state, card):
            yield card


def why_not(state: State, card: Card) -> str | None:
    window, attack = state.window, state.attack
    too_late = f"Play it {WHEN[card.moment]}, or arm it."
    if window is None:
        return too_late
    if state.hero(window.hero).in_town:
        return "Cards cannot reach a hero in town."
    if card.type in window.played:
        return f"One {card.type} for each deed."
    if card.moment is Moment.HERO_ATTACK:
        if attack:
            spoiled = (
                attack.dodged or attack.rerolled or (faces.total(attack.faces).misses and not attack.aimed)
            )
            fits = window.moment is Moment.HERO_ATTACK and not spoiled
        else:
            # The group may be rolling by hand, and enters the damage afterwards.
            fits = bool(state.monsters and state.turn and (state.turn.attacks or state.turn.hook))
    elif card.moment is Moment.SPACE and state.dungeon:
        fits = bool(space_traps.on_the_trail(state, card))
    elif card.moment is Moment.SPACE:
        # Moves are made on the real board and need not be entered, so any time in the turn will do.
        fits = state.phase is Phase.HEROES and attack is None
    else:
        gone = card.moment is Moment.CHEST and all(chest.id != window.chest for chest in state.chests)
        fits = window.moment is card.moment and not gone
    return None if fits else too_late


def react(state: State, play: Play, card: Card, space: Space | None = None) -> None:
    assert state.window is not None
    state.window.played.append(card.type)
    deck.lay_down(state, play, card)
    if card.effect is not Effect.DODGE:
        traps.spring(state, play, card, space)
    elif state.attack:
        state.attack.dodged = True


class Arm(Command[State]):
    verb = "arm"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.cards[self.card]
        state.overlord.armed.append(card.id)
        state.overlord.snares.pop(card.id, None)
        play.log(f"{card.name} is armed. It plays itself {WHEN[card.moment]}, if you can pay", to=[play.seat])


class Disarm(Arm):
    verb = "disarm"

    def apply(self, state: State, play: Play) -> None:
        state.overlord.armed.remove(self.card)
        play.log(f"{state.pack.cards[self.card].name} is no longer armed", to=[play.seat])


def offers(state: State) -> Iterator[Offer]:
    cards = [card for card in deck.at_hand(state) if card.moment in WHEN]
    for command, label, armed in ((Arm, "Arm", False), (Disarm, "Disarm", True)):
        if some := [card for card in cards if (card.id in state.overlord.armed) == armed]:
            yield Offer(command, label, [one("card", "Card", deck.choices(some, state.pack))])
