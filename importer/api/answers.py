"""The methods that ask the graph questions."""

from collections.abc import Mapping
from typing import Any

from importer.api.connection import Connection
from importer.model import Rows


class Answers(Connection):
    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False) -> Rows:
        """Run one Cypher statement. Without `write` it cannot change the database."""
        return self._database.query(cypher, parameters, write=write)
