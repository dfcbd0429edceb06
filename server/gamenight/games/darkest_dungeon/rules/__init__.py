"""The rules, in a folder for each chapter of the rule text, and three for what it leaves out.

`cards` is what the app's cards can do, as the text prints none. `table` joins the rules to real dice and
cards, and to what the players and the host enter. `players` is about who comes and goes.
"""
