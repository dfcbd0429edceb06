from gamenight.engine import Text
from gamenight.games.draco_magi.pack.entries import Dragon


def test_a_cards_own_name_can_be_translated_and_one_that_the_host_typed_cannot():
    own, typed = (Dragon(id="deep-sea", name=name, origin="mine").name for name in ("Deep Sea", "Nessie"))
    assert (own, isinstance(own, Text)) == ("Deep Sea", True)
    assert (typed, isinstance(typed, Text)) == ("Nessie", False)
