"""What lies on the table.

`figures` has the heroes, monsters and their tokens, and `labels` tells two of one name apart. `fatigue` is a
hero's fatigue, `rolls` any roll of the dice, and `colours` those of keys and rune doors. `counters` changes a
hero's numbers by hand, and `searching` turns the pages of a list that is too long to offer whole.
`hero_decks` holds the skills and treasures, `effect_cards` lists those that a hero has the use of, and `news`
is what a hero's phone reports.
"""
