"""Each card that is flipped dims the Torch, counts as a round, and then does what it says."""

from typing import NamedTuple

from gamenight.engine import Command, Names, Offer, Play, Prompt, Reason, _
from gamenight.games.darkest_dungeon.pack.entries import Trap, Treasure
from gamenight.games.darkest_dungeon.pack.keys import is_named, kind_of
from gamenight.games.darkest_dungeon.rules.cards import durations
from gamenight.games.darkest_dungeon.rules.combat import fight
from gamenight.games.darkest_dungeon.rules.dungeon_creation import deck
from gamenight.games.darkest_dungeon.rules.exploration import torch, traps, treasures
from gamenight.games.darkest_dungeon.rules.table import big_moments
from gamenight.games.darkest_dungeon.rules.table.beats import Mood, log_beat
from gamenight.games.darkest_dungeon.rules.table.drawing import NameTheCard
from gamenight.games.darkest_dungeon.rules.table.topics import Topic
from gamenight.games.darkest_dungeon.state import DungeonStep, Phase, State

KINDS = {
    "monsters": _("Monster"),
    "treasures": _("Treasure"),
    "traps": _("Trap"),
    deck.EMPTY: _("Empty room"),
    "bosses": _("Boss"),
}


class Explore(DungeonStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        if state.dungeon_over:
            return None
        place = len(state.seen) + 1
        if state.deck:
            task, offers = _("flip card {number}", number=place), [Offer(Flip, _("Flip"))]
        else:
            task = _("flip card {number}, and tap what it is", number=place)
            offers = [
                Offer(Flip, label, (), kind, {"card": kind}, _why_not(state, kind, place), forceable=True)
                for kind, label in KINDS.items()
            ]
        return Prompt(state.everyone, task, offers, face_up=True, topic=Topic.FLIP)


def _why_not(state: State, kind: str, place: int) -> Reason | None:
    """A real deck that was built by the recipe has its boss in the lower half."""
    recipe = deck.RECIPES[state.level]
    if kind == "bosses" and place <= recipe.half:
        return Reason("too_early", _("The boss lies at card {number} or later.", number=recipe.half + 1))
    if kind != "bosses" and place >= recipe.drawn:
        return Reason("last_card", _("The last card can only be the boss."))
    return None


class Flip(Command[State]):
    verb = "flip"
    card: str | None = None

    def apply(self, state: State, play: Play) -> None:
        play.close_undo()
        card = self.card or play.draw(state.deck)
        state.seen.append(card)
        state.phase, state.played = Phase.ON_A_CARD, []
        place, kind = len(state.seen), KINDS[kind_of(card)]
        if is_named(card):
            said = _("Card {number}: {kind}, {card}", number=place, kind=kind, card=state.pack.label(card))
        else:
            said = _("Card {number}: {kind}", number=place, kind=kind)
        log_beat(state, play, said, Mood.CARD, highlight=big_moments.if_a_trap(state, card))
        torch.burn_down(state, play)
        is_known = is_named(card) or card == deck.EMPTY
        play.then(CardBegins(), Room() if is_known else WhichCard(), CardEnds(), Explore())


class CardBegins(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        for hero in state.party:
            play.then(*durations.round_begins(state, hero, by_cards=True))


class _Wording(NamedTuple):
    topic: Topic
    name_it: str
    draw_it: str
    which: str


_NAMING = {
    "monsters": _Wording(
        Topic.NAME_MONSTER, _("name the monster"), _("draw a monster, and name it"), _("Which monster?")
    ),
    "bosses": _Wording(Topic.NAME_BOSS, _("name the boss"), _("draw a boss, and name it"), _("Which boss?")),
    "treasures": _Wording(
        Topic.NAME_TREASURE, _("name the treasure"), _("draw a treasure, and name it"), _("Which treasure?")
    ),
    "traps": _Wording(Topic.NAME_TRAP, _("name the trap"), _("draw a trap, and name it"), _("Which trap?")),
}


class WhichCard(NameTheCard):
    """With real cards, a flip tells the app only the kind."""

    def cards(self, state: State) -> tuple[str, ...]:
        return deck.suitable(state, state.seen[-1])

    def stream(self) -> str:
        return "room"

    def prompt(self, state: State, names: Names) -> Prompt | None:
        if not state.party:
            return None
        kind = state.seen[-1]
        wording = _NAMING[kind]
        if state.options.deck == "app":
            return self.ask(state, state.everyone, wording.draw_it, wording.which, (kind,), Topic.DRAW_CARD)
        return self.ask(state, state.everyone, wording.name_it, wording.which, (kind,), wording.topic)

    def drawn(self, card: str, state: State, play: Play) -> None:
        state.seen[-1] = card
        play.log(_("It is {card}", card=state.pack.label(card)), highlight=big_moments.if_a_trap(state, card))
        play.then(Room())


class Room(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        key = state.seen[-1]
        if key == deck.EMPTY or not state.party:
            return
        match card := state.pack.entry(key):
            case Treasure():
                treasures.find(state, play, card)
            case Trap():
                traps.spring(state, play, card)
            case _:
                fight.begin(state, play, key)


class CardEnds(DungeonStep):
    def resolve(self, state: State, play: Play) -> None:
        state.phase = Phase.BETWEEN_CARDS
        for hero in state.party:
            durations.round_ends(hero, by_cards=True)
