"""A table's own copy of its game's pack, and how that keeps in step with My box."""
