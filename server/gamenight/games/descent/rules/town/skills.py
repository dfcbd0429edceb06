"""Skills are real cards, which the players name. One may be swapped during setup, and more can be bought."""

from collections.abc import Iterator

from gamenight.engine import Kind, Offer, Play, _, joined, lowered, one, pgettext, text
from gamenight.games.descent.pack.hero_sheets import SkillDeck
from gamenight.games.descent.rules.components import labels
from gamenight.games.descent.rules.components.figures import Hero, Skill
from gamenight.games.descent.rules.town import shop
from gamenight.games.descent.state import HeroCommand, Phase, State

MOST_SKILLS = 12


class Learn(shop.Purchase):
    verb = "learn_skill"
    deck: SkillDeck

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        hero.coins -= state.pack.number("skill")
        hero.skills.append(Skill(deck=self.deck))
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
            yield shop.for_sale(hero, Learn, label, price, deck=deck)


class NameSkills(HeroCommand, extra="allow"):
    verb = "name_skills"
    kind = Kind.TRACK

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        for skill, name in zip(hero.skills, (self.model_extra or {}).values(), strict=True):
            skill.name = name
        names = joined(skill.name or _("unnamed") for skill in hero.skills)
        play.log(_("The skills of {hero}: {skills}", hero=state.name(hero), skills=names))


def naming(state: State, hero: Hero) -> Iterator[Offer]:
    if hero.skills:
        decks = labels.apart(tuple(skill.deck.label for skill in hero.skills))
        fields = [
            text(f"skill{n + 1}", decks[n], 0, default=skill.name) for n, skill in enumerate(hero.skills)
        ]
        yield Offer(
            NameSkills, _("Skills of {hero}", hero=state.name(hero)), fields, hero.id, {"hero": hero.id}
        )


class SwapSkill(HeroCommand):
    verb = "swap_skill"
    kind = Kind.TRACK
    skill: int
    name: str

    def apply(self, state: State, play: Play) -> None:
        hero = state.hero(self.hero)
        skill = hero.skills[self.skill]
        play.log(
            _(
                "{hero} swaps {old_skill} for {new_skill} from the {deck} deck",
                hero=state.name(hero),
                old_skill=skill.name or _("a skill"),
                new_skill=self.name or pgettext("skill", "another"),
                deck=lowered(skill.deck.label),
            )
        )
        skill.name, hero.swapped = self.name, True


def swapping(state: State, hero: Hero) -> Iterator[Offer]:
    if state.phase is Phase.SETUP and hero.skills and not hero.swapped:
        names = [skill.name or joined([skill.deck.label, n], " ") for n, skill in enumerate(hero.skills, 1)]
        fields = [
            one("skill", _("Give up"), labels.choices(enumerate(names))),
            text("name", _("The new one"), 0),
        ]
        yield Offer(SwapSkill, _("Swap one skill for a new draw"), fields, hero.id, {"hero": hero.id})
