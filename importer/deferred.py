"""The modules that are imported at their first use. Each would add well over 5% to a command's start-up."""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

__all__ = [
    "bodies",
    "checking",
    "conda",
    "differences",
    "docset_sync",
    "html_page",
    "loading",
    "loky",
    "maven",
    "mcp_server",
    "metadata",
    "migration",
    "neo4j",
    "picture_formats",
    "private_server",
    "scanning",
    "source_files",
    "ssl",
    "starting",
    "tqdm",
]


class _Deferred:
    """importlib's LazyLoader is not safe between threads before Python 3.12.3."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)


def keep_numpy_from_the_driver() -> None:
    """The driver imports NumPy and pandas if they are installed, which takes a third of a report's time.

    It has no switch for that. Only the command line calls this: a program may pass arrays to `query`.
    """
    none_found = ModuleType("neo4j._optional_deps")
    vars(none_found)["__getattr__"] = lambda _: None
    sys.modules.setdefault(none_found.__name__, none_found)


if TYPE_CHECKING:
    import ssl
    from importlib import metadata

    import loky
    import neo4j
    import tqdm

    from importer.load import docset_sync, scanning
    from importer.load import start as loading
    from importer.mcp import server as mcp_server
    from importer.queries import differences
    from importer.readers.source import files as source_files
    from importer.render.drawings import formats as picture_formats
    from importer.render.page import html_page
    from importer.resolve import bodies
    from importer.rules import checking, starting
    from importer.server import download as maven
    from importer.server import private as private_server
    from importer.sources.scanning import conda
    from importer.store import migration
else:
    # Help, the `db` commands and a load's worker processes need no driver.
    neo4j = _Deferred("neo4j")
    loky = _Deferred("loky")  # For workers where a process cannot be forked.
    ssl = _Deferred("ssl")
    tqdm = _Deferred("tqdm")  # Only a terminal shows a progress bar.
    # These bring every reader and the resolver.
    loading = _Deferred("importer.load.start")
    docset_sync = _Deferred("importer.load.docset_sync")
    metadata = _Deferred("importlib.metadata")
    scanning = _Deferred("importer.load.scanning")
    migration = _Deferred("importer.store.migration")
    differences = _Deferred("importer.queries.differences")  # It brings all of `compare`.
    html_page = _Deferred("importer.render.page.html_page")  # It brings Jinja.
    picture_formats = _Deferred("importer.render.drawings.formats")  # It brings pydot.
    private_server = _Deferred("importer.server.private")  # It brings psutil and filelock.
    # These two bring tree-sitter, which only a load with source text needs.
    bodies = _Deferred("importer.resolve.bodies")
    source_files = _Deferred("importer.readers.source.files")
    # These two bring rustworkx.
    checking = _Deferred("importer.rules.checking")
    starting = _Deferred("importer.rules.starting")
    mcp_server = _Deferred("importer.mcp.server")  # It brings the MCP SDK and pydantic.
    maven = _Deferred("importer.server.download")  # It brings jgo, which only the first start needs.
    conda = _Deferred("importer.sources.scanning.conda")  # It brings rattler, for the first scan.
