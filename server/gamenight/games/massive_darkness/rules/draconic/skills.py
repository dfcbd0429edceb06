"""The Draconic skill deck and its row of three."""

from collections.abc import Iterator, Sequence

from gamenight.engine import (
    HOST,
    CardShown,
    Choice,
    Fork,
    Kind,
    Names,
    Offer,
    Origin,
    Play,
    Prompt,
    amend,
    counted,
    fields_of,
    likeness,
    one,
    text,
    told_apart,
)
from gamenight.games.massive_darkness.options import Keeper
from gamenight.games.massive_darkness.pack.entries import DarknessPack, Drawback, Skill
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, Phase, QuestStep, State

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
        skills.level = state.dungeon_level if state.options.campaign else 0
        skills.deck, skills.row = play.shuffled("skills", cards_up_to(state, skills.level)), []
        refill(state, play)


def shuffle_in_new_cards(state: State, before: DarknessPack, play: Play) -> None:
    skills = state.skills
    if new := [card for card in cards_up_to(state, skills.level) if card not in before.skills]:
        skills.deck = play.shuffled("skills", sorted([*skills.deck, *new]))
        play.log(f"Into the Draconic skill deck: {', '.join(state.pack.skills[card].name for card in new)}")


def refill(state: State, play: Play) -> None:
    skills = state.skills
    while state.options.skills is Keeper.APP and skills.deck and len(skills.row) < ROW:
        # Which cards are in the deck is public. Without this, an undo's answer would tell of their order.
        play.rests_on(sorted(skills.deck))
        skills.row.append(play.draw(skills.deck))


def add_campaign_cards(state: State, play: Play) -> None:
    """A level that falls was a mistake, so its cards leave again, unless a hero has taken one."""
    skills, options, cards = state.skills, state.options, state.pack.skills
    level = max(
        [state.dungeon_level, *(cards[held.card].level for hero in state.heroes for held in hero.skills)]
    )
    if not (options.campaign and options.draconic) or level == skills.level:
        return
    changed = set(cards_up_to(state, skills.level)) ^ set(cards_up_to(state, level))
    for card in sorted((cards[id] for id in changed), key=lambda card: card.level):
        does = "is shuffled into" if options.skills is Keeper.APP else "must now be shuffled into"
        does = does if level > skills.level else "comes out of"
        play.log(f"Dungeon Level {card.level}: 1 {card.name} {does} the Draconic skill deck")
    skills.deck = play.shuffled("skills", sorted(set(skills.deck) ^ (changed - set(skills.row))))
    skills.row, skills.level = [card for card in skills.row if card not in changed], level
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


def as_choices(state: State, cards: Sequence[HeldSkill]) -> list[Choice]:
    """The deck holds two copies of some skills."""
    labels = told_apart([name_of(state, held) for held in cards])
    return [Choice(held.card, label) for held, label in zip(cards, labels, strict=True)]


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
            choices = as_choices(state, [HeldSkill(card=card) for card in cards])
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
        named = [card for card in deck if likeness(card.name) == likeness(self.name)]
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


class EnterSkill(HeroCommand, extra="allow"):
    """The text of a real card, for this table and My box."""

    verb = "enter_skill"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = amend(state, f"skills.{self.card}", self.model_extra or {})
        play.log(f"{play.names[play.seat]} enters {card.name}")


class GrantSkill(HeroCommand):
    """For a quest's own effects, and for picking again after a mistake."""

    verb = "grant_skill"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.picks += 1
        play.log(f"{hero.name} gains a Draconic skill")
        pick_skills(play, [hero])


class ReturnSkill(HeroCommand):
    verb = "return_skill"
    kind = Kind.CORRECT
    skill: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        held = next(held for held in hero.skills if held.card == self.skill)
        hero.skills.remove(held)
        state.skills.deck = play.shuffled("skills", sorted([*state.skills.deck, held.card]))
        play.log(f"{name_of(state, held)} goes from {hero.name} back into the deck")
        refill(state, play)


def offers(state: State, seat: int) -> Iterator[Offer]:
    quiet = state.options.draconic and state.quest.phase is not Phase.SETUP and not state.quest.lair
    quiet = quiet and not any(hero.picks or hero.ordeal for hero in state.heroes)
    for hero in state.heroes_of(seat):
        about, given = str(hero.id), {"hero": hero.id}
        for held in hero.skills:
            if known_card(state, held) is None:
                card = [f._replace(default=held.called) if f.name == "name" else f for f in fields_of(Skill)]
                yield Offer(
                    EnterSkill, "What the card says", card, held.card, {"hero": hero.id, "card": held.card}
                )
        if seat == HOST and quiet:
            yield Offer(GrantSkill, f"A Draconic skill for {hero.name}", (), about, given)
            if held_cards := as_choices(state, hero.skills):
                yield Offer(
                    ReturnSkill,
                    f"Put a skill of {hero.name} back into the deck",
                    [one("skill", "Skill", held_cards)],
                    about,
                    given,
                )
