"""Rulings that the app shows, and leaves to the players."""

from gamenight.engine import Play
from gamenight.games.draco_magi.state import Battle, Lasts, Reminder


def remind(battle: Battle, play: Play, ruling: str, lasts: Lasts = Lasts.PLACEMENT) -> None:
    reminder = Reminder(text=ruling, lasts=lasts)
    if reminder not in battle.reminders:
        battle.reminders.append(reminder)
        play.log(ruling)
