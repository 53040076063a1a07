"""Starts a load. The workers get going before the database driver is even imported, which takes as long."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from importer.errors import InputError
from importer.garbage import rare_garbage_collection
from importer.sources.exclusions import Exclusions
from importer.sources.runs import find_runs
from importer.sync.nothing import nothing_to_load
from importer.sync.options import Options
from importer.sync.reading import Reader
from importer.sync.summary import LoadSummary

if TYPE_CHECKING:
    from importer.store.database import Database

log = logging.getLogger("importer")

_LONGEST_NAME = 1000


def load(
    paths: Sequence[str | os.PathLike[str]], connect: Callable[[], Database], options: Options
) -> LoadSummary:
    if not paths:
        raise InputError("Nothing to load. Give the folder that Doxygen wrote, such as docs/html.")
    if options.name is not None and not (options.name.strip() and len(options.name) <= _LONGEST_NAME):
        raise InputError(f"--name needs 1 to {_LONGEST_NAME} characters.")
    exclusions = Exclusions(options.exclude)
    with rare_garbage_collection():
        found = find_runs(paths, options.name, exclusions)
        with Reader(found.runs, exclusions, options.diagrams_only) as reader:
            if not any(selection.files for selection in reader.selections):
                raise nothing_to_load(found, [], options)
            reader.start()
            from importer.sync.load import Load

            database = connect()
            place = database.access.uri + (f", database {name}" if (name := database.access.database) else "")
            log.info("%s %s", "Dry run against" if options.dry_run else "Writing to", place)
            return Load(found, reader, database, options).run()
