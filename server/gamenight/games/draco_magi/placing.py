"""Command Dragons: the players place in turn. Blood and Turtle are declared before placing.

Whether a prompt opens follows from the size of a hand and never from what is in it.
"""

from collections.abc import Iterator

from gamenight.engine import CardShown, Command, Kind, Names, Offer, Play, Prompt, one
from gamenight.games.draco_magi import armies, battlefields
from gamenight.games.draco_magi.abilities import Decline, PlacementAbility
from gamenight.games.draco_magi.battle import UNNAMED, Battle, Battlefield, Piece, Stage
from gamenight.games.draco_magi.dragons import NAMES, Faction, Special, art_of
from gamenight.games.draco_magi.shots import Aim
from gamenight.games.draco_magi.state import DracoStep, State


def _is_full(battle: Battle, faction: Faction) -> bool:
    return not any(field.has_room(faction) for field in battle.fields)


def _can_act(battle: Battle, faction: Faction) -> bool:
    army = battle.armies[faction]
    return bool(army.hand) and not (army.passed and _is_full(battle, faction))


class CommandDragons(DracoStep):
    """It ends when neither can place. One who can goes on alone."""

    next: Faction

    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        battle.turn = next((f for f in (self.next, self.next.rival) if _can_act(battle, f)), None)
        if battle.turn:
            play.then(PlaceOne(faction=battle.turn), CommandDragons(next=battle.turn.rival))


class FactionCommand(Command[State]):
    faction: Faction


class PlaceOne(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt | None:
        battle, me = state.in_play, self.faction
        if not battle.armies[me].hand:
            return None
        held, given, offers = armies.playable(state, me), {"faction": me}, []
        for field in battle.fields:
            for side in (me, me.rival):
                fitting = [d for d in held if field.has_room(side, d) and (side is me or d == Special.SHADOW)]
                if fitting or side is me:
                    label = f"Place at {field.name}" + ", on the rival's side" * (side is not me)
                    dragon = one("dragon", "Dragon", armies.as_choices(fitting))
                    where, full = (
                        {"field": field.number, "side": side},
                        "A side holds 3 dragons, and Blood besides.",
                    )
                    offers.append(
                        Offer(
                            Place,
                            label,
                            [dragon],
                            f"{field.number}-{side}",
                            given | where,
                            None if fitting else full,
                        )
                    )
        if Special.BLOOD in held:
            offers.append(Offer(DiscardBlood, "Discard Blood", given=given))
        if Special.TURTLE in held and len(battle.armies[me].hand) > 1 and not _is_full(battle, me):
            offers.append(Offer(BringTurtle, "Turtle follows", given=given))
        if _is_full(battle, me):
            offers.append(Offer(Pass, "Pass", given=given))
        task = "pass, with no room left" if _is_full(battle, me) else "place a dragon"
        return Prompt((state.sides[me].seat,), task, offers, face_up=state.options.open_hands)


def _arrives(state: State, play: Play, piece: Piece, field: Battlefield, side: Faction) -> None:
    battle = state.in_play
    field.stacks[side].append(piece)
    battle.reminders = []
    whose = f"{side.label}'s side of " * (side is not piece.owner)
    shown = CardShown(title=NAMES[piece.dragon], icon=art_of(piece.dragon))
    play.log(f"{state.who(piece.owner, play.names)} places {shown.title} at {whose}{field.name}", event=shown)
    battlefields.tell_switch(play, piece, field, None)
    if ruling := battlefields.SITE_RULINGS.get(field.site):
        battlefields.remind(battle, play, ruling)
    friends = {each.dragon for each, _ in battle.on_board() if each.owner is piece.owner}
    if piece.dragon in (pair := {"brass", Special.PLATINUM}) and pair <= friends:
        battlefields.remind(battle, play, "Platinum is Metallic, so it triggers Brass")
    play.then(PlacementAbility(piece=piece.id), Aim(piece=piece.id))


class Place(FactionCommand):
    verb = "place"
    dragon: str
    field: int
    side: Faction

    def apply(self, state: State, play: Play) -> None:
        armies.take_face_up(state, play, self.faction, self.dragon)
        piece = state.new_piece(self.dragon, self.faction)
        _arrives(state, play, piece, state.in_play.field(self.field), self.side)


class Pass(FactionCommand):
    verb = "pass"

    def apply(self, state: State, play: Play) -> None:
        state.in_play.armies[self.faction].passed = True
        play.log(f"{state.who(self.faction, play.names)} has no room, and passes")


class DiscardBlood(FactionCommand):
    verb = "discard_blood"

    def apply(self, state: State, play: Play) -> None:
        armies.take_face_up(state, play, self.faction, Special.BLOOD)
        state.in_play.armies[self.faction].discards.append(Special.BLOOD.value)
        play.log(f"{state.who(self.faction, play.names)} discards Blood, as a free action")
        play.then(BloodMayDraw(faction=self.faction), PlaceOne(faction=self.faction))


class BloodMayDraw(DracoStep):
    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt:
        offers = [
            Offer(DrawForBlood, "Draw two", given={"faction": self.faction}),
            Offer(Decline, "Do not", given={"name": f"{self.faction.label}'s Blood"}),
        ]
        return Prompt((state.sides[self.faction].seat,), "draw two for Blood", offers, face_up=True)


class DrawForBlood(FactionCommand):
    verb = "draw_for_blood"

    def apply(self, state: State, play: Play) -> None:
        if drawn := armies.draw(state, play, self.faction, 2, " for Blood"):
            play.then(DropOne(faction=self.faction, drawn=sorted(set(drawn))))


class DropOne(DracoStep):
    interrupts = True
    faction: Faction
    drawn: list[str]

    def prompt(self, state: State, names: Names) -> Prompt:
        fields = [one("dragon", "Dragon", armies.as_choices(self.drawn))] if state.options.deals else []
        offer = Offer(Drop, "Discard", fields, given={"faction": self.faction})
        seat, task = state.sides[self.faction].seat, "discard one of the two just drawn"
        return Prompt((seat,), task, [offer], face_up=not state.options.deals)


class Drop(FactionCommand):
    verb = "drop"
    dragon: str = UNNAMED

    def apply(self, state: State, play: Play) -> None:
        armies.take(state, self.faction, self.dragon)
        state.in_play.armies[self.faction].unseen.append(self.dragon)
        play.log(f"{state.who(self.faction, play.names)} discards one of the two, face down")


class BringTurtle(FactionCommand):
    verb = "bring_turtle"

    def apply(self, state: State, play: Play) -> None:
        armies.take_face_up(state, play, self.faction, Special.TURTLE)
        state.in_play.waiting = state.new_piece(Special.TURTLE.value, self.faction)
        play.log(f"{state.who(self.faction, play.names)} shows Turtle, which follows the next dragon placed")
        play.then(PlaceOne(faction=self.faction), TurtleFollows(faction=self.faction))


class TurtleFollows(DracoStep):
    """It lies under the other dragon's placement, so that one's ability and shot come first."""

    faction: Faction

    def prompt(self, state: State, names: Names) -> Prompt | None:
        given = {"faction": self.faction}
        offers = [
            Offer(
                PlaceTurtle, f"Turtle to {field.name}", (), str(field.number), given | {"field": field.number}
            )
            for field in state.in_play.fields
            if field.has_room(self.faction)
        ]
        return (
            Prompt((state.sides[self.faction].seat,), "place Turtle", offers, face_up=True)
            if offers
            else None
        )

    def resolve(self, state: State, play: Play) -> None:
        state.in_play.waiting = None
        armies.give_back(state, self.faction, Special.TURTLE.value)
        play.log("Turtle finds no room, and goes back to the hand")


class PlaceTurtle(FactionCommand):
    verb = "place_turtle"
    field: int

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        turtle, battle.waiting = battle.waiting, None
        assert turtle is not None
        _arrives(state, play, turtle, battle.field(self.field), self.faction)


class ExtraTurn(FactionCommand):
    verb = "extra_placement"
    kind = Kind.CORRECT
    waits = True

    def apply(self, state: State, play: Play) -> None:
        play.log(f"The host lets {state.who(self.faction, play.names)} place a dragon out of turn")
        play.then(PlaceOne(faction=self.faction), BackTo(stage=state.in_play.stage))
        state.in_play.stage = Stage.COMMAND


class BackTo(DracoStep):
    stage: Stage

    def resolve(self, state: State, play: Play) -> None:
        state.in_play.stage = self.stage


def corrections(state: State, names: Names) -> Iterator[Offer]:
    battle = state.in_play
    for faction in Faction if battle.stage is not Stage.LAYING else ():
        if battle.armies[faction].hand:
            label = f"Let {state.who(faction, names)} place an extra dragon now"
            yield Offer(ExtraTurn, label, about=faction, given={"faction": faction})
