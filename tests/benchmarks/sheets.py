"""Uploading 500 and 5,000 new monsters, and opening the box again: python -m tests.benchmarks.sheets"""

import statistics
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from gamenight.boxes import spreadsheets
from gamenight.boxes.contents import contents_of, merge_json
from tests.support.sheets import Sheet

HEADER = ["id", "name", "hp", "speed", "behind", "effect", "amount"]


def upload(data, rows):
    contents_of.cache_clear()
    merge_json.cache_clear()
    with TemporaryDirectory(dir=".") as folder:
        sheet, began = Sheet(Path(folder)), time.perf_counter()
        assert len(sheet.upload(data, keep=True).added) == rows
        assert len(sheet.pack.monsters) > rows
        return time.perf_counter() - began


def measure(rows, xlsx):
    """Each names another as its companion. Seconds are the median of five; memory is Python's peak."""
    cells = [
        HEADER,
        *(["", f"Moth {n}", 1 + n % 300, n % 9, f"Moth {n // 2}", "armour", 1] for n in range(rows)),
    ]
    data = spreadsheets.as_xlsx("monsters", cells, {}) if xlsx else spreadsheets.as_csv(cells)
    seconds = statistics.median(upload(data, rows) for _ in range(5))
    tracemalloc.start()
    upload(data, rows)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak / 1e6


if __name__ == "__main__":
    for name in ("csv", "xlsx"):
        (small, little), (large, much) = (measure(rows, name == "xlsx") for rows in (500, 5_000))
        print(
            f"{name:4} 500 rows: {small:.2f} s, {little:.1f} MB. 5,000 rows: {large:.2f} s, {much:.1f} MB.",
            end=" ",
        )
        print(f"Ratios: {large / small:.1f} in time, {much / little:.1f} in memory")
