"""What a list of tables knows of each, without opening it."""

import logging
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import ValidationError

from gamenight.store import queries
from gamenight.tables.info import TableInfo

logger = logging.getLogger(__name__)


class Listing(NamedTuple):
    code: str
    status: str
    played_at: float
    info: TableInfo


def listings_of(rows: Iterable[queries.TableRow]) -> list[Listing]:
    listings = []
    for row in rows:
        try:
            listings.append(
                Listing(row.code, row.status, row.played_at, TableInfo.model_validate_json(row.sitting))
            )
        except ValidationError:
            logger.error("Table %s cannot be read, and is left off the list", row.code)
    return listings
