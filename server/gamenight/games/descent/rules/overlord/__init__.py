"""The Overlord's threat, cards and monsters. The turn itself is in `turns.overlord_turn`.

| File | Rules |
|---|---|
| `holdings` | What is saved of the Overlord |
| `threat` | Threat, and what a card costs |
| `deck` | Drawing, reshuffling and discarding |
| `cards` | When a card may be played, and events |
| `reactions` | Cards in a hero's turn, and arming one |
| `spawning`, `monsters` | Spawn cards, and putting any monster on the board |
| `traps`, `space_traps`, `mimic` | Trap cards |
| `powers` | Powers that strengthen a new area |
"""
