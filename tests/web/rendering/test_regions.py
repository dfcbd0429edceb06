from typing import NamedTuple

from gamenight.web.rendering.regions import Renderer, each, region


class Item(NamedTuple):
    id: str
    text: str = ""


def item(id, item):
    return f'<li id="{id}">{item.text}</li>'


def listing(id, items):
    return f'<ol id="{id}">{each(item, items)}</ol>'


def swaps(before, after):
    old, new = (
        Renderer().render(listing, "list", [Item(*pair) for pair in items]) for items in (before, after)
    )
    return [swap.split(">")[0].removeprefix("<hx-partial ") for swap in new.swaps_since(old)]


def test_a_list_is_pushed_as_its_changes():
    assert swaps("ab", "ab") == []
    assert swaps("bc", "ab") == ['id="list-c" hx-swap="delete"', 'id="list" hx-swap="afterbegin"']
    assert swaps("a", "abc") == ['id="list" hx-swap="beforeend"']
    assert swaps("ab", ["a", "b!"]) == ['id="list-b" hx-swap="outerMorph"']
    assert swaps("ab", "ba") == swaps("ac", "abc") == ['id="list" hx-swap="outerMorph"']


def test_a_region_is_rendered_once_for_equal_inputs():
    rendered = []

    def public(id, text):
        rendered.append(text)
        return f'<p id="{id}">{text}</p>'

    def screen(id, name, text):
        return f'<div id="{id}">{name}{region(public, "public", text)}</div>'

    renderer = Renderer()
    screens = [renderer.render(screen, "screen", name, "news") for name in ("Ann", "Bo")]
    assert rendered == ["news"]
    assert screens[1].html == '<div id="screen">Bo<p id="public">news</p></div>'
