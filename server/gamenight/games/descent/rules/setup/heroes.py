"""A hero is dealt or chosen, and takes wounds, fatigue, coins and skills as the sheet says."""

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Names,
    Offer,
    Play,
    Prompt,
    _,
    capitalised,
    joined,
    lowered,
    one,
)
from gamenight.games.descent.pack import card_faces, catalogue
from gamenight.games.descent.pack.attack_dice import Trait
from gamenight.games.descent.pack.catalogue import Listing, Search
from gamenight.games.descent.pack.hero_sheets import HeroSheet
from gamenight.games.descent.rules.components import searching
from gamenight.games.descent.rules.components.figures import MOST_HEROES, Hero, Presence, Skill
from gamenight.games.descent.rules.quests import revealing
from gamenight.games.descent.rules.town import skills
from gamenight.games.descent.state import DescentStep, State

STARTING_COINS = 300


def seats_without_a_hero(state: State, names: Names) -> set[int]:
    return set(names) - {HOST, state.overlord.seat, *(hero.seat for hero in state.heroes)}


def has_room(state: State, names: Names) -> bool:
    """For one more hero, once every seat has chosen its first."""
    taken = len(state.heroes) + len(seats_without_a_hero(state, names))
    return taken < min(MOST_HEROES, len(state.pack.heroes))


def recruit(state: State, play: Play, seat: int, id: str, presence: Presence = Presence.PLAYING) -> None:
    sheet = state.pack.heroes[id]
    hero = Hero(
        id=f"h{len(state.heroes) + 1}",
        seat=seat,
        sheet=id,
        wounds=sheet.wounds,
        fatigue=sheet.fatigue,
        coins=STARTING_COINS,
        skills=[Skill(deck=deck) for deck, cards in sheet.starting_skills.items() for _card in range(cards)],
        presence=presence,
        in_town=not presence.is_in_party,
    )
    state.heroes.append(hero)
    # Dealt heroes come all at once, and the TV has room for one.
    shown = card_faces.photo_shown(sheet) if state.options.heroes == "chosen" else None
    play.log(_("{player} plays {hero}", player=play.names[seat], hero=state.name(hero)), event=shown)
    skills.deal(state, play, hero)
    if state.dungeon and hero.is_in_party:
        revealing.enter(state, hero)


def _in_words(sheet: HeroSheet) -> str:
    traits = [
        _("{trait} {dice}", trait=lowered(trait.label), dice=dice)
        for trait in Trait
        if (dice := sheet.dice_in(trait))
    ]
    decks = [
        _("{cards} {deck}", cards=cards, deck=lowered(deck.label))
        for deck, cards in sheet.starting_skills.items()
        if cards
    ]
    return _(
        "{traits}. {wounds} wounds, {fatigue} fatigue, armor {armor}, speed {speed}. Skills: {skills}. "
        "Worth {conquest} conquest. {ability}",
        traits=capitalised(joined(traits)),
        wounds=sheet.wounds,
        fatigue=sheet.fatigue,
        armor=sheet.armor,
        speed=sheet.speed,
        skills=joined(decks),
        conquest=sheet.conquest,
        ability=sheet.ability,
    )


def _free(state: State, page: Listing[HeroSheet]) -> list[Choice]:
    taken = {hero.sheet for hero in state.heroes}
    return [
        Choice(sheet.id, label, _in_words(sheet), card_faces.photographed(sheet))
        for label, sheet in page.entries
        if sheet.id not in taken
    ]


class ChooseHero(DescentStep):
    seat: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        """A lone player's second hero makes way for late guests who have filled the party."""
        if state.heroes_of(self.seat) and not has_room(state, names):
            return None
        offer = choosing(state, self.seat, Choose)
        return Prompt((self.seat,), _("choose a hero"), [offer], face_up=True, topic="choose_hero")


class Choose(Command[State]):
    verb = "choose_hero"
    hero: str

    def apply(self, state: State, play: Play) -> None:
        recruit(state, play, play.seat, self.hero)


def choosing(state: State, seat: int, command: type[Choose]) -> Offer:
    sheets = catalogue.heroes(state.pack)
    free = _free(state, searching.listing(state, seat, sheets)) or _free(state, sheets.listing(Search()))
    return Offer(command, _("Choose"), [one("hero", _("Hero"), free)])
