"""The Overlord's cards in a hero's turn.

Each thing that the hero does opens a window, which stays open until the next, whatever the hand holds.
Nothing ever waits for the Overlord, so no pause can hint at a card. An armed card plays itself as its
window opens.
"""

from collections.abc import Iterator, Sequence

from gamenight.engine import Command, Kind, Offer, Play, Reason, _, lowered, one, pgettext
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Timing
from gamenight.games.descent.rules.components.figures import Hero
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.map.grid import Space
from gamenight.games.descent.rules.overlord import deck, space_traps, threat, traps
from gamenight.games.descent.rules.overlord.holdings import Window
from gamenight.games.descent.state import Phase, State

WHEN = {
    Timing.HERO_ATTACK: _("when a hero has rolled an attack in the app"),
    Timing.SPACE: _("as a hero moves"),
    Timing.DOOR: _("when a hero has just opened a door"),
    Timing.CHEST: _("when a hero has just opened a chest"),
}
IN_A_HEROS_TURN = frozenset(WHEN)


def open_window(
    state: State,
    play: Play,
    hero: Hero,
    moment: Timing | None,
    chest: int | None = None,
    beside: Sequence[str] = (),
) -> None:
    """With no moment, this only closes the last window: armed cards wait."""
    state.window = Window(hero=hero.id, moment=moment or Timing.SPACE, chest=chest, beside=list(beside))
    if moment:
        spring_armed(state, play, moment)


def spring_armed(state: State, play: Play, moment: Timing, space: Space | None = None) -> None:
    """The one place that looks at the armed cards. `space` is the one that a hero has just entered.

    The command rests on which of the deck's cards would play here if they were armed. An undo that changes
    that is refused whether or not one is, so its answer gives nothing away.
    """
    possible = {
        card.id: price
        for card in deck.titles(state.pack)
        if card.moment is moment
        and (price := threat.price_in_public(state, card))
        and _fits(state, card, space)
    }
    if possible:
        play.rests_on((moment, possible, space, space and space_traps.changes(state)))
    for card in armed_and_ready(state, moment):
        if space is None or (card.id in possible and state.overlord.trap_spaces.get(card.id, space) == space):
            react(state, play, card, space)


def _fits(state: State, card: Card, space: Space | None) -> bool:
    return space_traps.catches_on(state, card, space) if space else not why_not(state, card)


def armed_and_ready(state: State, moment: Timing | None) -> Iterator[Card]:
    for id in list(state.overlord.armed):
        card = state.pack.cards[id]
        affordable = threat.cost(state, card) <= state.overlord.threat
        if id in state.overlord.armed and card.moment is moment and affordable and not why_not(state, card):
            yield card


def why_not(state: State, card: Card) -> Reason | None:
    if window := state.window:
        if state.hero(window.hero).in_town:
            return Reason("hero_in_town", _("Cards cannot reach a hero in town."))
        if card.type in window.played:
            return Reason("one_of_a_type", _("One {type} for each deed.", type=lowered(card.type.label)))
        if _is_in_time(state, window, card):
            return _why_no_dodge(state) if card.effect is Effect.DODGE else None
    return Reason("wrong_time", _("Play it {when}, or arm it.", when=WHEN[card.moment]))


def _why_no_dodge(state: State) -> Reason | None:
    targets = [state.find(id) for id in state.attack.targets] if state.attack else []
    if targets and all(familiars.distracts(state, target) for target in targets):
        return familiars.DISTRACTED
    return None


def _is_in_time(state: State, window: Window, card: Card) -> bool:
    attack, turn = state.attack, state.turn
    if card.moment is Timing.HERO_ATTACK and attack:
        has_missed = faces.total(attack.faces).misses and not attack.aimed
        return window.moment is Timing.HERO_ATTACK and not (attack.dodged or attack.rerolled or has_missed)
    if card.moment is Timing.HERO_ATTACK:
        # The group may be rolling by hand, and enters the damage afterwards.
        return bool(state.monsters and turn and (turn.attacks or turn.hook))
    if card.moment is Timing.SPACE and state.dungeon:
        return bool(space_traps.on_the_trail(state, card))
    if card.moment is Timing.SPACE:
        # Moves are made on the real board and need not be entered, so any time in the turn will do.
        return state.phase is Phase.HEROES and attack is None
    if card.moment is Timing.CHEST and all(chest.id != window.chest for chest in state.chests):
        return False
    return window.moment is card.moment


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
        state.overlord.trap_spaces.pop(card.id, None)
        line = _(
            "{card} is armed. It plays itself {when}, if you can pay", card=card.name, when=WHEN[card.moment]
        )
        play.log(line, to=[play.seat])


class Disarm(Arm):
    verb = "disarm"

    def apply(self, state: State, play: Play) -> None:
        state.overlord.armed.remove(self.card)
        play.log(_("{card} is no longer armed", card=state.pack.cards[self.card].name), to=[play.seat])


def offers(state: State) -> Iterator[Offer]:
    cards = [card for card in deck.at_hand(state) if card.moment in IN_A_HEROS_TURN]
    if unarmed := [card for card in cards if card.id not in state.overlord.armed]:
        yield Offer(
            Arm, pgettext("a card", "Arm"), [one("card", _("Card"), deck.choices(unarmed, state.pack))]
        )
    if armed := [card for card in cards if card.id in state.overlord.armed]:
        yield Offer(
            Disarm, pgettext("a card", "Disarm"), [one("card", _("Card"), deck.choices(armed, state.pack))]
        )
