"""Massive Darkness 2 with the Demon Dragon box. Tiles and miniatures stay on the table."""
