"""What every game is made of. A game imports from here and from nowhere else in Game Night."""

from gamenight.engine.correcting import add_entry, amend, fields_of, form_of
from gamenight.engine.counting import BY, MOST, Amount, counted, moved, within
from gamenight.engine.dice import Die, Draw, EnterCard, Pile, Roll, RollForMe, Throw, six_faces
from gamenight.engine.drawn_quests import drawn_quest_name
from gamenight.engine.editing import Draft, Editor
from gamenight.engine.entries import DieEntry, Entry, FieldError, Name, Note, Number, Origin
from gamenight.engine.features import (
    HasEditor,
    HasLook,
    HasPack,
    HasPreparations,
    HasPreselection,
    HasQuestOption,
    HasRecap,
    HasReportedMoves,
    HasRoles,
    HasTrial,
    Role,
)
from gamenight.engine.fields import Choice, Field, Values, many, number, one, text
from gamenight.engine.game import About, Demo, Game, Options, Setting, require
from gamenight.engine.keys import EntryKey, Subject
from gamenight.engine.links import name_and_id, spellings, with_id
from gamenight.engine.log import Beat, CardShown, DiceRolled, Hit
from gamenight.engine.messages import (
    Reason,
    Text,
    _,
    all_of,
    any_of,
    capitalised,
    joined,
    lowered,
    ngettext,
    pgettext,
    without_full_stop,
)
from gamenight.engine.names import initials, likeness, told_apart
from gamenight.engine.odds import percent, ways_to_roll
from gamenight.engine.offers import Command, InDialog, Kind, Offer, OfferReport, expanded
from gamenight.engine.packs import Lack, Pack, Packed
from gamenight.engine.play import HOST, Names, Play, Player
from gamenight.engine.presenting import Control, Offers, Presenter, SeatReport, name_of
from gamenight.engine.recap import Chapter, Measure
from gamenight.engine.refusals import Malformed
from gamenight.engine.steps import AnyStep, Fork, Prompt, Step
from gamenight.engine.stored_text import ShownText, StoredText
from gamenight.engine.validation import first_fault, message_of
from gamenight.engine.wording import listed, slug, suggestion, that_hold

__all__ = [
    "BY",
    "HOST",
    "MOST",
    "About",
    "Amount",
    "AnyStep",
    "Beat",
    "CardShown",
    "Chapter",
    "Choice",
    "Command",
    "Control",
    "Demo",
    "DiceRolled",
    "Die",
    "DieEntry",
    "Draft",
    "Draw",
    "Editor",
    "EnterCard",
    "Entry",
    "EntryKey",
    "Field",
    "FieldError",
    "Fork",
    "Game",
    "HasEditor",
    "HasLook",
    "HasPack",
    "HasPreparations",
    "HasPreselection",
    "HasQuestOption",
    "HasRecap",
    "HasReportedMoves",
    "HasRoles",
    "HasTrial",
    "Hit",
    "InDialog",
    "Kind",
    "Lack",
    "Malformed",
    "Measure",
    "Name",
    "Names",
    "Note",
    "Number",
    "Offer",
    "OfferReport",
    "Offers",
    "Options",
    "Origin",
    "Pack",
    "Packed",
    "Pile",
    "Play",
    "Player",
    "Presenter",
    "Prompt",
    "Reason",
    "Role",
    "Roll",
    "RollForMe",
    "SeatReport",
    "Setting",
    "ShownText",
    "Step",
    "StoredText",
    "Subject",
    "Text",
    "Throw",
    "Values",
    "_",
    "add_entry",
    "all_of",
    "amend",
    "any_of",
    "capitalised",
    "counted",
    "drawn_quest_name",
    "expanded",
    "fields_of",
    "first_fault",
    "form_of",
    "initials",
    "joined",
    "likeness",
    "listed",
    "lowered",
    "many",
    "message_of",
    "moved",
    "name_and_id",
    "name_of",
    "ngettext",
    "number",
    "one",
    "percent",
    "pgettext",
    "require",
    "six_faces",
    "slug",
    "spellings",
    "suggestion",
    "text",
    "that_hold",
    "told_apart",
    "ways_to_roll",
    "with_id",
    "within",
    "without_full_stop",
]
