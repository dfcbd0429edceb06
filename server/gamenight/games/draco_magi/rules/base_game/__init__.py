"""A match on the app's battlefields. We have no base rulebook: docs/guide/draco-magi.md has the sources.

rounds             lay three battlefields, deal, command, fight, and clear up
battlefield_cards  which card lies at a place, and its gem
command_dragons    whose turn it is, and what they may do
placement          what happens as a dragon is placed
ranged_attacks     its shot at the top enemy
aiming             whom it may shoot, and the rulings on that shot
dragon_melee       who takes each battlefield
victory            the three winning sets of gems
hands              drawing, discarding and reshuffling
stacks             moving a dragon, and taking one off a battlefield
reminders          the rulings that are on screen
"""
