"""What every game is made of. A game imports from here and from nowhere else in Game Night."""

from gamenight.engine.dice import Die, Draw, Pile, Roll, Throw
from gamenight.engine.fields import Choice, Field, many, number, one, text
from gamenight.engine.game import Game, Options, Role, Setting, require
from gamenight.engine.log import CardShown, DiceRolled, Hit
from gamenight.engine.offers import Command, Kind, Offer
from gamenight.engine.play import HOST, Names, Play, Player
from gamenight.engine.steps import Fork, Prompt, Step

__all__ = [
    "HOST",
    "CardShown",
    "Choice",
    "Command",
    "DiceRolled",
    "Die",
    "Draw",
    "Field",
    "Fork",
    "Game",
    "Hit",
    "Kind",
    "Names",
    "Offer",
    "Options",
    "Pile",
    "Play",
    "Player",
    "Prompt",
    "Role",
    "Roll",
    "Setting",
    "Step",
    "Throw",
    "many",
    "number",
    "one",
    "require",
    "text",
]
