"""Gaining a Draconic skill: the hero takes one of the three, and the row is refilled for the next."""

from collections.abc import Iterator

from gamenight.engine import (
    HOST,
    PHOTO_FIELD,
    CardShown,
    EntryKey,
    Field,
    Fork,
    Kind,
    Names,
    Offer,
    Origin,
    Play,
    Prompt,
    Subject,
    _,
    amend,
    fields_of,
    form_of,
    likeness,
    one,
    text,
)
from gamenight.games.massive_darkness.options import KeptBy
from gamenight.games.massive_darkness.pack.entries import Drawback, Skill
from gamenight.games.massive_darkness.rules.draconic import skills
from gamenight.games.massive_darkness.rules.draconic.drawbacks import drawback_of
from gamenight.games.massive_darkness.rules.draconic.skill_faces import skill_face
from gamenight.games.massive_darkness.state import HeldSkill, Hero, HeroCommand, Phase, QuestStep, State


def pick_skills(play: Play, heroes: list[Hero]) -> None:
    """Everyone who is owed a skill chooses at once, so the heroes go in any order."""
    play.then(Fork.of(*(PickSkill(hero=hero.id) for hero in heroes if hero.picks)))


class PickSkill(QuestStep):
    hero: int

    def _is_due(self, state: State) -> bool:
        """A hero who sits out stays owed the skill, and is asked anew on coming back."""
        return state.hero(self.hero).picks > 0 and not state.sits_out(self.hero)

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not self._is_due(state):
            return None
        hero, deck = state.hero(self.hero), state.skills.deck
        about, given = str(hero.id), {"hero": hero.id}
        in_app = state.options.skills is KeptBy.APP
        entered = skills.in_my_box(state)
        offers = []
        if cards := state.skills.row if in_app else entered:
            choices = skills.as_choices(state, [HeldSkill(card=card) for card in cards])
            offers.append(Offer(TakeSkill, _("Take"), [one("skill", _("Skill"), choices)], about, given))
        if not in_app and len(entered) < len(deck):
            name = text("name", _("Its name, if you like"), least=0)
            offers.append(Offer(TookSkill, _("I took one"), [name], about, given))
            # A second pick has a key of its own, or its form would open with the first card's photo.
            label, pick = _("Take it, and keep it in My box"), Subject(hero.id, len(hero.skills))
            offers.append(Offer(TakeNewSkill, label, _new_card(state), pick, given))
        if not offers:
            return None
        return Prompt((hero.seat,), _("choose a Draconic skill"), offers, face_up=True, topic="choose_skill")

    def resolve(self, state: State, play: Play) -> None:
        if self._is_due(state):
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
        hero = state.hero(self.hero)
        called = self.name or _("Skill {number}", number=len(hero.skills) + 1)
        _gain(state, play, hero, HeldSkill(card=_place_for(state, self.name).id, called=called))


class TakeNewSkill(HeroCommand):
    """A real card that is entered as it is taken, so that its drawback applies from the start."""

    verb = "take_new_skill"

    photo: str
    drawback: Drawback
    amount: int
    name: str

    def apply(self, state: State, play: Play) -> None:
        if not (self.photo or likeness(self.name)) and self.drawback is Drawback.OTHER:
            # Nothing has been read off the card, so My box has nothing to keep.
            TookSkill(hero=self.hero, name="").apply(state, play)
            return
        card = _place_for(state, self.name)
        if card.origin is not Origin.MINE:
            values = {
                "photo": self.photo,
                "name": self.name if likeness(self.name) else str(card.plain_name),
                "drawback": self.drawback.value,
                "amount": self.amount,
            }
            amend(state, EntryKey("skills", card.id), values | {"ability": "", "other": ""})
        elif self.photo and not card.photo:
            amend(state, EntryKey("skills", card.id), {"photo": self.photo})
        _gain(state, play, state.hero(self.hero), HeldSkill(card=card.id))


def _new_card(state: State) -> list[Field]:
    blanks = {field.name: field for field in fields_of(Skill)}
    # Only its name tells a campaign's card from those that every game uses.
    label = _("Its name, if it has the campaign icon") if state.skills.level else _("Its name, if you like")
    return [PHOTO_FIELD, blanks["drawback"], blanks["amount"], text("name", label, least=0)]


def _place_for(state: State, name: str) -> Skill:
    """The card of that name, or else the last free place: Set up my box may be filling the first ones."""
    deck = [state.pack.skills[card] for card in sorted(state.skills.deck)]
    if named := [card for card in deck if likeness(card.name) == likeness(name)]:
        return named[0]
    free = [card for card in reversed(deck) if card.origin is not Origin.MINE]
    return min(free, key=lambda card: (card.level, bool(card.photo)))


def _gain(state: State, play: Play, hero: Hero, held: HeldSkill) -> None:
    name = skills.name_of(state, held)
    hero.skills.append(held)
    hero.picks -= 1
    if state.options.skills is KeptBy.APP:
        state.skills.row.remove(held.card)
        play.log(_("{hero} takes {skill}", hero=hero.name, skill=name), event=_shown(state, held))
        skills.refill(state, play)
    else:
        state.skills.deck.remove(held.card)
        play.log(
            _(
                "{hero} takes {skill}. Refill the row to {cards} before the next hero chooses",
                hero=hero.name,
                skill=name,
                cards=skills.ROW,
            ),
            event=_shown(state, held),
        )
    if hero.picks:
        play.then(PickSkill(hero=hero.id))


def _shown(state: State, held: HeldSkill) -> CardShown | None:
    if card := skills.known_card(state, held):
        return skill_face(card.name, card.photo, card.ability, drawback_of(card), card.origin).shown
    return None


class EnterSkill(HeroCommand, extra="allow"):
    """The photo and text of a real card, for this table and My box."""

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
        card = skills.known_card(state, held)
        if card is None:
            fields = [
                field._replace(default=held.called) if field.name == "name" else field
                for field in fields_of(Skill)
            ]
        elif card.is_unread:
            fields = list(form_of(card))
        else:
            continue
        given = {"hero": hero.id, "card": held.card}
        yield Offer(EnterSkill, _("What the card says"), [PHOTO_FIELD, *fields], held.card, given)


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
