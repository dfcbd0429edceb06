"""The Dragon destroys a stone in the fullest Zone: an empty one, or else one under a hero, who is KO'd."""

from gamenight.engine import Choice, Command, Names, Offer, Play, Prompt, _, one
from gamenight.games.massive_darkness.rules import highlights
from gamenight.games.massive_darkness.rules.heroes.knock_out import knock_out
from gamenight.games.massive_darkness.rules.nightmare.lair import Gone, Stone
from gamenight.games.massive_darkness.rules.nightmare.stones import lose_if_tile_is_empty, stone_choices
from gamenight.games.massive_darkness.rules.nightmare.zones import Zone
from gamenight.games.massive_darkness.state import Hero, QuestStep, State


class Destruction(QuestStep):
    """The players settle a tie."""

    def prompt(self, state: State, names: Names) -> Prompt | None:
        lair = state.lair
        doomed = lair.doomed
        if len(doomed) == 1 or not lair.on_tile:
            return None
        choices = []
        for stone, choice in zip(doomed, stone_choices(lair, doomed), strict=True):
            hero = _hero_on(state, stone)
            label = _("{stone}, under {hero}", stone=choice.label, hero=hero.name) if hero else choice.label
            choices.append(Choice(choice.value, label))
        offer = Offer(Destroy, _("Destroy"), [one("stone", _("Stone"), choices)])
        task = _("choose the stone that the Dragon destroys")
        return Prompt(state.everyone, task, [offer], face_up=True, topic="destroy_stone")

    def resolve(self, state: State, play: Play) -> None:
        if state.lair.on_tile:
            (stone,) = state.lair.doomed
            _destroy(state, play, stone)


class Destroy(Command[State]):
    verb = "destroy_stone"
    stone: int

    def apply(self, state: State, play: Play) -> None:
        _destroy(state, play, state.lair.stone(self.stone))


def _hero_on(state: State, stone: Stone) -> Hero | None:
    in_lair = state.lair.standing_on(stone)
    return state.hero(in_lair.hero) if in_lair else None


def _destroy(state: State, play: Play, stone: Stone) -> None:
    zone, stone.place = stone.zone, Gone.DESTROYED
    moment = highlights.crumbling(len(state.lair.stones_in(*Zone)))
    if hero := _hero_on(state, stone):
        play.log(
            _("A stone is destroyed in {zone}, under {hero}", zone=zone.label, hero=hero.name),
            highlight=moment,
        )
        knock_out(state, play, hero)
    else:
        play.log(_("A stone is destroyed in {zone}", zone=zone.label), highlight=moment)
    lose_if_tile_is_empty(state, play)
