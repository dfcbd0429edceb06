"""What viewers get.

The API's view is in `table_view`, with its parts in `unit_view` and `card_view`. `presenter` makes the
screens from it, and each module of `regions` serves the template of its name. `teaching` has what a newcomer
is told.
"""
