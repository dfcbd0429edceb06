"""The rules, in the chapters of the expansion's rule sheet.

components/    the factions, dragons and battlefields
setup/         the faction draw and the five ways to build a deck
battlefields/  the Card Ability Notes on battlefields
dragons/       the Card Ability Notes on dragons

The sheet leaves the rest to the base game and to the cards:

base_game/     a match, round by round
card_actions/  what a card's text may call for that the app does not know
series/        one match after another, and their score
big_moments    what fills the TV
"""
