"""What a card's text may call for that the app does not know. Each is a logged action."""

from collections.abc import Iterator
from functools import lru_cache

from gamenight.engine import (
    HOST,
    Choice,
    Command,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    amend,
    fields_of,
    form_of,
    many,
    number,
    one,
    told_apart,
)
from gamenight.games.draco_magi import armies, battlefields, score
from gamenight.games.draco_magi.battle import Gem, Site, Stage
from gamenight.games.draco_magi.dragons import NAMES, Faction, Special
from gamenight.games.draco_magi.pack import DracoPack, Dragon
from gamenight.games.draco_magi.rounds import SetBattlefield, card_of
from gamenight.games.draco_magi.state import DracoStep, State

HAND, DISCARDS = "hand", "discards"
MOST_SEEN = 8


class ChangeBattlefield(SetBattlefield):
    verb = "change_battlefield"
    kind = Kind.TRACK


class Freeze(Command[State]):
    verb = "freeze"
    kind = Kind.TRACK
    field: int

    def apply(self, state: State, play: Play) -> None:
        field = state.in_play.field(self.field)
        field.frozen = not field.frozen
        play.log(f"{play.names[play.seat]} {'freezes' if field.frozen else 'thaws'} {field.name}")


class Defeat(Command[State]):
    verb = "defeat"
    kind = Kind.TRACK
    piece: int

    def apply(self, state: State, play: Play) -> None:
        piece, field = state.in_play.locate(self.piece)
        play.log(f"{piece.name} is defeated at {field.name}")
        battlefields.discard(state.in_play, play, piece, field, defeated=True)


class MoveDragon(Command[State]):
    verb = "move_dragon"
    kind = Kind.TRACK
    piece: int
    to: str

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        piece, field = battle.locate(self.piece)
        if self.to == DISCARDS:
            play.log(f"{play.names[play.seat]} discards {piece.name} from {field.name}")
            battlefields.discard(battle, play, piece, field, defeated=False)
        elif self.to == HAND:
            play.log(f"{play.names[play.seat]} returns {piece.name} to the hand")
            battlefields.lift(field, piece)
            armies.give_back(state, piece.owner, piece.dragon)
        else:
            to, side = self.to.split("-")
            battlefields.move(
                battle, play, piece.id, battle.field(int(to)), Faction(side), play.names[play.seat]
            )


class HandAction(Command[State]):
    kind = Kind.TRACK
    waits = True
    faction: Faction


class DrawDragon(HandAction):
    verb = "draw_dragon"

    def apply(self, state: State, play: Play) -> None:
        armies.draw(state, play, self.faction, 1)


class DiscardDragon(HandAction):
    verb = "discard_dragon"
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        play.log(f"{state.who(self.faction, play.names)} discards {NAMES[self.dragon]}, face up")
        armies.take_face_up(state, play, self.faction, self.dragon)
        state.in_play.armies[self.faction].discards.append(self.dragon)


class JungleSwap(DiscardDragon):
    verb = "jungle_swap"

    def apply(self, state: State, play: Play) -> None:
        armies.refill(state, play, self.faction)
        super().apply(state, play)
        armies.draw(state, play, self.faction, 1, " for the Jungle")


class Recover(HandAction):
    verb = "recover_dragon"
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        state.in_play.armies[self.faction].discards.remove(self.dragon)
        armies.give_back(state, self.faction, self.dragon)
        play.log(f"{state.who(self.faction, play.names)} takes {NAMES[self.dragon]} back from the discards")


class Look(HandAction):
    verb = "look_at_deck"
    cards: int

    def apply(self, state: State, play: Play) -> None:
        armies.rest_on_the_picks(state, play, self.faction)
        play.show(state.in_play.armies[self.faction].deck[: self.cards])
        top = "top card" if self.cards == 1 else f"top {self.cards} cards"
        play.log(f"{state.who(self.faction, play.names)} looks at the deck's {top}")
        play.then(Reordering(faction=self.faction, cards=self.cards))


class Reordering(DracoStep):
    interrupts = True
    faction: Faction
    cards: int

    def prompt(self, state: State, names: Names) -> Prompt:
        top = state.in_play.armies[self.faction].deck[: self.cards]
        labels = told_apart([NAMES[dragon] for dragon in top])
        choices = [Choice(str(place), labels[place], dragon) for place, dragon in enumerate(top)]
        order = many("order", "The new order, top first", choices, len(top), len(top))
        offer = Offer(Reorder, "Put them back", [order], given={"faction": self.faction})
        return Prompt((state.sides[self.faction].seat,), "reorder the top of the deck", [offer])


class Reorder(Command[State]):
    verb = "reorder"
    faction: Faction
    order: list[int]

    def apply(self, state: State, play: Play) -> None:
        deck = state.in_play.armies[self.faction].deck
        deck[: len(self.order)] = [deck[place] for place in self.order]
        cards = "it" if len(self.order) == 1 else "them"
        play.log(f"{state.who(self.faction, play.names)} puts {cards} back, unseen")


class EnterDragon(Command[State], extra="allow"):
    verb = "enter_dragon"
    kind = Kind.TRACK
    dragon: str

    def apply(self, state: State, play: Play) -> None:
        values = {**(self.model_extra or {}), "name": NAMES[self.dragon]}
        amend(state, f"dragons.{self.dragon}", values)
        card = state.pack.dragons[self.dragon]
        numbers = f"breath {card.breath}, shield {card.shield}, melee {card.melee}"
        play.log(f"{play.names[play.seat]} enters {card.name}: {numbers}")


class ChangeGems(Command[State]):
    verb = "change_gems"
    kind = Kind.TRACK
    faction: Faction
    gem: Gem
    gained: bool

    def apply(self, state: State, play: Play) -> None:
        play.log(
            f"{state.who(self.faction, play.names)} {'gains' if self.gained else 'loses'} a {self.gem} gem"
        )
        if self.gained:
            score.take_gem(state, play, self.faction, self.gem)
        else:
            state.in_play.armies[self.faction].gems.remove(self.gem)


@lru_cache(maxsize=64)
def _entering(pack: DracoPack) -> list[Offer]:
    """For every dragon alike, so that it tells nothing of a hand. A new card's numbers start blank."""
    blank = [field._replace(default=None) for field in fields_of(Dragon)]
    forms = {id: form_of(pack.dragons[id]) if id in pack.dragons else blank for id in sorted(NAMES)}
    return [
        Offer(EnterDragon, f"The card of {NAMES[id]}", form[1:], id, {"dragon": id})
        for id, form in forms.items()
    ]


def _with_the_hand(state: State, faction: Faction) -> Iterator[Offer]:
    battle, given = state.in_play, {"faction": faction}
    army = battle.armies[faction]
    if armies.can_draw(army):
        yield Offer(DrawDragon, "Draw a dragon", about=f"{len(army.deck)}", given=given)
    if held := armies.as_choices(armies.playable(state, faction)):
        yield Offer(
            DiscardDragon, "Discard from your hand, face up", [one("dragon", "Dragon", held)], given=given
        )
        if any(field.site is Site.JUNGLE for field in battle.fields):
            yield Offer(JungleSwap, "Jungle: discard and draw", [one("dragon", "Dragon", held)], given=given)
    if discards := armies.as_choices(sorted(set(army.discards))):
        yield Offer(Recover, "Take back from the discards", [one("dragon", "Dragon", discards)], given=given)
    if state.options.deals and army.deck:
        cards = number("cards", "Cards", 1, min(MOST_SEEN, len(army.deck)))
        yield Offer(Look, "Look at the top of your deck, and reorder it", [cards], given=given)


def offers(state: State, seat: int, names: Names) -> Iterator[Offer]:
    battle = state.in_play
    yield from _entering(state.pack)
    for field in [field for field in battle.fields if field.laid]:
        about, given = str(field.id), {"field": field.number}
        yield Offer(ChangeBattlefield, f"Change {field.name}", card_of(field), about, given)
        if not field.fought:
            yield Offer(
                Freeze, "Thaw" if field.frozen else "Freeze", (), f"{about}-{int(field.frozen)}", given
            )
    for piece, at in battle.on_board():
        places = [
            Choice(
                f"{to.number}-{side}", f"The top at {to.name}" + ", rival's side" * (side is not piece.owner)
            )
            for to in battle.fields
            for side in (Faction if piece.dragon == Special.SHADOW else [piece.owner])
            if to.has_room(side, piece.dragon) or (to is at and piece in to.stacks[side])
        ]
        to = one("to", "To", [*places, Choice(HAND, "The hand"), Choice(DISCARDS, "The discards")])
        label = battle.label(piece)
        yield Offer(Defeat, f"{label} is defeated", (), str(piece.id), {"piece": piece.id})
        yield Offer(MoveDragon, f"Move {label}", [to], str(piece.id), {"piece": piece.id})
    for faction, army in battle.armies.items():
        for gained, gems in ((True, list(Gem)), (False, sorted(set(army.gems)))):
            label = f"{state.who(faction, names)} {'gains' if gained else 'loses'} a gem"
            gem, change = one("gem", "Gem", [Choice(g.value, g.title()) for g in gems]), {"gained": gained}
            if gems:
                yield Offer(
                    ChangeGems, label, [gem], f"{faction}-{int(gained)}", change | {"faction": faction}
                )
    if seat != HOST and battle.stage is not Stage.LAYING and (mine := state.faction_of(seat)):
        yield from _with_the_hand(state, mine)
