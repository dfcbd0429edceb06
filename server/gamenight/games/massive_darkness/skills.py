"""The Draconic skill deck and its row of three."""

from gamenight.engine import CardShown, Choice, Fork, Names, Offer, Origin, Play, Prompt, counted, one, text
from gamenight.games.massive_darkness.options import Keeper
from gamenight.games.massive_darkness.pack import Drawback, Skill
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, QuestStep, State

ROW = 3


def cards_up_to(state: State, level: int) -> list[str]:
    """Every card in the game once a campaign has reached this Dungeon Level. 0 is a one-shot."""
    return sorted(card.id for card in state.pack.skills.values() if card.level <= level)


def shuffle_all_back(state: State, play: Play) -> None:
    """At each quest's setup. With the real deck, ours only accounts for the cards."""
    skills = state.skills
    for hero in state.heroes:
        hero.skills, hero.picks = [], 0
    if state.options.draconic:
        skills.level = max(skills.level, state.dungeon_level) if state.options.campaign else 0
        skills.deck, skills.row = play.shuffled("skills", cards_up_to(state, skills.level)), []
        refill(state, play)


def refill(state: State, play: Play) -> None:
    skills = state.skills
    while state.options.skills is Keeper.APP and skills.deck and len(skills.row) < ROW:
        skills.row.append(play.draw(skills.deck))


def add_campaign_cards(state: State, play: Play) -> None:
    skills, options = state.skills, state.options
    if not (options.campaign and options.draconic) or state.dungeon_level <= skills.level:
        return
    known = cards_up_to(state, skills.level)
    skills.level = state.dungeon_level
    new = [state.pack.skills[card] for card in cards_up_to(state, skills.level) if card not in known]
    for card in sorted(new, key=lambda card: card.level):
        does = "is shuffled" if options.skills is Keeper.APP else "must now be shuffled"
        play.log(f"Dungeon Level {card.level}: 1 {card.name} {does} into the Draconic skill deck")
    skills.deck = play.shuffled("skills", sorted([*skills.deck, *(card.id for card in new)]))
    refill(state, play)


def known_card(state: State, held: HeldSkill) -> Skill | None:
    """None for a real card whose text nobody has entered: a stand-in's must not be applied in its place."""
    card = state.pack.skills[held.card]
    return card if state.options.skills is Keeper.APP or card.origin is Origin.MINE else None


def name_of(state: State, held: HeldSkill) -> str:
    card = known_card(state, held)
    return card.name if card else held.called or "Draconic skill"


def drawback_of(card: Skill | None) -> str:
    if card is None:
        return "As on the real card."
    amount = card.amount
    return {
        Drawback.TAKE_WOUNDS: f"Take {counted(amount, 'Wound')}.",
        Drawback.LOSE_MANA: f"Lose {amount} Mana.",
        Drawback.LOSE_XP: f"Lose {amount} XP.",
        Drawback.GAIN_FIRE: f"Gain {amount} Fire.",
        Drawback.GAIN_FROST: f"Gain {amount} Frost.",
        Drawback.MIND_CONTROL: "Mind Control.",
        Drawback.OTHER: card.other or "As on the real card.",
    }[card.drawback]


def pick_skills(play: Play, heroes: list[Hero]) -> None:
    """Everyone who is owed a skill chooses at once, so the heroes go in any order."""
    play.then(Fork.of(*(PickSkill(hero=hero.id) for hero in heroes if hero.picks)))


class PickSkill(QuestStep):
    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, skills = state.hero(self.hero), state.skills
        about, given = str(hero.id), {"hero": hero.id}
        in_app = state.options.skills is Keeper.APP
        entered = sorted(card for card in skills.deck if state.pack.skills[card].origin is Origin.MINE)
        offers = []
        if cards := skills.row if in_app else entered:
            choices = [Choice(card, state.pack.skills[card].name) for card in cards]
            offers.append(Offer(TakeSkill, "Take", [one("skill", "Skill", choices)], about, given))
        if not in_app and len(entered) < len(skills.deck):
            name = text("name", "Its name, if you like", least=0)
            offers.append(Offer(TookSkill, "I took one", [name], about, given))
        return Prompt((hero.seat,), "choose a Draconic skill", offers, face_up=True) if offers else None

    def resolve(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.picks = 0
        play.log(f"No Draconic skill is left for {hero.name}")


class TakeSkill(HeroCommand):
    verb = "take_skill"
    skill: str

    def apply(self, state: State, play: Play) -> None:
        _gain(state, play, state.hero(self.hero), HeldSkill(card=self.skill))


class TookSkill(HeroCommand):
    """A real card that the pack does not hold. It takes a stand-in's place, where the host can enter it."""

    verb = "took_skill"
    name: str

    def apply(self, state: State, play: Play) -> None:
        hero, deck = state.hero(self.hero), [state.pack.skills[card] for card in sorted(state.skills.deck)]
        named = [card for card in deck if card.name.casefold() == self.name.casefold()]
        free = [card for card in deck if card.origin is not Origin.MINE]
        card = (named or sorted(free, key=lambda card: card.level))[0]
        _gain(state, play, hero, HeldSkill(card=card.id, called=self.name or f"Skill {len(hero.skills) + 1}"))


def _gain(state: State, play: Play, hero: Hero, held: HeldSkill) -> None:
    skills, name = state.skills, name_of(state, held)
    hero.skills.append(held)
    hero.picks -= 1
    if state.options.skills is Keeper.APP:
        skills.row.remove(held.card)
        play.log(f"{hero.name} takes {name}", event=CardShown(title=name, icon="skill"))
        refill(state, play)
    else:
        skills.deck.remove(held.card)
        play.log(f"{hero.name} takes {name}. Refill the row to {ROW} before the next hero chooses")
    if hero.picks:
        play.then(PickSkill(hero=hero.id))
