"""What a viewer may know of a table, and what each screen shows of it.

The `*_view` files build the API's view, `look` answers a tap on a figure, and `reminders` words the rules
that the players apply themselves. `presenter` hands a view and its offers to `screens/`.
"""
