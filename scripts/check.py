"""Every check, run by the Python of .venv. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import programs

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sys.executable).parent
TEMPLATE_WIDTH = 120


def run(*command: str | Path) -> None:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    if code := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(code)


def inspect_code() -> None:
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports")
    inspect_templates()


def inspect_templates() -> None:
    templates = sorted([*ROOT.glob("templates/**/*.html"), *ROOT.glob("examples/*/src/**/*.html")])
    print(f"$ djhtml --check -t 2 on {len(templates)} templates", flush=True)
    if subprocess.run([TOOLS / "djhtml", "--check", "-t", "2", *templates]).returncode:
        sys.exit("Indent them with: djhtml -t 2 FILES")
    too_long = [
        f"{template.relative_to(ROOT)}:{number}: longer than {TEMPLATE_WIDTH} characters"
        for template in templates
        for number, line in enumerate(template.read_text("utf-8").splitlines(), 1)
        if len(line) > TEMPLATE_WIDTH
    ]
    if too_long:
        sys.exit("\n".join(too_long))


def inspect_scripts() -> None:
    """As with a test whose program is missing, only CI fails for want of Biome."""
    if biome := shutil.which("biome"):
        run(biome, "lint", "--error-on-warnings")
    elif os.environ.get("CI"):
        sys.exit("Not on the PATH: biome.")
    else:
        print("The JavaScript is not linted, since biome is not on the PATH.")


if __name__ == "__main__":
    # The tests start dozens of servers, and each would compile the whole package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(programs.install), pool.submit(inspect_code)]:
            job.result()
    inspect_scripts()
    # One more than the cores, since a browser test spends part of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    # Handed out in order, so the long browser tests start first and the short ones fill the end.
    run(sys.executable, "-m", "pytest", f"--numprocesses={workers}", "--maxschedchunk=1", *sys.argv[1:])
