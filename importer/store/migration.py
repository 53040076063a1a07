"""Brings a docset that an earlier release stored up to today's schema, without its source files.

A migration is a load whose input is the stored docset itself, so it has a load's lock and is as safe to kill.
"""

import logging

from importer.errors import DatabaseError, RefusedError
from importer.model import SCHEMA_VERSION, Docset
from importer.resolve.derived import with_derived
from importer.store.constraints import ensure_constraints
from importer.store.database import Database, Run, is_forbidden
from importer.store.reconciling import Reconciled, reconcile, stored_snapshot
from importer.store.state import State, save_migrated, save_unfinished
from importer.store.transactions import Job, Writer

log = logging.getLogger("importer")

_ROWS = 10**6  # Its size is not known beforehand, so it gets the time of a very large load.


def migrate(database: Database, docset: Docset) -> None:
    done: list[Reconciled] = []

    def job(run: Run, state: State) -> Job | None:
        if state.docset is None or state.docset.schema_version >= SCHEMA_VERSION:
            done.clear()
            return None  # Another machine was quicker.
        after = with_derived(stored_snapshot(run, docset.name, state))
        done[:] = [result := reconcile(run, docset.name, state, after, trust=False)]
        return Job(
            result.delta,
            split=lambda run, holder: save_unfinished(run, docset.name, holder, state, result.written),
            last=lambda run: save_migrated(run, docset.name, result.written),
        )

    log.info("Upgrading docset %s to schema version %d. This happens once.", docset.name, SCHEMA_VERSION)
    try:
        ensure_constraints(database)
        Writer(database, docset.name).write(job, _ROWS)
    except DatabaseError as error:
        if not is_forbidden(error):
            raise
        raise RefusedError(
            f"Docset {docset.name} was stored by an earlier importer and needs an upgrade, but this login "
            "may only read. Run `importer report overview` once with a login that may write, such as the "
            "nightly job's."
        ) from error
    for result in done:
        tell_of_moved_values(docset.name, result, "was")


def tell_of_moved_values(docset: str, result: Reconciled, tense: str) -> None:
    for (name, free), count in sorted(result.delta.moved.items()):
        log.warning(
            "%s: importer needs the property `%s`, so your own value %s moved to `%s` in %s.",
            *(docset, name, tense, free, "one place" if count == 1 else f"{count:,} places"),
        )
