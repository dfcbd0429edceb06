"""Where the built app starts. With no arguments, it has been double-clicked.

Its imports come late, so that a job starts quickly and a fault in one of them can be shown.
"""

import os
import runpy
import sys
import traceback

from gamenight.processes import Job


def main() -> None:
    arguments = sys.argv[1:]
    if len(arguments) > 1 and arguments[0] == "-m":
        del sys.argv[:2]
        _run(Job(arguments[1]))
        return
    if sys.platform == "linux":
        _keep_our_libraries_from_the_browser()
    if arguments:
        from gamenight import cli

        cli.main()
    elif failure := _serve():
        from gamenight.hosting.failures import show

        show(failure)
        sys.exit(1)


def _run(job: Job) -> None:
    try:
        runpy.run_module(job.value, run_name="__main__")
    except Exception:
        # As Python would. PyInstaller adds a line of its own, and the last line is taken for the reason.
        sys.exit(traceback.format_exc().rstrip())


def _serve() -> str | None:
    """Returns what went wrong."""
    try:
        from gamenight import cli

        return cli.serve_until_stopped()
    except (Exception, SystemExit):  # uvicorn exits if the application cannot start.
        from gamenight.hosting.failures import crash_report

        return crash_report()


def _keep_our_libraries_from_the_browser() -> None:
    """PyInstaller points every child process at them. A job is told to find them again by itself."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    main()
