"""Everything that a phone fetches for the door and then its screen, as sent, in each game and language.

python -m tests.benchmarks.first_load
"""

from tempfile import TemporaryDirectory

from gamenight.languages.catalogues import own_languages
from gamenight.web.cookies import seat_cookie
from tests.support.browser import HOST_NAME, PHONE, chromium
from tests.support.server import Server
from tests.support.twin import WITH_ANY_GAME, Twin, plays_on

PLAYED = 60


def kilobytes(browser, server, player, language):
    url, requests = f"http://{HOST_NAME}:{server.port}", []
    with browser.new_context(**PHONE, locale=language) as context:
        page = context.new_page()
        page.on("requestfinished", requests.append)
        page.goto(f"{url}/t/{player.table.code}", wait_until="networkidle")
        context.add_cookies([{"name": seat_cookie(player.table.code), "value": player.token, "url": url}])
        page.goto(f"{url}/t/{player.table.code}", wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
    return sum(max(0, size["responseBodySize"] + size["responseHeadersSize"]) for size in sizes) / 1000


if __name__ == "__main__":
    with TemporaryDirectory(dir=".") as folder, Server(folder) as server, chromium() as browser:
        for game, (seats, options) in WITH_ANY_GAME.items():
            player = Twin(server, game, seats, options, may_take=plays_on).play(PLAYED).table.players[1]
            sizes = [f"{each} {kilobytes(browser, server, player, each):.0f} KB" for each in own_languages()]
            print(f"{game:18} {', '.join(sizes)}", flush=True)
