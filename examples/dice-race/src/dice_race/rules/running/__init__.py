"""`rounds.py`: the start, rolling and winning. `mishaps.py`: stumbling, and changing an unlucky die."""
