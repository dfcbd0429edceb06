"""What the players have read off their own cards. `pack.toml` starts empty.

entries    the types: a dragon, and one side of a battlefield card
faces      each as a card to show
box_steps  the order in which Set up my box asks for them
"""
