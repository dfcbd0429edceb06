"""From the seats to the first round, and round after round."""

from collections.abc import Sequence

from gamenight.engine import Choice, Command, Fork, Malformed, Names, Offer, Play, Player, Prompt, one, within
from gamenight.games.descent.options import DescentOptions
from gamenight.games.descent.pack import catalogue
from gamenight.games.descent.pack.catalogue import Listing, Search
from gamenight.games.descent.pack.contents import DescentPack, HeroSheet, Trait
from gamenight.games.descent.rules.components import searching
from gamenight.games.descent.rules.components.figures import Hero, Skill
from gamenight.games.descent.rules.overlord import deck
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.rules.quests.quest import Quest
from gamenight.games.descent.rules.town.shop import SKILL_DECKS
from gamenight.games.descent.rules.turns.hero_turn import AwaitTurn
from gamenight.games.descent.rules.turns.overlord_turn import OverlordsTurn
from gamenight.games.descent.state import UNKNOWN, DescentStep, Overlord, Phase, State

STARTING_COINS = 300


def overlord_among(players: Sequence[Player]) -> Player:
    """Whoever chose it. Else a bot before a person, and last of all a seat that asked to be a hero."""
    return min(players, key=lambda player: (("overlord", None, "hero").index(player.role), not player.is_bot))


def setup(options: DescentOptions, players: Sequence[Player], play: Play) -> State:
    pack: DescentPack = play.pack
    keenest = overlord_among(players)
    cards = play.shuffled("overlord", pack.deck) if options.deck == "app" else [UNKNOWN] * len(pack.deck)
    conquest = within(pack.number("conquest"), 99, least=1)
    state = State(
        pack=pack,
        options=options,
        players=len(players),
        quest=Quest(conquest=conquest),
        conquest=conquest,
        overlord=Overlord(seat=keenest.seat, deck=cards),
    )
    play.log(f"{play.names[keenest.seat]} is the Overlord")
    deck.draw(state, play, min(pack.number("starting-cards"), deck.HAND_LIMIT))
    if options.map == "starter":
        try:
            revealing.lay(state, play, revealing.starter())
        except Malformed as misfit:
            advice = "In My box, enable or reset the starter quest's monsters."
            raise Malformed(misfit.code, f"{misfit.message} {advice}") from misfit

    seats = [player.seat for player in players if player is not keenest]
    seats *= 2 if len(seats) == 1 else 1
    if options.heroes == "dealt":
        for seat, sheet in zip(seats, play.shuffled("heroes", sorted(pack.heroes)), strict=False):
            recruit(state, play, seat, sheet)
    lanes = [
        [
            GetReady(seat=seat),
            *[ChooseHero(seat=seat) for _ in range(seats.count(seat) * (options.heroes == "chosen"))],
        ]
        for seat in (player.seat for player in players)
    ]
    play.then(Fork(lanes=lanes), Round())
    return state


def recruit(state: State, play: Play, seat: int, id: str) -> None:
    sheet = state.pack.heroes[id]
    state.heroes.append(
        Hero(
            id=f"h{len(state.heroes) + 1}",
            seat=seat,
            sheet=id,
            wounds=sheet.wounds,
            fatigue=sheet.fatigue,
            coins=STARTING_COINS,
            skills=[Skill(deck=deck) for deck in SKILL_DECKS for _ in range(getattr(sheet, deck))],
        )
    )
    play.log(f"{play.names[seat]} plays {state.name(state.heroes[-1])}")
    if state.dungeon:
        revealing.enter(state, state.heroes[-1])


def _in_words(sheet: HeroSheet) -> str:
    traits = ", ".join(f"{trait} {dice}" for trait in Trait if (dice := getattr(sheet, trait)))
    skills = ", ".join(f"{count} {deck}" for deck in SKILL_DECKS if (count := getattr(sheet, deck)))
    body = f"{sheet.wounds} wounds, {sheet.fatigue} fatigue, armor {sheet.armor}, speed {sheet.speed}"
    return (
        f"{traits.capitalize()}. {body}. Skills: {skills}. Worth {sheet.conquest} conquest. {sheet.ability}"
    )


def _free(state: State, sheets: Listing[HeroSheet]) -> list[Choice]:
    taken = {hero.sheet for hero in state.heroes}
    return [Choice(s.id, label, _in_words(s)) for label, s in sheets.entries if s.id not in taken]


class ChooseHero(DescentStep):
    seat: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        sheets = catalogue.heroes(state.pack)
        free = _free(state, searching.listing(state, self.seat, sheets)) or _free(
            state, sheets.listing(Search())
        )
        return Prompt(
            (self.seat,), "choose a hero", [Offer(Choose, "Choose", [one("hero", "Hero", free)])], True
        )


class Choose(Command[State]):
    verb = "choose_hero"
    hero: str

    def apply(self, state: State, play: Play) -> None:
        recruit(state, play, play.seat, self.hero)


class GetReady(DescentStep):
    seat: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        preparing = "read the quest" if state.dungeon else "build the dungeon"
        task = preparing if self.seat == state.overlord.seat else "shop and draw skills"
        return Prompt((self.seat,), task, [Offer(Ready, f"{names[self.seat]} is ready")], face_up=True)


class Ready(Command[State]):
    verb = "ready"

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{play.names[play.seat]} is ready")


class Round(DescentStep):
    def resolve(self, state: State, play: Play) -> None:
        if state.phase is Phase.SETUP:
            play.close_undo()
        state.round, state.phase = state.round + 1, Phase.HEROES
        for figure in (*state.heroes, *state.monsters):
            figure.acted = False
        play.log(f"Round {state.round}: the heroes, in any order")
        play.then(Fork.of(*(AwaitTurn(hero=hero.id) for hero in state.heroes)), OverlordsTurn(), Round())
