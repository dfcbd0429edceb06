"""Heroes who come and go during a quest. Neither rule text has this, so all of it is the app's reading.

`late_guests` seats a newcomer, and `sitting_out` lets a hero leave and come back. `size` is what follows from
the number of heroes.
"""
