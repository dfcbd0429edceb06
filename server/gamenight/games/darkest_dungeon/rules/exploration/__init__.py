"""Exploration: `flipping` a card, the `torch`, `stress` and heart attacks, `afflictions_and_virtues`,
`traps` and `treasures`.
"""
