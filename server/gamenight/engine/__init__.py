"""What every game is made of. A game imports from here and from nowhere else in Game Night."""

from gamenight.engine.correcting import add_entry, amend, fields_of, form_of
from gamenight.engine.counting import BY, MOST, Amount, counted, moved, within
from gamenight.engine.dice import Die, Draw, EnterCard, Pile, Roll, RollForMe, Throw, six_faces
from gamenight.engine.editing import Draft, Editor
from gamenight.engine.entries import DieEntry, Number
from gamenight.engine.fields import Choice, Field, Values, many, number, one, text
from gamenight.engine.game import Demo, Game, Options, Role, Setting, require
from gamenight.engine.links import name_and_id, spellings, with_id
from gamenight.engine.log import Beat, CardShown, DiceRolled, Hit
from gamenight.engine.names import initials, likeness, told_apart
from gamenight.engine.offers import Command, Kind, Offer
from gamenight.engine.pack_files import tidy
from gamenight.engine.packs import Entry, Lack, Misfit, Name, Note, Origin, Pack, Packed
from gamenight.engine.play import HOST, Names, Play, Player
from gamenight.engine.refusals import Malformed, first_fault
from gamenight.engine.steps import AnyStep, Fork, Prompt, Step
from gamenight.engine.wording import listed, suggestion, that_hold

__all__ = [
    "BY",
    "HOST",
    "MOST",
    "Amount",
    "AnyStep",
    "Beat",
    "CardShown",
    "Choice",
    "Command",
    "Demo",
    "DiceRolled",
    "Die",
    "DieEntry",
    "Draft",
    "Draw",
    "Editor",
    "EnterCard",
    "Entry",
    "Field",
    "Fork",
    "Game",
    "Hit",
    "Kind",
    "Lack",
    "Malformed",
    "Misfit",
    "Name",
    "Names",
    "Note",
    "Number",
    "Offer",
    "Options",
    "Origin",
    "Pack",
    "Packed",
    "Pile",
    "Play",
    "Player",
    "Prompt",
    "Role",
    "Roll",
    "RollForMe",
    "Setting",
    "Step",
    "Throw",
    "Values",
    "add_entry",
    "amend",
    "counted",
    "fields_of",
    "first_fault",
    "form_of",
    "initials",
    "likeness",
    "listed",
    "many",
    "moved",
    "name_and_id",
    "number",
    "one",
    "require",
    "six_faces",
    "spellings",
    "suggestion",
    "text",
    "that_hold",
    "tidy",
    "told_apart",
    "with_id",
    "within",
]
