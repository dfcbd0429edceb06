"""What traps do: each finds its victims, who roll power dice. None of it counts armor."""

from collections.abc import Sequence

from gamenight.engine import Command, Names, Offer, Play, Prompt, _, joined, many, one
from gamenight.games.descent.pack import faces
from gamenight.games.descent.pack.effects import Gain, When
from gamenight.games.descent.pack.faces import POWER
from gamenight.games.descent.pack.overlord_cards import Card, Effect, Timing
from gamenight.games.descent.rules.abilities.knockback import Shove
from gamenight.games.descent.rules.combat import wound_tokens
from gamenight.games.descent.rules.combat.wounds import Blow
from gamenight.games.descent.rules.components import news
from gamenight.games.descent.rules.components.figures import Hero, Monster, NoticeKind, Token
from gamenight.games.descent.rules.components.rolls import DiceRoll
from gamenight.games.descent.rules.map import placing
from gamenight.games.descent.rules.map.grid import Space, Stand
from gamenight.games.descent.rules.overlord import mimic, space_traps
from gamenight.games.descent.state import DescentStep, State, end_turn_of

MONKEY_TURNS = 2


def spring(state: State, play: Play, card: Card, space: Space | None = None) -> None:
    window = state.window
    if card.effect is Effect.BY_HAND:
        return
    if window and card.effect is Effect.MIMIC:
        mimic.wake(state, play, card, window.chest)
    elif window and card.effect in (Effect.GAS, Effect.MONKEY):
        play.then(TrapRoll(roller=window.hero, card=card.id))
    elif window and state.dungeon and card.moment is Timing.SPACE:
        spaces = [space] if space else space_traps.on_the_trail(state, card)
        if len(spaces) == 1:
            _spring_on(state, play, card, spaces[0])
        else:
            play.then(TrapSpace(card=card.id))
    elif window and window.beside and card.moment is not Timing.TURN_START:
        _catch(state, play, card, window.beside)
    else:
        play.then(Victims(card=card.id))


def _spring_on(state: State, play: Play, card: Card, space: Space) -> None:
    assert state.window is not None
    hero = state.hero(state.window.hero)
    space_traps.stop_at(state, play, hero, card, space)
    play.then(TrapRoll(roller=hero.id, card=card.id))
    if card.effect is not Effect.PIT:
        play.then(Shove(figure=hero.id, seat=state.overlord.seat))


def _catch(state: State, play: Play, card: Card, victims: Sequence[str]) -> None:
    names = joined(state.name(state.hero(victim)) for victim in victims)
    play.log(_("{trap} catches {heroes}", trap=card.name, heroes=names))
    play.then(*(TrapRoll(roller=victim, card=card.id) for victim in victims))


class TrapSpace(DescentStep):
    """The Overlord chooses among the spaces of the move just made."""

    saved_as = "Ambush"
    interrupts = True
    card: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        card = state.pack.cards[self.card]
        if not (spaces := placing.choices(Stand(*space) for space in space_traps.on_the_trail(state, card))):
            return None
        field = one("to", _("Space"), spaces)
        offer = Offer(SpringTrap, _("Spring {trap}", trap=card.name), [field], given={"card": card.id})
        return Prompt(
            (state.overlord.seat,), _("choose the trap's space"), [offer], face_up=True, topic="trap_space"
        )


class SpringTrap(Command[State]):
    verb = "spring_trap"
    card: str
    to: str

    def apply(self, state: State, play: Play) -> None:
        _spring_on(state, play, state.pack.cards[self.card], Stand.read(self.to).space)


class Victims(DescentStep):
    interrupts = True
    card: str

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not (heroes := state.choices(state.in_dungeon)):
            return None
        moving = next((hero for hero in heroes if state.window and hero.value == state.window.hero), None)
        if state.pack.cards[self.card].moment in (Timing.DOOR, Timing.CHEST):
            field = many("victims", _("Heroes beside it"), heroes, 1, len(heroes))
        elif moving:
            field = one("victims", _("Victim"), [moving], moving.value)
        else:
            field = one("victims", _("Victim"), heroes)
        offer = Offer(NameVictims, _("Spring the trap"), [field], given={"card": self.card})
        return Prompt(
            (state.overlord.seat,), _("name the trap's victims"), [offer], face_up=True, topic="name_victims"
        )


class NameVictims(Command[State]):
    verb = "name_victims"
    card: str
    victims: str | list[str]

    def apply(self, state: State, play: Play) -> None:
        victims = [self.victims] if isinstance(self.victims, str) else self.victims
        _catch(state, play, state.pack.cards[self.card], victims)


class TrapRoll(DiceRoll):
    """Surges soften a blast. Any other trap is escaped only with a blank for each of its own dice."""

    interrupts = True
    topic = "roll_trap"
    card: str

    def colours(self, state: State, roller: Hero | Monster) -> Sequence[str]:
        dice = state.pack.cards[self.card].dice + state.gain(roller, Gain.DICE, When.TRAP)
        return [] if state.hero(roller.id).in_town else [POWER] * dice

    def task(self, state: State) -> str:
        return _("roll against {trap}", trap=state.pack.cards[self.card].name)

    def log_line(self, state: State, roller: str, result: str) -> str:
        return _(
            "{hero} rolls against {trap}: {result}",
            hero=roller,
            trap=state.pack.cards[self.card].name,
            result=result,
        )

    def rolled(self, shown: list[str], state: State, play: Play, roller: Hero | Monster) -> None:
        card, hero = state.pack.cards[self.card], state.hero(roller.id)
        blanks = sum(faces.read(face) == faces.BLANK for face in shown)
        news.tell(hero, NoticeKind.TRAP, _("The Overlord sprang {trap} on you.", trap=card.name))
        if card.effect is Effect.BLAST:
            _blast(state, play, hero, card, faces.total(shown).surges)
        elif blanks >= min(card.dice, len(shown)):
            _escape(state, play, hero, card)
        elif card.effect is Effect.PIT:
            _fall(state, play, hero, card)
        elif card.effect is Effect.CHARM:
            _charm(state, play, hero)
        elif card.effect is Effect.GAS:
            _stun(state, play, hero)
        else:
            _turn_into_a_monkey(state, play, hero)


def _wounds(state: State, hero: Hero, card: Card) -> int:
    from_powers = sum(power.wounds for power in state.powers(Effect.BETTER_TRAPS))
    return max(0, card.wounds + from_powers - state.gain(hero, Gain.SOFTEN, When.TRAP))


def _blast(state: State, play: Play, hero: Hero, card: Card, surges: int) -> None:
    wounds = _wounds(state, hero, card) - card.per_surge * surges
    if wounds > 0:
        play.log(_("{hero} is caught for {wounds}, ignoring armor", hero=state.name(hero), wounds=wounds))
        play.then(Blow(target=hero.id, wounds=wounds))
    else:
        play.log(_("{hero} is unhurt", hero=state.name(hero)))


def _escape(state: State, play: Play, hero: Hero, card: Card) -> None:
    play.log(_("{hero} escapes the trap", hero=state.name(hero)))
    if hero.at and card.effect is Effect.PIT:
        play.then(Shove(figure=hero.id, seat=hero.seat))


def _fall(state: State, play: Play, hero: Hero, card: Card) -> None:
    name, wounds = state.name(hero), _wounds(state, hero, card)
    hero.in_pit = True
    play.log(_("{hero} falls into the pit for {wounds}, ignoring armor", hero=name, wounds=wounds))
    play.then(Blow(target=hero.id, wounds=wounds))


def _charm(state: State, play: Play, hero: Hero) -> None:
    state.overlord.charmed = hero.id
    play.log(_("{hero} is charmed: the Overlord directs one attack", hero=state.name(hero)))


def _stun(state: State, play: Play, hero: Hero) -> None:
    if wound_tokens.can_take(state, hero, Token.STUN):
        hero.add(Token.STUN, 1)
        play.log(_("{hero} is stunned, and the turn ends", hero=state.name(hero)))
    else:
        play.log(_("{hero} cannot be stunned, but the turn ends", hero=state.name(hero)))
    end_turn_of(state, hero)


def _turn_into_a_monkey(state: State, play: Play, hero: Hero) -> None:
    hero.monkey = MONKEY_TURNS
    play.log(_("{hero} is a monkey, and the turn ends", hero=state.name(hero)))
    end_turn_of(state, hero)
