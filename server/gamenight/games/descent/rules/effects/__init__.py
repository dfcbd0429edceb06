"""What skills, treasures and hero sheets do. `pack.effects` has their vocabulary.

A standing effect is asked for by the rule that it changes, with `state.gain`. The others are here:

| File | Holds |
|---|---|
| `moments` | When a card takes effect by itself, and how long its button stays |
| `gains` | Healing, fatigue, more attacks and all else that a moment can bring |
| `using`, `choices` | The button of an optional effect, and what it may ask |
| `extra_attacks`, `alertness` | Attacks beyond an action's, and those on a monster that steps beside a hero |
| `familiars`, `familiar_moves` | What familiars do by being there, and their moves |
"""
