"""Playing a card from the hand: when it may be, and what it does."""

from collections.abc import Iterator

from gamenight.engine import Command, Offer, Play, one, within
from gamenight.games.descent.pack.overlord_cards import Card, CardType, Effect, Moment
from gamenight.games.descent.rules.combat import sequence
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.overlord import deck, monsters, reactions, space_traps, traps
from gamenight.games.descent.state import Phase, State
from gamenight.games.descent.views import reminders


def why_not_now(state: State, card: Card) -> str | None:
    overlord, activation, attack = state.overlord, state.activation, state.attack
    if card.moment in reactions.WHEN:
        moving = state.dungeon and state.dungeon.walk and card.moment is Moment.SPACE
        return "Wait until the move is over." if moving else reactions.why_not(state, card)
    if len(overlord.hand) > deck.HAND_LIMIT:
        return f"Discard down to {deck.HAND_LIMIT} first."
    if card.moment is Moment.TURN_START:
        if state.phase is not Phase.OVERLORD or not overlord.collected or overlord.activating:
            return "Play it in your turn, before any monster acts."
        if card.type in overlord.played:
            return f"One {card.type} card as a turn starts."
        ranks = [master for master, count in ((False, card.normals), (True, card.masters)) if count]
        if card.type is CardType.SPAWN and not any(monsters.figures_left(state, master) for master in ranks):
            return "The box has no figure left for it."
        spawns = state.dungeon and card.type is CardType.SPAWN
        if spawns and not placing.spawning_spaces(state, state.pack.brought_by(card)[0]):
            return f"No space will do. {reminders.for_spawning(state)}."
        return "Every hero is in town." if card.effect is Effect.CHARM and not state.in_dungeon else None
    if activation is None:
        return "Activate a monster first."
    if card.moment is Moment.ACTIVATION:
        if activation.carded:
            return "One event for each activation, before it moves or attacks."
        doubled = {Effect.DOUBLE_SPEED: activation.speed, Effect.DOUBLE_ATTACKS: activation.attacks}
        return "This monster has none to double." if doubled.get(card.effect) == 0 else None
    if attack:
        ready = attack.attacker == activation.monster and not attack.faces and not attack.carded
    else:
        ready = activation.attacks > 0 and not overlord.aiming
    return None if ready else "Play it once for each attack, before the roll."


def why_not(state: State, card: Card) -> str | None:
    short = deck.cost(state, card) - state.overlord.threat
    return why_not_now(state, card) or (f"You are {short} threat short." if short > 0 else None)


class PlayCard(Command[State]):
    verb = "play_card"
    card: str

    def apply(self, state: State, play: Play) -> None:
        card, overlord = state.pack.cards[self.card], state.overlord
        if card.moment in reactions.WHEN:
            reactions.react(state, play, card)
            return
        deck.lay_down(state, play, card)
        if card.moment is Moment.TURN_START:
            overlord.played.append(card.type)
        if card.type is CardType.SPAWN:
            troop = monsters.ranks(state.pack, state.pack.brought_by(card)[0], card.normals, card.masters)
            monsters.place(state, play, troop, placing.Where.UNSEEN)
            if not state.dungeon:
                play.log(reminders.for_spawning(state))
        elif card.type is CardType.TRAP:
            traps.spring(state, play, card)
        elif card.effect is Effect.SHORT_SIGHT:
            overlord.short_sight = True
        elif card.moment is Moment.MONSTER_ATTACK and state.attack:
            sequence.take_card(state, state.attack, card.effect is Effect.BY_HAND)
        elif card.moment is Moment.MONSTER_ATTACK:
            overlord.aiming, overlord.by_hand = True, card.effect is Effect.BY_HAND
        elif card.moment is Moment.ACTIVATION and (activation := state.activation):
            activation.carded = True
            if card.effect is Effect.DOUBLE_SPEED:
                activation.speed = within(activation.speed * 2)
            elif card.effect is Effect.DOUBLE_ATTACKS:
                activation.attacks = within(activation.attacks * 2)


def offers(state: State) -> Iterator[Offer]:
    overlord = state.overlord
    playable = [card for card in deck.at_hand(state) if not why_not(state, card)]
    if playable:
        yield Offer(PlayCard, "Play", [one("card", "Card", deck.choices(playable, state.pack))])
    # Discarding is allowed at any time to pay for a card, and the app cannot know which card is meant.
    if 0 < len(overlord.hand) <= deck.HAND_LIMIT and state.phase is not Phase.SETUP:
        yield deck.discard_offer(state, deck.Discard)
    yield from reactions.offers(state)
    if state.dungeon:
        yield from space_traps.offers(state)
