"""Playing a card from the hand: when it may be, and what an event does."""

from collections.abc import Iterator

from gamenight.engine import Command, Offer, Play, Reason, _, lowered, one, pgettext, within
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect, Timing
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.orders import aim
from gamenight.games.descent.rules.overlord import deck, reactions, space_traps, spawning, threat, traps
from gamenight.games.descent.rules.turns.allowances import Activation
from gamenight.games.descent.state import Phase, State


def why_not(state: State, card: Card) -> Reason | None:
    if reason := why_not_now(state, card):
        return reason
    if (short := threat.cost(state, card) - state.overlord.threat) > 0:
        return Reason("too_little_threat", _("You are {threat} threat short.", threat=short))
    return None


def why_not_now(state: State, card: Card) -> Reason | None:
    if card.moment is Timing.SPACE and state.dungeon and state.dungeon.walk:
        return Reason("move_in_progress", _("Wait until the move is over."))
    if card.moment in reactions.IN_A_HEROS_TURN:
        return reactions.why_not(state, card)
    if len(state.overlord.hand) > deck.HAND_LIMIT:
        return Reason("over_hand_limit", _("Discard down to {cards} first.", cards=deck.HAND_LIMIT))
    if card.moment is Timing.TURN_START:
        return _why_not_as_the_turn_starts(state, card)
    if state.activation is None:
        return Reason("no_activation", _("Activate a monster first."))
    if card.moment is Timing.ACTIVATION:
        return _why_not_on_an_activation(state.activation, card)
    if card.effect is Effect.AIM and familiars.distracts(state, state.find(state.activation.monster)):
        return familiars.DISTRACTED
    return _why_not_on_an_attack(state, state.activation)


def _why_not_as_the_turn_starts(state: State, card: Card) -> Reason | None:
    overlord = state.overlord
    if state.phase is not Phase.OVERLORD or not overlord.collected or overlord.activating:
        return Reason("wrong_time", _("Play it in your turn, before any monster acts."))
    if card.type in overlord.played:
        return Reason("one_of_a_type", _("One {type} card as a turn starts.", type=lowered(card.type.label)))
    if card.type is CardType.SPAWN:
        return spawning.why_not(state, card)
    if card.effect is Effect.CHARM and not state.in_dungeon:
        return Reason("hero_in_town", _("Every hero is in town."))
    return None


def _why_not_on_an_activation(activation: Activation, card: Card) -> Reason | None:
    if activation.carded:
        return Reason("wrong_time", _("One event for each activation, before it moves or attacks."))
    doubled = {Effect.DOUBLE_SPEED: activation.speed, Effect.DOUBLE_ATTACKS: activation.attacks}
    if doubled.get(card.effect) == 0:
        return Reason("nothing_to_double", _("This monster has none to double."))
    return None


def _why_not_on_an_attack(state: State, activation: Activation) -> Reason | None:
    if attack := state.attack:
        in_time = attack.attacker == activation.monster and not attack.faces and not attack.carded
    else:
        in_time = activation.attacks > 0 and not state.overlord.aiming
    return None if in_time else Reason("wrong_time", _("Play it once for each attack, before the roll."))


class PlayCard(Command[State]):
    verb = "play_card"
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = state.pack.cards[self.card]
        if card.moment in reactions.IN_A_HEROS_TURN:
            reactions.react(state, play, card)
            return
        deck.lay_down(state, play, card)
        if card.moment is Timing.TURN_START:
            state.overlord.played.append(card.type)
        if card.type is CardType.SPAWN:
            spawning.spawn(state, play, card)
        elif card.type is CardType.TRAP:
            traps.spring(state, play, card)
        elif card.type is CardType.EVENT:
            _apply_event(state, card)


def _apply_event(state: State, card: Card) -> None:
    overlord, by_hand = state.overlord, card.effect is Effect.BY_HAND
    if card.effect is Effect.SHORT_SIGHT:
        overlord.short_sight = True
    elif card.moment is Timing.MONSTER_ATTACK and state.attack:
        aim.take_card(state, state.attack, by_hand)
    elif card.moment is Timing.MONSTER_ATTACK:
        overlord.aiming, overlord.by_hand = True, by_hand
    elif card.moment is Timing.ACTIVATION and (activation := state.activation):
        activation.carded = True
        if card.effect is Effect.DOUBLE_SPEED:
            activation.speed = within(activation.speed * 2)
        elif card.effect is Effect.DOUBLE_ATTACKS:
            activation.attacks = within(activation.attacks * 2)


def offers(state: State) -> Iterator[Offer]:
    if playable := [card for card in deck.at_hand(state) if not why_not(state, card)]:
        field = one("card", _("Card"), deck.choices(playable, state.pack))
        yield Offer(PlayCard, pgettext("a card", "Play"), [field])
    # Discarding is allowed at any time to pay for a card, and the app cannot know which card is meant.
    if 0 < len(state.overlord.hand) <= deck.HAND_LIMIT and state.phase is not Phase.SETUP:
        yield deck.discard_offer(state, deck.Discard)
    yield from reactions.offers(state)
    if state.dungeon:
        yield from space_traps.offers(state)
