"""Reading the group and changing its people, with every table's plays counted in."""

from collections.abc import Callable

from gamenight.tables.group.people import People
from gamenight.tables.group.plays import Group, read_group
from gamenight.tables.registry import TableRegistry


async def group_at(registry: TableRegistry) -> Group:
    await registry.indexer.index_all()
    return await registry.store.read(read_group)


async def edit_people(registry: TableRegistry, edit: Callable[[People], None]) -> None:
    await registry.indexer.index_all()
    await registry.store.transact(lambda db: edit(People(db)))
    for table in registry.open_tables:
        await table.show_avatars()
