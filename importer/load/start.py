"""Starts a load: finds the files, sets the workers going, and connects."""

import logging
import os
from collections.abc import Callable, Sequence
from functools import partial

from importer.errors import InputError
from importer.garbage_collection import without_garbage_collection
from importer.load.empty_input import nothing_to_load
from importer.load.load_summary import LoadSummary
from importer.load.options import Options
from importer.load.scheduler import Scheduler
from importer.load.whole_load import Load
from importer.sources.exclusions import Exclusions
from importer.sources.runs import find_runs
from importer.store.database import Database

log = logging.getLogger("importer")

_LONGEST_NAME = 1000


def load(
    paths: Sequence[str | os.PathLike[str]], connect: Callable[[], Database], options: Options
) -> LoadSummary:
    if not paths:
        raise InputError("Nothing to load. Give the folder that Doxygen wrote, such as docs/html.")
    check_name(options.name)
    exclusions = Exclusions(options.exclude, options.skip)
    with without_garbage_collection():
        found = find_runs(paths, options.name, exclusions)
        with Scheduler(found.runs, exclusions, options.diagrams_only, options.cache) as scheduler:
            if not any(selection.files for selection in scheduler.selections):
                raise nothing_to_load(found, [], options)
            database = connect()
            say_where(database, options)
            whole = Load(found, [each.pages for each in scheduler.selections], database, options)
            if changed := whole.changed_runs(scheduler.fingerprints):
                files = sum(len(scheduler.selections[position].files) for position in changed)
                whole.sync(partial(scheduler.read, changed), files)
            return whole.summary(exclusions)


def check_name(name: str | None) -> None:
    if name is not None and not (name.strip() and len(name) <= _LONGEST_NAME):
        raise InputError(f"`name=...` needs 1 to {_LONGEST_NAME} characters.")


def say_where(database: Database, options: Options) -> None:
    place = database.access.uri + (f", database {name}" if (name := database.access.database) else "")
    log.info("%s %s", "Dry run against" if options.dry_run else "Writing to", place)
