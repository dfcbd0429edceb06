"""The combat sequence, in its order.

| Step | File |
|---|---|
| Declare the attack | `attacks`, with `attack_offers` for who may, and `weapons` for the dice and bonuses |
| Confirm sight and range on a map | `targeting` |
| Roll | `attack_roll`, then `rerolls` |
| Spend surges, enhancements and fatigue | `spending`, with the arithmetic in `odds` and `surges` |
| Take off the armor | `armor` and `damage`, or `entered_damage` for dice counted by hand |
| Inflict wounds | `wounds`, `wound_tokens` and `death` |

`declared_attack` is what is saved of the attack in progress, and `sequence` answers questions about it.
"""
