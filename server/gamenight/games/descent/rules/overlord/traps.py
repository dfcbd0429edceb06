"""What traps do: each finds its victims, who roll power dice. None of it counts armor."""

from collections.abc import Sequence

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, many, one
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Moment
from gamenight.games.descent.rules.combat import wounds
from gamenight.games.descent.rules.components.figures import Hero, Monster, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.grid import Space, Stand
from gamenight.games.descent.rules.overlord import monsters, space_traps
from gamenight.games.descent.state import Activation, DescentStep, State

MONKEY_TURNS = 2


def spring(state: State, play: Play, card: Card, space: Space | None = None) -> None:
    window = state.window
    if card.effect is Effect.BY_HAND:
        return
    if card.effect is Effect.MIMIC and window:
        beside = tuple(chest.at for chest in state.chests if chest.id == window.chest and chest.at)
        for chest in monsters.place(state, play, state.pack.brought_by(card), placing.Where.BESIDE, beside):
            chest.chest = window.chest
            state.activation = Activation(monster=chest.id, speed=state.card(chest).speed, attacks=1)
            play.then(MimicActs())
    elif window and card.effect in (Effect.GAS, Effect.MONKEY):
        play.then(TrapRoll(roller=window.hero, card=card.id))
    elif window and state.dungeon and card.moment is Moment.SPACE:
        spaces = [space] if space else space_traps.on_the_trail(state, card)
        if len(spaces) == 1:
            Pinpoint(card=card.id, to=Stand(*spaces[0]).id).apply(state, play)
        else:
            play.then(Ambush(card=card.id))
    elif window and window.beside and card.moment is not Moment.TURN_START:
        NameVictims(card=card.id, victims=window.beside).apply(state, play)
    else:
        play.then(Victims(card=card.id))


class MimicActs(DescentStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        offers = [Offer(EndActivation, "The Mimic is done")]
        return (
            Prompt((state.overlord.seat,), "move the Mimic and attack", offers, True)
            if state.ambushed
            else None
        )

    def resolve(self, state: State, play: Play) -> None:
        if state.turn:
            state.activation = None


class EndActivation(Command[State]):
    verb = "end_activation"

    def apply(self, state: State, play: Play) -> None:
        state.activation = None
        play.log("The Mimic has acted, and the hero's turn goes on")


class Ambush(DescentStep):
    interrupts = True
    card: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        card = state.pack.cards[self.card]
        spaces = placing.choices(Stand(*space) for space in space_traps.on_the_trail(state, card))
        offer = Offer(Pinpoint, f"Spring {card.name}", [one("to", "Space", spaces)], given={"card": card.id})
        return Prompt((state.overlord.seat,), "choose the trap's space", [offer], True) if spaces else None


class Pinpoint(Command[State]):
    verb = "spring_trap"
    card: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        assert state.window is not None
        hero, card = state.hero(state.window.hero), state.pack.cards[self.card]
        space_traps.stop_at(state, play, hero, card, Stand.read(self.to).space)
        play.then(TrapRoll(roller=hero.id, card=card.id))
        if card.effect is not Effect.PIT:
            play.then(placing.Shove(figure=hero.id, seat=state.overlord.seat))


class Victims(DescentStep):
    interrupts = True
    card: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        card, heroes = state.pack.cards[self.card], [Choice(h.id, state.name(h)) for h in state.in_dungeon]
        if not heroes:
            return None
        if card.moment in (Moment.DOOR, Moment.CHEST):
            field = many("victims", "Heroes beside it", heroes, 1, len(heroes))
        else:
            moving = [hero for hero in heroes if state.window and hero.value == state.window.hero]
            field = one("victims", "Victim", moving or heroes, moving[0].value if moving else None)
        offer = Offer(NameVictims, "Spring the trap", [field], given={"card": self.card})
        return Prompt((state.overlord.seat,), "name the trap's victims", [offer], face_up=True)


class NameVictims(Command[State]):
    verb = "name_victims"
    card: str
    victims: str | list[str]

    def apply(self, state: State, play: Play) -> None:
        victims = [self.victims] if isinstance(self.victims, str) else self.victims
        names = ", ".join(state.name(state.hero(victim)) for victim in victims)
        play.log(f"{state.pack.cards[self.card].name} catches {names}")
        play.then(*(TrapRoll(roller=victim, card=self.card) for victim in victims))


class TrapRoll(DiceRoll):
    interrupts = True
    card: str

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        return [] if state.hero(roller.id).in_town else [POWER] * state.pack.cards[self.card].dice

    def purpose(self, state: State) -> str:
        return f"against {state.pack.cards[self.card].name}"

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        card, hero, name = state.pack.cards[self.card], state.hero(roller.id), state.name(roller)
        harm = card.wounds + sum(power.wounds for power in state.powers(Effect.BETTER_TRAPS))
        if card.effect is Effect.BLAST:
            harm = max(0, harm - card.per_surge * faces.total(shown).surges)
            play.log(f"{name} is caught for {harm}, ignoring armor" if harm else f"{name} is unhurt")
            play.then(wounds.Blow(target=hero.id, wounds=harm))
        elif not any(faces.total(shown)):
            play.log(f"{name} escapes the trap")
            if hero.at and card.effect is Effect.PIT:
                play.then(placing.Shove(figure=hero.id, seat=hero.seat))
        elif card.effect is Effect.PIT:
            hero.in_pit = True
            play.log(f"{name} falls into the pit for {harm}, ignoring armor")
            play.then(wounds.Blow(target=hero.id, wounds=harm))
        elif card.effect is Effect.CHARM:
            state.overlord.charmed = hero.id
            play.log(f"{name} is charmed: the Overlord directs one attack")
        else:
            if card.effect is Effect.GAS:
                hero.add(Token.STUN, 1)
            else:
                hero.monkey = MONKEY_TURNS
            play.log(f"{name} is {'stunned' if card.effect is Effect.GAS else 'a monkey'}, and the turn ends")
            wounds.end_turn_of(state, hero)
