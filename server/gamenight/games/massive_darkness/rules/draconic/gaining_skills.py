"""Gaining a Draconic skill: the hero takes one of the three, and the row is refilled for the next."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    CardShown,
    EntryKey,
    Fork,
    Kind,
    Names,
    Offer,
    Origin,
    Play,
    Prompt,
    _,
    amend,
    fields_of,
    likeness,
    one,
    text,
)
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import Skill
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, Phase, QuestStep, State


def pick_skills(play: Play, heroes: list[Hero]) -> None:
    """Everyone who is owed a skill chooses at once, so the heroes go in any order."""
    play.then(Fork.of(*(PickSkill(hero=hero.id) for hero in heroes if hero.picks)))


class PickSkill(QuestStep):
    hero: int

    def prompt(self, state: State, names: Names) -> Prompt | None:
        hero, deck = state.hero(self.hero), state.skills.deck
        about, given = str(hero.id), {"hero": hero.id}
        in_app = state.options.skills is KeptBy.APP
        entered = sorted(card for card in deck if state.pack.skills[card].origin is Origin.MINE)
        offers = []
        if cards := state.skills.row if in_app else entered:
            choices = skills.as_choices(state, [HeldSkill(card=card) for card in cards])
            offers.append(Offer(TakeSkill, _("Take"), [one("skill", _("Skill"), choices)], about, given))
        if not in_app and len(entered) < len(deck):
            name = text("name", _("Its name, if you like"), least=0)
            offers.append(Offer(TookSkill, _("I took one"), [name], about, given))
        if not offers:
            return None
        return Prompt((hero.seat,), _("choose a Draconic skill"), offers, face_up=True, topic="choose_skill")

    def resolve(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.picks = 0
        play.log(_("No Draconic skill is left for {hero}", hero=hero.name))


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
        card = named[0] if named else min(free, key=lambda card: card.level)
        called = self.name or _("Skill {number}", number=len(hero.skills) + 1)
        _gain(state, play, hero, HeldSkill(card=card.id, called=called))


def _gain(state: State, play: Play, hero: Hero, held: HeldSkill) -> None:
    name = skills.name_of(state, held)
    hero.skills.append(held)
    hero.picks -= 1
    if state.options.skills is KeptBy.APP:
        state.skills.row.remove(held.card)
        play.log(
            _("{hero} takes {skill}", hero=hero.name, skill=name), event=CardShown(title=name, icon="skill")
        )
        skills.refill(state, play)
    else:
        state.skills.deck.remove(held.card)
        play.log(
            _(
                "{hero} takes {skill}. Refill the row to {cards} before the next hero chooses",
                hero=hero.name,
                skill=name,
                cards=skills.ROW,
            )
        )
    if hero.picks:
        play.then(PickSkill(hero=hero.id))


class EnterSkill(HeroCommand, extra="allow"):
    """The text of a real card, for this table and My box."""

    verb = "enter_skill"
    kind = Kind.TRACK
    card: str

    def apply(self, state: State, play: Play) -> None:
        card = amend(state, EntryKey("skills", self.card), self.model_extra or {})
        play.log(_("{player} enters {skill}", player=play.names[play.seat], skill=card.name))


class GrantSkill(HeroCommand):
    """For a quest's own effects, and for picking again after a mistake."""

    verb = "grant_skill"
    kind = Kind.CORRECT

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.picks += 1
        play.log(_("{hero} gains a Draconic skill", hero=hero.name))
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
        play.log(
            _(
                "{skill} goes from {hero} back into the deck",
                skill=skills.name_of(state, held),
                hero=hero.name,
            )
        )
        skills.refill(state, play)


def offers(state: State, seat: int) -> Iterator[Offer]:
    for hero in state.heroes_of(seat):
        yield from _entering(state, hero)
        if seat == HOST and _can_be_corrected(state):
            yield from _corrections(state, hero)


def _entering(state: State, hero: Hero) -> Iterator[Offer]:
    for held in hero.skills:
        if skills.known_card(state, held) is None:
            fields = [
                field._replace(default=held.called) if field.name == "name" else field
                for field in fields_of(Skill)
            ]
            yield Offer(
                EnterSkill, _("What the card says"), fields, held.card, {"hero": hero.id, "card": held.card}
            )


def _can_be_corrected(state: State) -> bool:
    if not state.options.draconic or state.quest.phase is Phase.SETUP or state.quest.lair:
        return False
    return not any(hero.picks or hero.manipulation_roll for hero in state.heroes)


def _corrections(state: State, hero: Hero) -> Iterator[Offer]:
    about, given = str(hero.id), {"hero": hero.id}
    yield Offer(GrantSkill, _("A Draconic skill for {hero}", hero=hero.name), (), about, given)
    if held := skills.as_choices(state, hero.skills):
        label = _("Put a skill of {hero} back into the deck", hero=hero.name)
        yield Offer(ReturnSkill, label, [one("skill", _("Skill"), held)], about, given)
