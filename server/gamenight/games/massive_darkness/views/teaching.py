"""What a newcomer is told: the opening lines, and a hint for each thing that has `data-hint`."""

from gamenight.engine import Primer, _

PRIMER = Primer(
    _("You are a hero, and you all play together against the Dungeon."),
    _("Finish the quest's objectives before the Lifebringers run out."),
    _("Take 3 actions on the real board, and tap an enemy here to attack it."),
)

HINTS = {
    "manipulation": _(
        "Roll a die for each Mark that you had. Every claw sets off the drawback of each of your skills."
    ),
    "skills": _(
        "A Draconic skill helps you for the whole quest. Its last line is what each claw will cost you."
    ),
    "lair": _(
        "Pick up a stone, reach the corner with its rune, and escape. With no stone on the tile, all lose."
    ),
    "breath": _(
        "Fire Breath burns the striped Zones. After any attack the Dragon breaks a stone where most lie."
    ),
    "odds": _("These are the odds before the roll. Let the app roll, or tap Real dice to enter your own."),
    "knocked-out": _(
        "As the next round begins, a Lifebringer brings a KO'd hero back. With too few, the quest is lost."
    ),
    "marks": _("Marks do nothing yet. At the next Manipulation each one becomes a die that may show a claw."),
    "nightmare": _(
        "After round 5 the Dragon drags every standing hero into its Lair, which is played on screen."
    ),
    "track": _(
        "The marker moves one space along the track each round. Tap Next space to see what is coming."
    ),
}
