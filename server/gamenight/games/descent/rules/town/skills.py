"""Skills: those on the sheet, of which one may be swapped during setup, and more that are bought.

The app deals them, or the players choose their real cards from the list. One that is only named by typing is
a reminder.
"""

from collections.abc import Iterator

from gamenight.engine import (
    Choice,
    EntryKey,
    Field,
    Kind,
    Malformed,
    Offer,
    Play,
    _,
    joined,
    lowered,
    one,
    pgettext,
    text,
    within,
)
from gamenight.games.descent.pack import card_faces
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.rules.components import hero_decks, labels, news
from gamenight.games.descent.rules.components.figures import Hero, NoticeKind, Skill
from gamenight.games.descent.rules.effects import familiars
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.state import HeroCommand, State

MOST_SKILLS = 12
_UNLISTED = "unlisted"


def name_of(state: State, skill: Skill) -> str:
    """Empty if nobody has said which it is."""
    return state.pack.skills[skill.card].name if skill.card else skill.name


def _set(state: State, play: Play, hero: Hero, skill: Skill, card: str, name: str = "") -> None:
    """A hero keeps the wounds and fatigue that were lost, when a skill changes their maximum."""
    wounds, fatigue = state.full_wounds(hero), state.full_fatigue(hero)
    skill.card, skill.name = card, name
    hero.wounds = within(hero.wounds + state.full_wounds(hero) - wounds, least=1)
    hero.fatigue = within(hero.fatigue + state.full_fatigue(hero) - fatigue)
    familiars.follow_cards(state, play)


def _announce(state: State, play: Play, hero: Hero) -> None:
    names = joined(name_of(state, skill) or _("unnamed") for skill in hero.skills)
    play.log(_("The skills of {hero}: {skills}", hero=state.name(hero), skills=names))


def deal(state: State, play: Play, hero: Hero) -> None:
    """A deck that has run out gives nothing."""
    if not (hero_decks.are_dealt(state) and hero.skills):
        return
    for skill in hero.skills:
        _set(state, play, hero, skill, hero_decks.draw(state, play, skill.deck) or "")
    hero.skills = [skill for skill in hero.skills if skill.card]
    if hero.skills:
        _announce(state, play, hero)


class Learn(shop.Purchase):
    verb = "learn_skill"
    deck: SkillDeck

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.coins -= state.pack.number("skill")
        hero.skills.append(skill := Skill(deck=self.deck))
        if id := hero_decks.draw(state, play, self.deck):
            card = state.pack.skills[id]
            line = _("{hero} pays for a skill, and learns {skill}", hero=state.name(hero), skill=card.name)
            play.log(line, event=card_faces.photo_shown(card))
            learnt = _("You learnt {skill}: {facts}.", skill=card.name, facts=card.words)
            news.tell(hero, NoticeKind.SKILL, learnt, card=EntryKey("skills", id))
            _set(state, play, hero, skill, id)
            return
        play.log(
            _(
                "{hero} pays for a skill: draw 1 from the {deck} deck",
                hero=state.name(hero),
                deck=lowered(self.deck.label),
            )
        )


def learning(state: State, hero: Hero) -> Iterator[Offer]:
    price = state.pack.number("skill")
    if len(hero.skills) < MOST_SKILLS:
        for deck in SkillDeck:
            label = _("A {deck} skill: {price}", deck=lowered(deck.label), price=price)
            yield shop.for_sale(hero, Learn, label, price, shop.why_no_card(state, deck), deck=deck)


class ChooseSkills(HeroCommand, extra="allow"):
    verb = "choose_skills"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero, chosen = state.hero(self.hero), list((self.model_extra or {}).values())
        for id in set(chosen) - {_UNLISTED}:
            if chosen.count(id) > max(1, (card := state.pack.skills[id]).copies):
                raise Malformed("bad_value", _("{skill} is chosen twice.", skill=card.name))
        for skill, id in zip(hero.skills, chosen, strict=True):
            is_listed = id != _UNLISTED
            _set(state, play, hero, skill, id if is_listed else "", "" if is_listed else skill.name)
        _announce(state, play, hero)


class NameSkills(HeroCommand, extra="allow"):
    verb = "name_skills"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        for skill, name in zip(hero.skills, (self.model_extra or {}).values(), strict=True):
            if name != name_of(state, skill):
                _set(state, play, hero, skill, "", name)
        _announce(state, play, hero)


def _deck_labels(hero: Hero) -> tuple[str, ...]:
    return labels.apart(tuple(skill.deck.label for skill in hero.skills))


def _list_for(state: State, hero: Hero, place: int) -> Field:
    """Its deck, less what the other heroes hold."""
    skill = hero.skills[place]
    left = list(state.pack.hero_decks[skill.deck])
    for taken in (each.card for other in state.heroes if other is not hero for each in other.skills):
        if taken in left:
            left.remove(taken)
    cards = [state.pack.skills[id] for id in dict.fromkeys([*left, *filter(None, [skill.card])])]
    cards.sort(key=lambda card: card.name.casefold())
    names = labels.apart(tuple(card.name for card in cards))
    listed = [
        Choice(card.id, name, card.words, card_faces.photographed(card))
        for card, name in zip(cards, names, strict=True)
    ]
    unlisted = Choice(_UNLISTED, skill.name or _("Not in this list"))
    return one(f"skill{place + 1}", _deck_labels(hero)[place], [unlisted, *listed], skill.card or _UNLISTED)


def naming(state: State, hero: Hero) -> Iterator[Offer]:
    if hero.skills and not hero_decks.are_dealt(state):
        given, label = {"hero": hero.id}, _("Skills of {hero}", hero=state.name(hero))
        typed = [
            text(f"skill{n + 1}", deck, 0, default=str(name_of(state, skill)))
            for n, (deck, skill) in enumerate(zip(_deck_labels(hero), hero.skills, strict=True))
        ]
        yield Offer(NameSkills, label, typed, hero.id, given)
        lists = [_list_for(state, hero, place) for place in range(len(hero.skills))]
        yield Offer(ChooseSkills, _("Choose your cards"), lists, hero.id, given)


class SwapSkill(HeroCommand):
    """Where the app deals, the new card is drawn before the old one is shuffled back."""

    verb = "swap_skill"
    kind = Kind.TRACK
    skill: int
    name: str = ""

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        skill = hero.skills[self.skill]
        old, hero.swapped = name_of(state, skill), True
        _set(state, play, hero, skill, hero_decks.draw(state, play, skill.deck) or "", self.name)
        hero_decks.shuffle(state, play)
        play.log(
            _(
                "{hero} swaps {old_skill} for {new_skill} from the {deck} deck",
                hero=state.name(hero),
                old_skill=old or _("a skill"),
                new_skill=name_of(state, skill) or pgettext("skill", "another"),
                deck=lowered(skill.deck.label),
            ),
            event=card_faces.photo_shown(state.pack.skills.get(skill.card)),
        )


def swapping(state: State, hero: Hero) -> Iterator[Offer]:
    if not state.is_setting_up(hero) or not hero.skills or hero.swapped:
        return
    names = [
        name_of(state, skill) or joined([skill.deck.label, n], " ") for n, skill in enumerate(hero.skills, 1)
    ]
    skills = [
        choice
        for choice, skill in zip(labels.choices(enumerate(names)), hero.skills, strict=True)
        if not hero_decks.is_empty(state, skill.deck)
    ]
    label = _("Swap one skill for a new draw")
    fields, given = [one("skill", _("Give up"), skills)], {"hero": hero.id}
    if not hero_decks.are_dealt(state):
        yield Offer(SwapSkill, label, [*fields, text("name", _("The new one"), 0)], hero.id, given)
    elif skills:
        question = _("You have one swap, and must keep what you draw. Swap this skill?")
        yield Offer(SwapSkill, label, fields, hero.id, given, confirm=question)
