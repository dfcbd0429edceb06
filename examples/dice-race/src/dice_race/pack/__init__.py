"""What the host can correct: `entries.py` has the kinds, and `pack.toml` the built-in values."""
