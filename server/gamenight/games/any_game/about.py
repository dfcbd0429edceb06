"""The game's card on the front page."""

from gamenight.engine import About, Choice, _, pgettext

SCORE_PAD, PLAYING_CARDS, HIDDEN_ROLES, DRAFT = "score-pad", "playing-cards", "hidden-roles", "draft"

KITS = {
    choice.value: choice
    for choice in (
        Choice(SCORE_PAD, _("Score pad"), _("Everyone enters their points, round by round.")),
        Choice(PLAYING_CARDS, _("Playing cards"), _("A deck of 52, secret hands and turns.")),
        Choice(HIDDEN_ROLES, _("Hidden roles"), _("Keepers and Wreckers, with votes and a timer.")),
        Choice(DRAFT, pgettext("kit", "Draft"), _("Pick and pass seven cards at a market.")),
    )
}


class AboutAnyGame(About):
    id = "any-game"
    title = _("Any game")
    blurb = _("A score pad, secret hands and roles, votes, drafts, dice and a timer for whatever you play.")
    accent = "#8fbcff"
    light_accent = "#1d4f9c"
    min_seats, max_seats = 1, 12
    has_kits = True
