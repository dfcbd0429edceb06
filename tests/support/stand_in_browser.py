"""Takes the place of the host's browser: notes the link that it is given, and the page that it leads to."""

import json
import os
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

if __name__ == "__main__":
    link, note = sys.argv[1], Path(os.environ["OPENED"], f"{os.getpid()}.part")
    with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(link, timeout=60) as answer:
        seen = {"link": link, "page": answer.read().decode(), "libraries": os.environ.get("LD_LIBRARY_PATH")}
    note.write_text(json.dumps(seen))
    note.rename(note.with_suffix(".json"))
