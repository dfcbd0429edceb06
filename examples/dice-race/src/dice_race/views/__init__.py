"""`view.py` is what a seat may know, and `presenter.py` what its screen shows of that."""
