"""Catalogues of translations: reading them, and listing the messages that they translate."""
