"""From a report to HTML: the Jinja environment, regions and right-to-left names."""
