"""Saving what the Overlord has prepared, and opening a saved quest at a table."""

from gamenight import limits
from gamenight.engine import Command, Kind, Malformed, Offer, Play, _, ngettext, text
from gamenight.games.descent.rules.quests import conquest, preparing, quest_file, revealing
from gamenight.games.descent.rules.quests.quest_file import MOST_AREAS, SavedQuest
from gamenight.games.descent.state import Phase, State


def saved(state: State) -> str:
    if state.dungeon:
        return state.dungeon.plan
    return SavedQuest(quest=state.quest, areas=[prepared.area for prepared in state.areas]).model_dump_json()


class LoadQuest(Command[State]):
    verb = "load_preparation"
    kind = Kind.TABLE
    prepared: str

    def apply(self, state: State, play: Play) -> None:
        if state.phase is Phase.SETUP and (drawn := revealing.playable(self.prepared, state.pack)):
            revealing.lay_playable(state, play, drawn)
            return
        file = quest_file.read(self.prepared)
        if fault := _why_not_added(state, file):
            raise Malformed("bad_value", fault)
        for area in file.areas:
            preparing.add(state, area)
        if state.phase is Phase.SETUP and file.quest != state.quest:
            conquest.take_up(state, play, file.quest)
        line = ngettext("You add {count} prepared area", "You add {count} prepared areas", len(file.areas))
        play.log(line, to=[play.seat])


def _why_not_added(state: State, file: SavedQuest) -> str | None:
    if file.map is not None:
        return _("A quest with a map can only be opened before the first round.")
    if state.dungeon:
        return _("This table plays on a map, and that quest has none.")
    named = [monster for area in file.areas for monster in area.named]
    cards = [card for area in file.areas for card in area.monsters] + [monster.card for monster in named]
    if unknown := [card for card in cards if card not in state.pack.monsters]:
        return _("That quest has a monster which this pack lacks: {monster}.", monster=unknown[0][:40])
    if (foes := sum(monster.is_foe for monster in named)) and foes + preparing.final_foes(state) > 1:
        return _("A quest has one final foe at most.")
    if len(state.areas) + len(file.areas) > MOST_AREAS:
        return _("A quest has {areas} areas at most. Remove some first.", areas=MOST_AREAS)
    return None


def offer(state: State) -> Offer:
    question = None
    if state.phase is Phase.SETUP and (state.dungeon or state.areas or state.monsters):
        question = _(
            "A quest with a map replaces all that is prepared here, and you cannot undo that. Open it?"
        )
    pasted = text("prepared", _("Its text"), 1, limits.PREPARATION_LENGTH)
    return Offer(LoadQuest, _("Paste a saved quest"), [pasted], confirm=question)
