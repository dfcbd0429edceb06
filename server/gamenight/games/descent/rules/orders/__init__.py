"""Hero orders: `aim`, `dodge`, `guard` and `rest`, each under both rulesets.

`placing_orders` puts one down during a Ready action. `guard_attack` offers the attacks that `guard` allows,
and stops a move on the map for them.
"""
