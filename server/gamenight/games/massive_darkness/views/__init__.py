"""What is shown.

`table.py` builds the API's view from `quest.py`, `figures.py`, `track.py`, `lair.py` and `dice.py`.
`presenter.py` turns that view and a viewer's offers into `screens/`, which are made of `regions/`.
`my_box.py` has the forms of the My box page.
"""
