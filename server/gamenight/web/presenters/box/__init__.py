"""What the pages of My box show. Each module serves the template of its name in `templates/box/`."""
