from tests.support.api import Table


def test_a_rewind_leaves_an_entered_dragon_in_my_box(own_server):
    table = Table.started(own_server, match="battlefields", method="random")
    table.host.do("enter_dragon", "white", breath=1, shield=1, melee=9, text="")
    table.host.do("rewind", before=table.host.choices("rewind")[0])
    later = Table.started(own_server, match="battlefields", method="random")
    assert later.public.view["battle"]["faces"]["white"]["numbers"] == [1, 1, 9]
