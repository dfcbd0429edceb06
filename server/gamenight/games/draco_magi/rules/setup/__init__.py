"""Setup, and the Dragon Deck Building Methods.

factions               who plays Green, and who Gold
deck_building          which draft a method starts, and the shuffled deck that comes of it
random_draft           ten Special dragons that nobody sees
open_and_asymmetrical  the two drafts in which the players pick in turn, face up
closed_draft           any ten, in secret
secret_wishes          the house variant of the Asymmetrical draft

Complete decks need no draft: `State.specials` gives all 24.
"""
