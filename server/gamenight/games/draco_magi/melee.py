"""Dragon Melee: one battlefield at a time is won, tied or frozen."""

from collections.abc import Iterator

from gamenight.engine import Command, Kind, Names, Offer, Play, Prompt
from gamenight.games.draco_magi import battlefields, score
from gamenight.games.draco_magi.battle import Battlefield, Site, Stage
from gamenight.games.draco_magi.dragons import Faction, Special
from gamenight.games.draco_magi.state import DracoStep, State


def _has_guest(field: Battlefield) -> bool:
    """Whom a Shadow on the rival's side counts for is on its card, which the app has not seen."""
    return any(piece.owner is not side for side, stack in field.stacks.items() for piece in stack)


def leader(field: Battlefield) -> Faction | None:
    green, gold = (len(field.own(faction)) for faction in Faction)
    return None if green == gold else Faction.GREEN if green > gold else Faction.GOLD


def rulings(field: Battlefield) -> list[str]:
    said = []
    for piece in field.pieces:
        if piece.dragon == Special.CELESTIAL:
            said.append(f"{piece.name} may use its ability as the melee cards are counted and drawn")
        if piece.dragon in battlefields.GEM_OF and battlefields.is_active(piece, field):
            said.append(f"{piece.name} is on: add what its card gives")
    return said + ["Shadow's card says for which side it fights and counts"] * _has_guest(field)


class NextMelee(DracoStep):
    def resolve(self, state: State, play: Play) -> None:
        battle = state.in_play
        # The round's last dragon may still use these.
        owed = [battlefields.SITE_RULINGS[site] for site in (Site.RUINS, Site.SALT_FLATS)]
        battle.stage, battle.reminders = Stage.MELEE, [line for line in battle.reminders if line in owed]
        if field := next((field for field in battle.fields if not field.fought), None):
            battle.melee_at = field.number
            play.then(Melee(), NextMelee())


class Melee(DracoStep):
    def prompt(self, state: State, names: Names) -> Prompt | None:
        field = state.in_play.field(state.in_play.melee_at)
        if field.frozen or not field.pieces:
            return None
        ahead, by_the_card, offers = leader(field), _has_guest(field), []
        for faction in Faction:
            absent = None if field.own(faction) or by_the_card else f"{faction.label} has no dragon there."
            about, given = f"{field.number}-{faction}", {"winner": faction}
            offers.append(Offer(Resolve, f"{faction.label} wins", (), about, given, absent, forceable=True))
        uneven = f"{ahead.label} has more dragons there. First tap those that fell." if ahead else None
        about, uneven = f"{field.number}-tie", None if by_the_card else uneven
        offers.append(Offer(Resolve, "Tie", (), about, {"winner": None}, uneven, forceable=True))
        return Prompt(state.everyone, f"fight the melee at {field.name}", offers, face_up=True)

    def resolve(self, state: State, play: Play) -> None:
        field = state.in_play.field(state.in_play.melee_at)
        _stays(play, field, "is frozen" if field.frozen else "is empty")


def _stays(play: Play, field: Battlefield, why: str) -> None:
    field.fought = True
    play.log(f"{field.name[0].upper()}{field.name[1:]} {why}, and stays for the next round")
    for piece in field.pieces:
        if piece.dragon == Special.HYDRA:
            play.log(f"The ability of {piece.name} goes on")


class Resolve(Command[State]):
    """Naming the winner saves tapping the fallen, since the survivors are discarded too."""

    verb = "resolve_melee"
    winner: Faction | None

    def apply(self, state: State, play: Play) -> None:
        battle = state.in_play
        field, battle.reminders = battle.field(battle.melee_at), []
        if self.winner is None:
            _stays(play, field, "is tied")
            return
        gem = f"its {field.gem} gem" if field.gem else "it has no gem"
        play.log(f"{state.who(self.winner, play.names)} takes {field.name}, and {gem}")
        for piece in field.pieces:
            battlefields.discard(battle, play, piece, field, defeated=False)
        battle.fields[field.number - 1] = Battlefield(number=field.number, fought=True)
        if field.gem:
            score.take_gem(state, play, self.winner, field.gem)


class MeleeHere(Command[State]):
    verb = "melee_here"
    kind = Kind.TRACK
    field: int

    def apply(self, state: State, play: Play) -> None:
        state.in_play.melee_at = self.field
        play.log(f"The next melee is at {state.in_play.field(self.field).name}")


def offers(state: State) -> Iterator[Offer]:
    battle = state.in_play
    for field in battle.fields if battle.stage is Stage.MELEE else ():
        if not field.fought and field.number != battle.melee_at:
            yield Offer(MeleeHere, "Fight here next", (), str(field.id), {"field": field.number})
