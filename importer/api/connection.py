"""What every part of the API shares: the settings and the way to the database."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Self

from importer.model import Access
from importer.settings import Settings

if TYPE_CHECKING:
    from importer.server.private import PrivateServer
    from importer.store.database import Database


class Connection:
    def __init__(self, settings: Settings, progress: bool = False) -> None:
        self._settings = settings
        self._progress = progress

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The private server keeps running."""
        if database := self.__dict__.pop("_database", None):
            database.close()

    @cached_property
    def server(self) -> PrivateServer:
        """The private server in `IMPORTER_HOME`, with `start()`, `stop()` and `status()`."""
        from importer.server.private import PrivateServer

        return PrivateServer.from_settings(self._settings, progress=self._progress)

    @cached_property
    def _access(self) -> Access:
        return self._settings.access or self.server.start()

    @cached_property
    def _database(self) -> Database:
        from importer.store.database import Database

        return Database(self._access)

    def _chosen(self, docset: str | None) -> str | None:
        return docset or self._settings.text("IMPORTER_DOCSET")
