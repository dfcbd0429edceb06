"""What lies on the table.

| File | Holds |
|---|---|
| `figures`, `labels` | The heroes, monsters and their tokens, and telling two of one name apart |
| `fatigue`, `counters` | A hero's fatigue, and changing a hero's numbers by hand |
| `rolls`, `answers` | Any roll of the dice, and an offer that answers a prompt for one figure |
| `hero_decks`, `effect_cards` | The decks of skills and treasures, and the cards that a hero has the use of |
| `colours` | Those of keys and rune doors |
| `searching` | Turning the pages of a list that is too long to offer whole |
| `news`, `highlights` | What a hero's phone reports, and the TV's big moments |
"""
