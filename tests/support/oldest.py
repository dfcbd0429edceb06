"""What iOS 16.0, Firefox 121 or Samsung Internet 22 lacks, by MDN's browser-compat-data 8.1.9."""

from tests.support.browser import Room

# By the object that has them in Chromium.
LACKED = {
    "AbortSignal": "any timeout",
    "Array": "fromAsync",
    "Blob.prototype": "bytes",
    "Document": "parseHTML parseHTMLUnsafe",
    "Document.prototype": "adoptedStyleSheets caretPositionFromPoint moveBefore startViewTransition",
    "DocumentFragment.prototype": "moveBefore",
    "Element.prototype": "computedStyleMap getHTML moveBefore requestFullscreen setHTML setHTMLUnsafe",
    "HTMLDialogElement.prototype": "closedBy requestClose",
    "HTMLElement.prototype": "attachInternals hidePopover popover showPopover togglePopover",
    "Iterator.prototype": "drop every filter find flatMap forEach map reduce some take toArray",
    "Map": "groupBy",
    "Map.prototype": "getOrInsert getOrInsertComputed",
    "Object": "groupBy",
    "Promise": "try withResolvers",
    "ReadableStream.prototype": "values",
    "RegExp": "escape",
    "Response": "json",
    "Response.prototype": "bytes",
    "Set.prototype": "difference intersection isDisjointFrom isSubsetOf isSupersetOf union",
    "String.prototype": "isWellFormed toWellFormed",
    # URL.parse stays for Playwright's stand-in socket. The search of our files covers it.
    "URL": "canParse",
    "URLSearchParams.prototype": "size",
    "window": "Iterator URLPattern navigation requestIdleCallback scheduler",
}
DELETIONS = "".join(f"delete {owner}.{name};" for owner, names in LACKED.items() for name in names.split())


class RoomWithOldPhones(Room):
    """Its phones' scripts must do without all that. The laptop and the TV keep it, so both ways are run."""

    def first_scripts(self, kind):
        yield from super().first_scripts(kind)
        if kind.get("is_mobile"):
            yield DELETIONS
