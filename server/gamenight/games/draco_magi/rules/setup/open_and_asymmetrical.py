"""Open Draft and Asymmetrical Draft: the players pick in turn, face up, and may keep a private shortlist.

The two differ only in who starts, `State.next_to_pick`, and in what is left to pick, `State.free_for`.
"""

from collections.abc import Iterator
from dataclasses import replace

from gamenight.engine import Field, Kind, Names, Offer, Play, Prompt, Reason, _, one, pgettext
from gamenight.games.draco_magi.pack.faces import dragon_faces
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game import hands
from gamenight.games.draco_magi.rules.components.dragons import (
    SPECIALS,
    SPECIALS_IN_A_DECK,
    Faction,
    Special,
    as_choices,
)
from gamenight.games.draco_magi.state import DracoStep, FactionCommand, Phase, State


class TakeTurn(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        faction = state.next_to_pick()
        if faction is None:
            return None
        return Prompt(
            state.only(faction), _("pick a dragon"), [_pick(state, faction)], face_up=True, topic="pick"
        )


class Pick(FactionCommand):
    verb = "pick"
    dragon: Special

    def apply(self, state: State, play: Play) -> None:
        in_turn = state.next_to_pick() is self.faction
        state.deck(self.faction).picks.append(self.dragon)
        play.log(
            _(
                "{player} picks {dragon}",
                player=state.who(self.faction, play.names),
                dragon=self.dragon.label,
            ),
            event=dragon_faces(state.pack)[self.dragon].card.shown,
            highlight=big_moments.pick(state, self.faction),
        )
        # A pick that the host forces out of turn leaves the rival's prompt open.
        if in_turn:
            play.then(TakeTurn())


class Star(FactionCommand):
    verb = "star"
    kind = Kind.TRACK
    dragon: Special

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).stars.append(self.dragon)


class Unstar(Star):
    verb = "unstar"

    def apply(self, state: State, play: Play) -> None:
        state.deck(self.faction).stars.remove(self.dragon)


class ReplacePick(FactionCommand):
    verb = "replace_pick"
    kind = Kind.CORRECT
    waits = True
    old: Special
    new: Special

    def apply(self, state: State, play: Play) -> None:
        picks = state.deck(self.faction).picks
        picks[picks.index(self.old)] = self.new
        if state.battle:
            hands.exchange(state.battle.armies[self.faction], self.old.value, self.new.value)
        play.log(
            _(
                "The host gives {player} {new_dragon} in place of {old_dragon}",
                player=state.who(self.faction, play.names),
                new_dragon=self.new.label,
                old_dragon=self.old.label,
            )
        )


def _one_of(dragons: list[Special]) -> list[Field]:
    return [one("dragon", _("Dragon"), as_choices(dragons))]


def _pick(state: State, faction: Faction) -> Offer:
    return Offer(Pick, pgettext("verb", "Pick"), _one_of(state.free_for(faction)), given={"faction": faction})


def offers(state: State, faction: Faction, names: Names) -> Iterator[Offer]:
    if not state.options.face_up or state.phase is not Phase.DRAFT:
        return
    deck, given = state.deck(faction), {"faction": faction}
    if state.next_to_pick() is not faction:
        rival = state.who(faction.rival, names)
        yield replace(
            _pick(state, faction),
            about=f"{state.match}.{state.picks_made}",
            blocked=Reason("not_your_turn", _("It is the turn of {player} to pick.", player=rival)),
            forceable=len(deck.picks) < SPECIALS_IN_A_DECK,
        )
    # Any dragon can be starred, taken or not, so that a star that crosses the rival's pick still lands.
    if unstarred := [dragon for dragon in SPECIALS if dragon not in deck.stars]:
        yield Offer(Star, pgettext("verb", "Star"), _one_of(unstarred), given=given)
    if deck.stars:
        yield Offer(Unstar, _("Unstar"), _one_of(sorted(deck.stars)), given=given)


def _replaceable(state: State, faction: Faction) -> list[Special]:
    """A dragon in play must first go back to the hand or the discards."""
    fielded = state.battle.fielded(faction) if state.battle else []
    return [dragon for dragon in state.deck(faction).picks if dragon not in fielded]


def corrections(state: State, names: Names) -> Iterator[Offer]:
    for faction in Faction:
        if state.options.face_up and (picks := _replaceable(state, faction)):
            fields = [
                one("old", _("Take out"), as_choices(sorted(picks))),
                one("new", _("Put in"), as_choices(state.free_for(faction))),
            ]
            label = _("Replace a pick of {player}", player=state.who(faction, names))
            yield Offer(ReplacePick, label, fields, about=faction, given={"faction": faction})
