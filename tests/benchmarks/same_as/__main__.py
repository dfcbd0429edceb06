"""Does this checkout answer as another does? python -m tests.benchmarks.same_as FOLDER_OR_REVISION [GAME]

The other checkout plays seeded tables, and what it was sent and what it answered is kept in the temporary
folder. This one is then sent the same requests. It exits 1 if any answer differs.
"""

import argparse
import asyncio
import gzip
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from tests.benchmarks.checkouts import checkout_of
from tests.benchmarks.same_as import differences
from tests.benchmarks.same_as.client import Answer, Request, running
from tests.benchmarks.same_as.plans import PLANS, SITE

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
CACHE = Path(tempfile.gettempdir(), "gamenight-same-as")


def recording_of(checkout, game, thorough):
    """Each request with its answer."""
    sources = [HERE / name for name in ("client.py", "plans.py", "recording.py")]
    for pattern in ("server/**/*.py", "server/**/*.toml", "templates/**/*.html"):
        sources += sorted(checkout.glob(pattern))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
    flags = ["--thorough"] if thorough else []
    path = CACHE / f"{game}-{digest}{''.join(flags)}.gz"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            print(f"Recording {game} on {checkout}", file=sys.stderr)
            command = [
                sys.executable,
                "-m",
                f"{__package__}.recording",
                game,
                path.with_suffix(".part"),
                *flags,
            ]
            environment = os.environ | {"PYTHONPATH": str(checkout / "server")}
            subprocess.run(command, cwd=ROOT, env=environment, check=True)
            path.with_suffix(".part").replace(path)
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for line in file:
            request, answer = json.loads(line)
            yield Request(*request), Answer(*answer)


class Comparison:
    def __init__(self):
        self.findings = {}
        self.whole_pages = {}
        self.requests = 0

    async def replay(self, recording, keep):
        """Once a command has another outcome, the rest of its table would only repeat that."""
        parted_at, whole_pages = set(), None
        async with running() as client:
            for self.requests, (request, old) in enumerate(recording, 1):
                if any(code in request.path for code in parted_at):
                    client.skip()
                    continue
                new = await client.send(request)
                name = (
                    f"{self.requests}: {request.method} {request.path[:90]} {str(request.json or '')[:150]}"
                )
                if "<body" in old.text and "<body" in new.text:
                    whole_pages = old.text, new.text
                for difference in differences.between(old, new):
                    self._note(difference, name, whole_pages)
                if request.path.endswith("/commands") and old.status != new.status:
                    parted_at.add(request.path.split("/")[3])
                if self.requests == keep:
                    for side, answer in (("old", old), ("new", new)):
                        (path := CACHE / f"{keep}-{side}.{answer.format}").write_text(answer.text, "utf-8")
                        print(f"Kept {path}")

    def _note(self, difference, request, whole_pages):
        key = bool(difference.spots), *difference.likeness
        if key in self.findings:
            self.findings[key].count += 1
        else:
            self.findings[key] = differences.Finding(difference, request)
            self.whole_pages[request] = whole_pages


def report(title, findings, most):
    print(f"== {title}: {len(findings)}")
    for finding in findings[:most]:
        print(f"{finding.difference}\n    ×{finding.count}, first in {finding.request}")


def compare(checkout, game, asked):
    comparison = Comparison()
    asyncio.run(comparison.replay(recording_of(checkout, game, asked.thorough), asked.keep))
    changes = [finding for finding in comparison.findings.values() if not finding.difference.spots]
    spaces = [finding for finding in comparison.findings.values() if finding.difference.spots]
    report(f"{game}, {comparison.requests} requests. Differences", changes, asked.most)
    if asked.browser and spaces:
        from tests.benchmarks.same_as import layout

        title = f"Of {len(spaces)} changed spaces, those that Chromium shows"
        spaces = layout.visible(spaces, checkout / "static", ROOT / "static", comparison.whole_pages)
    else:
        title = "Changed spaces (␣), which may not show: ask --browser"
    report(title, spaces, asked.most)
    return not changes and not spaces


def list_unmarked(checkout, game, asked):
    from tests.benchmarks.same_as.unmarked import Search

    search = Search()
    asyncio.run(search.replay(recording_of(checkout, game, asked.thorough)))
    print(f"== {game}. Places with unmarked words: {len(search.found)}")
    for place, found in sorted(search.found.items()):
        samples = [words[:80] for words in found.values()]
        more = f" and {len(samples) - asked.most} more" if samples[asked.most :] else ""
        print(f"{place}: {' | '.join(samples[: asked.most])}{more}")
    return not search.found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="FOLDER_OR_REVISION")
    parser.add_argument("game", nargs="?", choices=[*PLANS, SITE], help="by default all, one after another")
    parser.add_argument("--thorough", action="store_true", help="play more tables, and look more often")
    parser.add_argument("--browser", action="store_true", help="drop the changed spaces that do not show")
    parser.add_argument("--unmarked", action="store_true", help="instead, list what no catalogue translates")
    parser.add_argument("--most", type=int, default=20, help="how many of each sort to print")
    parser.add_argument("--keep", type=int, metavar="N", help="save both answers to request N")
    asked = parser.parse_args()
    CACHE.mkdir(exist_ok=True)
    checkout = checkout_of(asked.other)
    check = list_unmarked if asked.unmarked else compare
    results = [check(checkout, game, asked) for game in ([asked.game] if asked.game else [SITE, *PLANS])]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
