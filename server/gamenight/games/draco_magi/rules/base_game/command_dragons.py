"""Command Dragons: the players place in turn. Blood and Turtle are declared before placing.

Whether a prompt opens follows from the size of a hand and never from what is in it.
"""

from collections.abc import Iterator

from gamenight.engine import Kind, Names, Offer, Play, Prompt, Reason, Subject, _, one, pgettext
from gamenight.games.draco_magi.rules.base_game import hands, placement
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield
from gamenight.games.draco_magi.rules.components.dragons import Faction, Special, as_choices
from gamenight.games.draco_magi.rules.dragons import blood, shadow, turtle
from gamenight.games.draco_magi.state import Battle, DracoStep, FactionCommand, Stage, State

_SIDE_IS_FULL = Reason("side_is_full", _("A side holds 3 dragons, and Blood besides."))


def _is_full(battle: Battle, faction: Faction) -> bool:
    return not any(battlefield.has_room(faction) for battlefield in battle.fields)


def _can_act(battle: Battle, faction: Faction) -> bool:
    army = battle.armies[faction]
    return bool(army.hand) and not (army.passed and _is_full(battle, faction))


class CommandDragons(DracoStep):
    """It ends when neither can place. One who can goes on alone."""

    next: Faction

    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        battle.turn = next((each for each in (self.next, self.next.rival) if _can_act(battle, each)), None)
        if battle.turn:
            play.then(PlaceOne(faction=battle.turn), CommandDragons(next=battle.turn.rival))


class PlaceOne(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt | None:
        battle, faction = state.in_play, self.faction
        hand = battle.armies[faction].hand
        if not hand:
            return None
        held, is_full = hands.playable(state, faction), _is_full(battle, faction)
        given = {"faction": faction}
        offers = [offer for battlefield in battle.fields for offer in _placing(faction, held, battlefield)]
        if Special.BLOOD in held:
            offers.append(Offer(DiscardBlood, _("Discard Blood"), given=given))
        if Special.TURTLE in held and len(hand) > 1 and not is_full:
            offers.append(Offer(BringTurtle, _("Turtle follows"), given=given))
        if is_full:
            offers.append(Offer(Pass, pgettext("verb", "Pass"), given=given))
            task, topic = _("pass, with no room left"), "pass"
        else:
            task, topic = _("place a dragon"), "place"
        return Prompt(state.only(faction), task, offers, face_up=state.options.open_hands, topic=topic)


def _placing(faction: Faction, held: list[str], battlefield: Battlefield) -> Iterator[Offer]:
    """Each offer's `data` is the faction that places."""

    def offer_on(side: Faction, label: str) -> Offer:
        fitting = [
            dragon
            for dragon in held
            if shadow.may_stand_on(side, dragon, faction) and battlefield.has_room(side, dragon)
        ]
        return Offer(
            Place,
            label,
            [one("dragon", _("Dragon"), as_choices(fitting))],
            about=Subject(battlefield.number, side),
            given={"faction": faction, "field": battlefield.number, "side": side},
            blocked=None if fitting else _SIDE_IS_FULL,
            data=faction,
        )

    name = battlefield.name
    yield offer_on(faction, _("Place at {battlefield}", battlefield=name))
    across = offer_on(faction.rival, _("Place at {battlefield}, on the rival's side", battlefield=name))
    if not across.blocked:
        yield across


class Place(FactionCommand):
    verb = "place"
    dragon: str
    field: int
    side: Faction

    def apply(self, state: State, play: Play) -> None:
        hands.take_face_up(state, play, self.faction, self.dragon)
        piece = state.new_piece(self.dragon, self.faction)
        placement.place(state, play, piece, state.in_play.battlefield(self.field), self.side)


class Pass(FactionCommand):
    verb = "pass"

    def apply(self, state: State, play: Play) -> None:
        state.in_play.armies[self.faction].passed = True
        play.log(_("{player} has no room, and passes", player=state.who(self.faction, play.names)))


class DiscardBlood(FactionCommand):
    verb = "discard_blood"

    def apply(self, state: State, play: Play) -> None:
        blood.discard(state, play, self.faction)
        play.then(PlaceOne(faction=self.faction))


class BringTurtle(FactionCommand):
    verb = "bring_turtle"

    def apply(self, state: State, play: Play) -> None:
        turtle.follow(state, play, self.faction, PlaceOne(faction=self.faction))


class ExtraTurn(FactionCommand):
    verb = "extra_placement"
    kind = Kind.CORRECT
    waits = True

    def apply(self, state: State, play: Play) -> None:
        player = state.who(self.faction, play.names)
        play.log(_("The host lets {player} place a dragon out of turn", player=player))
        play.then(PlaceOne(faction=self.faction), BackTo(stage=state.in_play.stage))
        state.in_play.stage = Stage.COMMAND


class BackTo(DracoStep):
    stage: Stage

    def resolve(self, state: State, play: Play) -> None:
        state.in_play.stage = self.stage


def corrections(state: State, names: Names) -> Iterator[Offer]:
    battle = state.in_play
    if battle.stage is Stage.LAYING:
        return
    for faction in Faction:
        if battle.armies[faction].hand:
            label = _("Let {player} place an extra dragon now", player=state.who(faction, names))
            yield Offer(ExtraTurn, label, about=faction, given={"faction": faction})
