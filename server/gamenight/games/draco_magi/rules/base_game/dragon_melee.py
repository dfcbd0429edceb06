"""Dragon Melee: one battlefield at a time is won, tied or frozen."""

from collections.abc import Iterator

from gamenight.engine import (
    Command,
    Kind,
    Names,
    Offer,
    Play,
    Prompt,
    Reason,
    Subject,
    Text,
    _,
    capitalised,
    pgettext,
)
from gamenight.games.draco_magi.rules import big_moments
from gamenight.games.draco_magi.rules.base_game import stacks, victory
from gamenight.games.draco_magi.rules.components.battlefields import Battlefield
from gamenight.games.draco_magi.rules.components.dragons import Faction
from gamenight.games.draco_magi.rules.dragons import celestial, citrine_forest_ice_ruby, hydra, shadow
from gamenight.games.draco_magi.state import DracoStep, Lasts, Stage, State


def leader(battlefield: Battlefield) -> Faction | None:
    """The faction with more dragons there."""
    green, gold = len(battlefield.own(Faction.GREEN)), len(battlefield.own(Faction.GOLD))
    if green == gold:
        return None
    return Faction.GREEN if green > gold else Faction.GOLD


def rulings(battlefield: Battlefield) -> list[Text]:
    found = [
        celestial.at_melee(piece) or citrine_forest_ice_ruby.at_melee(piece, battlefield)
        for piece in battlefield.pieces
    ]
    return [ruling for ruling in [*found, shadow.at_melee(battlefield)] if ruling]


class NextMelee(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        battle.stage = Stage.MELEE
        battle.reminders = [reminder for reminder in battle.reminders if reminder.lasts is Lasts.INTO_MELEE]
        if battlefield := next((each for each in battle.fields if not each.fought), None):
            battle.melee_at = battlefield.number
            play.then(Melee(), NextMelee())


class Melee(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        battlefield = state.in_play.battlefield(state.in_play.melee_at)
        if battlefield.frozen or not battlefield.pieces:
            return None
        task = _("fight the melee at {battlefield}", battlefield=battlefield.name)
        offers = [_result(battlefield, winner) for winner in (*Faction, None)]
        return Prompt(state.everyone, task, offers, face_up=True, topic="melee")

    def resolve(self, state: State, play: Play) -> None:
        battlefield = state.in_play.battlefield(state.in_play.melee_at)
        name = capitalised(battlefield.name)
        if battlefield.frozen:
            play.log(_("{battlefield} is frozen, and stays for the next round", battlefield=name))
        else:
            play.log(_("{battlefield} is empty, and stays for the next round", battlefield=name))
        _carry_over(play, battlefield)


def _result(battlefield: Battlefield, winner: Faction | None) -> Offer:
    """Its `data` is the winner."""
    return Offer(
        ResolveMelee,
        _("{faction} wins", faction=winner.label) if winner else pgettext("melee", "Tie"),
        about=Subject(battlefield.number, winner or "tie"),
        given={"winner": winner},
        blocked=_why_not(battlefield, winner),
        forceable=True,
        data=winner,
    )


def _why_not(battlefield: Battlefield, winner: Faction | None) -> Reason | None:
    if shadow.on_the_rivals_side(battlefield):
        return None  # Whom it counts for is on its card, which the app has not seen.
    if winner and not battlefield.own(winner):
        return Reason("no_dragon_there", _("{faction} has no dragon there.", faction=winner.label))
    if winner is None and (ahead := leader(battlefield)):
        return Reason(
            "not_tied", _("{faction} has more dragons there. First tap those that fell.", faction=ahead.label)
        )
    return None


def _carry_over(play: Play, battlefield: Battlefield) -> None:
    battlefield.fought = True
    for piece in battlefield.pieces:
        hydra.stays(play, piece)


class ResolveMelee(Command[State]):
    """Naming the winner saves tapping the fallen, since the survivors are discarded too."""

    verb = "resolve_melee"
    winner: Faction | None

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        battlefield = battle.battlefield(battle.melee_at)
        battle.reminders = []
        if self.winner:
            _take(state, play, battlefield, self.winner)
        else:
            name = capitalised(battlefield.name)
            play.log(_("{battlefield} is tied, and stays for the next round", battlefield=name))
            _carry_over(play, battlefield)


def _take(state: State, play: Play, battlefield: Battlefield, winner: Faction) -> None:
    battle, player = state.in_play, state.who(winner, play.names)
    name, gem = battlefield.name, battlefield.gem
    if gem:
        play.log(
            _(
                "{player} takes {battlefield}, and its {colour} gem",
                player=player,
                battlefield=name,
                colour=gem.colour,
            ),
            highlight=big_moments.gem_won(state, play.names, winner, gem),
        )
    else:
        play.log(_("{player} takes {battlefield}, and it has no gem", player=player, battlefield=name))
    for piece in battlefield.pieces:
        stacks.discard(battle, play, piece, battlefield, defeated=False)
    battle.fields[battlefield.number - 1] = Battlefield(number=battlefield.number, fought=True)
    if gem:
        victory.take_gem(state, play, winner, gem)


class MeleeHere(Command[State]):
    verb = "melee_here"
    kind = Kind.TRACK
    field: int

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        battle.melee_at = self.field
        play.log(_("The next melee is at {battlefield}", battlefield=battle.battlefield(self.field).name))


def offers(state: State) -> Iterator[Offer]:
    battle = state.in_play
    if battle.stage is not Stage.MELEE:
        return
    for battlefield in battle.fields:
        if not battlefield.fought and battlefield.number != battle.melee_at:
            given = {"field": battlefield.number}
            yield Offer(MeleeHere, _("Fight here next"), about=str(battlefield.id), given=given)
