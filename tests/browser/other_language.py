"""The tour finds its way by English words, so each stop's screen is fetched again in the pseudo-locale."""

import re

import httpx

from gamenight.languages.catalogues import PSEUDO
from tests.support.pseudo import unmarked

ON_SHOW = """() => {
    const dialog = document.querySelector("dialog[open]"), live = document.getElementById("live");
    const fetched = document.querySelectorAll("dialog[open] :is([hx-get], [data-source]), .tv-recap");
    return {
        page: location.pathname + location.search,
        parts: [...fetched].map((part) => part.dataset.source ?? part.getAttribute("hx-get")),
        poll: live?.contains(dialog) && `${live.dataset.table}/polls?${live.dataset.query}`,
        dialog: `${dialog?.id} ${gamenight.opener.form ?? ""}`,
    };
}"""
TABLE_CODE = re.compile(r"/t/([A-Z0-9]{5})\b")


def unmarked_at(page, server, typed):
    shown = page.evaluate(ON_SHOW)
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    with httpx.Client(
        base_url=server.url, cookies=cookies, headers={"Accept-Language": PSEUDO}, timeout=60, verify=False
    ) as client:
        pages = [client.get(path).text for path in (shown["page"], *shown["parts"])]
        if shown["poll"]:
            pages += _with_its_dialog(client, shown["poll"], shown["dialog"])
    assert "⟦" in pages[0]
    codes = TABLE_CODE.findall("".join(pages))
    return sorted({piece for html in pages for piece in unmarked(html, {*typed, *codes})})


def _with_its_dialog(client, poll, dialog):
    answer = client.post(httpx.URL(poll).copy_merge_params({"sheet": dialog})).json()
    path = f"{poll.partition('?')[0]}/{answer['id']}"
    messages = answer["messages"] or client.get(f"{path}?after=1").json()["messages"]
    client.delete(path)
    assert messages
    return messages
