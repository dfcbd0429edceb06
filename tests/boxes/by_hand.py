"""A box whose file the host has typed."""

from gamenight.boxes.box import Box

FILE = "box/massive-darkness.toml"


def box_with(folder, text):
    (folder / "box").mkdir(parents=True, exist_ok=True)
    (folder / FILE).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Box(folder)
