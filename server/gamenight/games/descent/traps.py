"""What traps do: each finds its victims, who roll power dice. None of it counts armor."""

from collections.abc import Sequence

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, many, one
from gamenight.games.descent import faces, monsters, wounds
from gamenight.games.descent.faces import POWER
from gamenight.games.descent.pack import Card, Effect, Moment
from gamenight.games.descent.rolls import DiceRoll
from gamenight.games.descent.state import Activation, DescentStep, Hero, Monster, State, Token

MONKEY_TURNS = 2


def spring(state: State, play: Play, card: Card) -> None:
    window = state.window
    if card.effect is Effect.MIMIC and window:
        for chest in monsters.place(state, play, [card.monster]):
            chest.chest = window.chest
            state.activation = Activation(monster=chest.id, speed=state.card(chest).speed, attacks=1)
    elif window and card.effect in (Effect.GAS, Effect.MONKEY):
        play.then(TrapRoll(roller=window.hero, card=card.id))
    else:
        play.then(Victims(card=card.id))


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
