"""The quest editor.

`map_editor` answers the platform. A stroke (`strokes`) changes a `canvas`, and the result is shown as a
`picture` with its `warnings`. `palette` has the page's tools, and `generating` a quest to start from. The
file's format and its faults are in `rules/quests/`, since a table reads them too.
"""
