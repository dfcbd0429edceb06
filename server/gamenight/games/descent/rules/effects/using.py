"""An optional effect is one button with its price. `moments` says how long the button stays."""

from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine import CardFace, Kind, Offer, Play, Reason, Subject, _, capitalised, joined
from gamenight.games.descent.pack import card_faces, effect_words
from gamenight.games.descent.pack.effects import DECLARATIONS, Clause, Gain, Price, When
from gamenight.games.descent.rules.combat import attacks, wounds
from gamenight.games.descent.rules.components import fatigue
from gamenight.games.descent.rules.components.effect_cards import EffectCard
from gamenight.games.descent.rules.components.figures import Hero, Opening
from gamenight.games.descent.rules.effects import choices, gains
from gamenight.games.descent.rules.map.board import Board
from gamenight.games.descent.rules.movement import movement_points
from gamenight.games.descent.rules.orders import guard
from gamenight.games.descent.rules.overlord import reactions
from gamenight.games.descent.rules.turns import hero_turn
from gamenight.games.descent.state import HeroCommand, Phase, State

_ONCE_A_TURN = (When.TURN_START, *DECLARATIONS)


class CardUse(NamedTuple):
    """The `data` of an offer to use a card."""

    card: str
    """Its name."""
    effect: str
    price: str
    clause: Clause
    target: str = ""
    """The monster that has stepped beside the hero."""
    face: CardFace | None = None


def _is_now(state: State, hero: Hero, when: When) -> bool:
    turn = state.turn_of(hero)
    if when is When.ANY_TIME:
        return not (state.attack and state.attack.faces)
    if state.attack or state.ambushed:
        return False
    if turn is None:
        is_next = state.phase is Phase.HEROES and state.turn is None and not hero.acted
        return when is When.TURN_START and is_next
    if when is When.TURN_START or when in DECLARATIONS:
        return not turn.has_begun and (when is When.TURN_START or when.value == turn.action.value)
    return when in (When.IN_TURN, When.TURN_END)


def openings_for(state: State, hero: Hero, card: EffectCard, when: When) -> list[Opening]:
    """One for each target. A moment that the turn itself tells is not kept in the state."""
    if _is_now(state, hero, when):
        return [] if _mark(card, when) in hero.cards_used else [Opening(when=when)]
    if guard.is_too_late(state) or (state.attack and state.turn):
        return []
    kept = [each for each in hero.openings if each.when is when and card.id not in each.used]
    return list({opening.target: opening for opening in kept}.values())


def _mark(card: EffectCard, when: When) -> str:
    return f"{card.id}/{when}"


def _is_exhausted(hero: Hero, card: EffectCard) -> bool:
    return card.id in hero.cards_used if card.held is None else hero.held(card.held).exhausted


def _why_too_dear(state: State, hero: Hero, card: EffectCard, price: Price) -> Reason | None:
    if price.exhaust and _is_exhausted(hero, card):
        return Reason("exhausted", _("It is exhausted until your next turn."))
    if price.fatigue > hero.fatigue:
        return Reason("no_fatigue", _("That takes {fatigue} fatigue.", fatigue=price.fatigue))
    if price.wounds >= hero.wounds:
        return Reason("last_wound", _("That would take the last wound."))
    if price.move:
        if not state.turn_of(hero):
            return Reason("wrong_time", _("Declare your action first."))
        return movement_points.why_held(state, hero) or movement_points.why_too_dear(state, hero, price.move)
    return None


def _why_pointless(state: State, hero: Hero, clause: Clause, opening: Opening) -> Reason | None:
    if gains.does_nothing(state, hero, clause):
        return Reason("nothing_to_restore", _("{hero} has nothing for it to restore.", hero=state.name(hero)))
    if opening.target and not attacks.best_weapon(state, hero, opening.target):
        return Reason("no_enemy", _("No enemy is within reach."))
    if clause.amount(Gain.ATTACK_AGAIN) or clause.amount(Gain.ATTACK_AT_ONCE):
        at_once = bool(clause.amount(Gain.ATTACK_AT_ONCE))
        if not state.monsters or (at_once and not attacks.has_a_target(state, hero, opening.weapon)):
            return Reason("no_enemy", _("No enemy is within reach."))
    if (spaces := clause.amount(Gain.STUN_WITHIN)) and len(clause.gains) == 1:
        near = Board(state).monsters_within(hero, spaces) if state.dungeon else state.monsters
        if all(monster.own_name for monster in near):
            return Reason("no_enemy", _("No enemy is within reach."))
    return None


class UseCard(HeroCommand, extra="allow"):
    """Its further values answer the card's question, if it has one."""

    verb = "use_card"
    kind = Kind.TRACK
    waits = True
    card: str
    clause: int
    enemy: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        card = next(card for card in state.cards_of(hero) if card.id == self.card)
        clause = card.clauses[self.clause]
        opening = next(
            each for each in openings_for(state, hero, card, clause.when) if each.target == self.enemy
        )
        play.log(_line(state, hero, card, clause), event=card_faces.photo_shown(state.pack.entry(card.key)))
        opening.used.append(card.id)
        if clause.when in _ONCE_A_TURN:
            hero.cards_used.append(_mark(card, clause.when))
        _pay(state, play, hero, card, clause.price)
        if turn := state.turn_of(hero):
            turn.is_fixed = turn.is_fixed or clause.when in DECLARATIONS
            if not state.attack:
                reactions.open_window(state, play, hero, None)
        gains.apply(state, play, hero, clause, opening)
        if question := choices.question_of(clause):
            question.apply(state, play, hero, clause, self.model_extra or {})
        if opening.target and clause.amount(Gain.ATTACK_AT_ONCE):
            attacks.with_best_weapon(state, play, hero, opening.target)
        if clause.when is When.TURN_END:
            hero_turn.finish(state, play, hero)


class ShiftFigure(UseCard):
    """It has a verb of its own, since a map lights its choices up."""

    verb = "shift_figure"


def _line(state: State, hero: Hero, card: EffectCard, clause: Clause) -> str:
    name, effect = state.name(hero), effect_words.of_gains(clause)
    if card.is_sheet:
        return _("{hero} uses the hero's ability: {effect}", hero=name, effect=effect)
    return _("{hero} uses {card}: {effect}", hero=name, card=card.name, effect=effect)


def _pay(state: State, play: Play, hero: Hero, card: EffectCard, price: Price) -> None:
    if price.fatigue:
        fatigue.change(state, play, hero, -price.fatigue)
    if price.wounds:
        wounds.pay(state, play, hero, price.wounds)
    if price.move and (turn := state.turn_of(hero)):
        turn.spend(price.move)
    if card.held is None and price.exhaust:
        hero.cards_used.append(card.id)
    elif card.held is not None and price.discard:
        hero.give_up(card.held)
    elif card.held is not None and price.exhaust:
        hero.held(card.held).exhausted = True


def _effect(state: State, clause: Clause, opening: Opening) -> str:
    if enemy := state.find(opening.target):
        return _("attack {monster}", monster=state.name(enemy))
    effect = effect_words.of_gains(clause)
    return _("{effect}, and end the turn", effect=effect) if clause.when is When.TURN_END else effect


def _offer(
    state: State, hero: Hero, card: EffectCard, number: int, opening: Opening, command: type[UseCard]
) -> Offer | None:
    clause = card.clauses[number]
    fields = question.fields(state, hero, clause) if (question := choices.question_of(clause)) else []
    if not all(field.choices for field in fields) or (opening.target and not state.find(opening.target)):
        return None
    effect, price = _effect(state, clause, opening), effect_words.of_price(clause.price)
    label = capitalised(effect) if card.is_sheet else joined([card.name, effect], ": ")
    face = card_faces.photographed(state.pack.entry(card.key))
    about = Subject(hero.id, card.id, number, *filter(None, [opening.target]))
    return Offer(
        ShiftFigure if clause.amount(Gain.SHIFT) and state.dungeon else command,
        _("{action} ({price})", action=label, price=price) if price else label,
        fields,
        about,
        {"hero": hero.id, "card": card.id, "clause": number, "enemy": opening.target},
        _why_too_dear(state, hero, card, clause.price) or _why_pointless(state, hero, clause, opening),
        data=CardUse("" if card.is_sheet else card.name, effect, price, clause, opening.target, face),
    )


def each_offer(state: State, hero: Hero, command: type[UseCard] = UseCard) -> Iterator[Offer]:
    if state.phase is Phase.SETUP or hero.monkey or state.overlord.charmed == hero.id:
        return
    for card in state.cards_of(hero):
        for number, clause in enumerate(card.clauses):
            if clause.is_optional and not clause.price.surges:
                for opening in openings_for(state, hero, card, clause.when):
                    if offer := _offer(state, hero, card, number, opening, command):
                        yield offer


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    """While a move on the map is stopped, only its prompt offers a card."""
    if not (state.dungeon and state.dungeon.walk):
        yield from each_offer(state, hero)
