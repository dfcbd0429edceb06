"""The face-up drafts, Open and Asymmetrical, with each player's private shortlist."""

from collections.abc import Iterator

from gamenight.engine import CardShown, Command, Kind, Names, Offer, Play, Prompt, one
from gamenight.games.draco_magi import armies
from gamenight.games.draco_magi.dragons import SPECIALS, SPECIALS_IN_A_DECK, Faction, Special, as_choices
from gamenight.games.draco_magi.state import DracoStep, Phase, State


class TakeTurn(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        faction = state.next_to_pick()
        if faction is None:
            return None
        return Prompt((state.sides[faction].seat,), "pick a dragon", [_pick(state, faction)], face_up=True)


class Pick(Command[State]):
    verb = "pick"
    faction: Faction
    dragon: Special

    def apply(self, state: State, play: Play) -> None:
        in_turn = state.next_to_pick() is self.faction
        state.deck(self.faction).picks.append(self.dragon)
        play.log(
            f"{state.who(self.faction, play.names)} picks {self.dragon.label}",
            event=CardShown(title=self.dragon.label, icon=self.dragon),
        )
        # A pick that the host forces out of turn leaves the rival's prompt open.
        if in_turn:
            play.then(TakeTurn())


class Star(Command[State]):
    verb = "star"
    kind = Kind.TRACK
    faction: Faction
    dragon: Special

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).stars.append(self.dragon)


class Unstar(Star):
    verb = "unstar"

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).stars.remove(self.dragon)


class ReplacePick(Command[State]):
    verb = "replace_pick"
    kind = Kind.CORRECT
    waits = True
    faction: Faction
    old: Special
    new: Special

    def apply(self, state: State, play: Play) -> None:
        picks = state.deck(self.faction).picks
        picks[picks.index(self.old)] = self.new
        if state.battle:
            armies.exchange(state.battle.armies[self.faction], self.old.value, self.new.value)
        owner = state.who(self.faction, play.names)
        play.log(f"The host gives {owner} {self.new.label} in place of {self.old.label}")


def _pick(state: State, faction: Faction) -> Offer:
    field = one("dragon", "Dragon", as_choices(state.free_for(faction)))
    return Offer(Pick, "Pick", [field], given={"faction": faction})


def offers(state: State, faction: Faction, names: Names) -> Iterator[Offer]:
    if not state.options.face_up or state.phase is not Phase.DRAFT:
        return
    deck = state.deck(faction)
    if state.next_to_pick() is not faction:
        early = _pick(state, faction)
        early.about = f"{state.match}.{state.picks_made}"
        early.forceable = len(deck.picks) < SPECIALS_IN_A_DECK
        early.blocked = f"It is the turn of {state.who(faction.rival, names)} to pick."
        yield early
    # Any dragon can be starred, taken or not, so that a star that crosses the rival's pick still lands.
    plain = [dragon for dragon in SPECIALS if dragon not in deck.stars]
    for action, label, dragons in ((Star, "Star", plain), (Unstar, "Unstar", sorted(deck.stars))):
        if dragons:
            yield Offer(
                action, label, [one("dragon", "Dragon", as_choices(dragons))], given={"faction": faction}
            )


def _replaceable(state: State, faction: Faction) -> list[Special]:
    """A dragon in play must first go back to the hand or the discards."""
    fielded = state.battle.fielded(faction) if state.battle else []
    return [dragon for dragon in state.deck(faction).picks if dragon not in fielded]


def corrections(state: State, names: Names) -> Iterator[Offer]:
    for faction in Faction:
        if state.options.face_up and (picks := _replaceable(state, faction)):
            fields = [
                one("old", "Take out", as_choices(sorted(picks))),
                one("new", "Put in", as_choices(state.free_for(faction))),
            ]
            label = f"Replace a pick of {state.who(faction, names)}"
            yield Offer(ReplacePick, label, fields, about=faction, given={"faction": faction})
