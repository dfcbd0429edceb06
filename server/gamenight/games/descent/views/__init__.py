"""What a viewer may know of a table, and what each screen shows of it.

| File | Holds |
|---|---|
| `table_view`, `secrets_view` | The API's view: all that is public, and what only the Overlord knows |
| `figure_views`, `item_views`, `card_view`, `attack_view`, `map_view` | Its parts |
| `look` | The answer to a tap on a figure |
| `reminders`, `teaching` | The rules that the players apply themselves, and what a newcomer is told |
| `colour_words`, `patches` | The letters that stand for colours, and a set of spaces as one shape |
| `presenter` | Hands a view and its offers to `screens/` |
"""
