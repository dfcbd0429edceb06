"""What is shown.

`table.py` builds the API's view from `quest`, `figures`, `attacks`, `track`, `lair` and `dice`.
`presenter.py` turns that view and a viewer's offers into `screens/`, which are made of `regions/`.
`verbs.py` says which region draws which command, and `teaching.py` what a newcomer is told. `my_box.py` has
the forms of the My box page.
"""
