"""Makes one stored docset equal to what was read, or removes it."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from importer.compare.changes import compare
from importer.compare.findings import listed
from importer.errors import RefusedError
from importer.load.advice import advise
from importer.load.code_version import code_version
from importer.load.kept_views import forget
from importer.load.load_summary import Contents, DocsetSummary, count
from importer.load.options import Options
from importer.load.plan import guard, make_plan
from importer.load.readings import Reading
from importer.model import Change, Docset, Snapshot
from importer.store.database import Database, Run
from importer.store.delta import Delta
from importer.store.docsets import require_known_schema
from importer.store.history import record_load
from importer.store.migration import tell_of_moved_values
from importer.store.ownership import Provenance
from importer.store.parking import restore_links
from importer.store.reconciling import Reconciled as Plan
from importer.store.removal import forget_docset, node_ids
from importer.store.state import (
    UPGRADED,
    State,
    Target,
    read_state,
    save_complete,
    save_loading,
    save_unfinished,
)
from importer.store.transactions import Job, Writer

log = logging.getLogger("importer")

_NAMES_IN_A_NOTICE = 20


class Outcome(NamedTuple):
    summary: DocsetSummary | None
    refusal: RefusedError | None = None


def require_own_name(stored: Docset | None, source: str, options: Options) -> None:
    if stored and require_known_schema(stored).source != source and not options.name:
        raise RefusedError(
            f"Docset {stored.name} was loaded from {stored.source}, not from {source}. Pass `name=...`: "
            "the same name if the folder has moved, or a new one for another project."
        )


def summarise(contents: Contents, target: Target, options: Options, **written: Any) -> DocsetSummary:
    fields = asdict(contents) | written
    return DocsetSummary(**fields, name=target.name, source=target.source, advice=advise(contents, options))


class DocsetSync:
    def __init__(self, target: Target, reading: Reading, merge: bool, options: Options) -> None:
        self._target = target if merge else target._replace(fingerprint=reading.fingerprint)
        self._reading = reading
        self._merge = merge
        self._options = options

    def preview(self, database: Database) -> Outcome:
        name = self._target.name

        def work_out(run: Run) -> tuple[State, Plan]:
            state = read_state(run, name, lock=False)
            return state, self._plan(run, state)

        state, plan = database.transaction(work_out, write=False)
        summary = self._summary(plan, changes=tuple(_changes(plan, state)))
        self._tell_of_user_data(plan, "would be")
        try:
            self._guard(plan)
        except RefusedError as refusal:
            return Outcome(summary, refusal)
        return Outcome(summary)

    def write(self, database: Database, is_new: bool, cancelled: Callable[[], bool]) -> Outcome:
        plans: list[Plan] = []

        def job(run: Run, state: State) -> Job:
            plan = self._plan(run, state)
            plans[:] = [plan]
            # An interrupted load of these very files has passed the guard, and is in the history.
            resumed = self._resumes(state)
            if not resumed:
                self._guard(plan)
            return Job(
                plan.delta,
                first=lambda run: None if resumed else self._record(run, state, plan),
                split=lambda run, holder: _begin_parts(run, self._target, holder, state, plan.written),
                last=lambda run: self._save(run, state, plan),
            )

        contents = self._reading.contents
        try:
            writer = Writer(database, self._target.name, cancelled)
            writer.write(job, rows=2 * (contents.size), is_new=is_new)
        except RefusedError as refusal:
            return Outcome(None, refusal)
        self._tell_of_user_data(plans[0], "was")
        return Outcome(self._summary(plans[0]))

    def _plan(self, run: Run, state: State) -> Plan:
        require_own_name(state.docset, self._target.source, self._options)
        snapshot, trust = self._reading.snapshot, not self._options.force and state.code == code_version()
        if self._reading.may_be_stale and state.docset:
            snapshot = Snapshot({}, ())
        return make_plan(run, self._target.name, state, snapshot, merge=self._merge, trust=trust)

    def _resumes(self, state: State) -> bool:
        unfinished = state.docset is not None and state.docset.state == "loading"
        return unfinished and not self._merge and state.fingerprint == self._target.fingerprint

    def _guard(self, plan: Plan) -> None:
        if not self._options.force:
            guard(plan, self._target.name, self._options.delete_share)

    def _record(self, run: Run, state: State, plan: Plan) -> None:
        if _written(plan):
            record_load(run, self._target.name, _changes(plan, state), self._options.history)

    def _save(self, run: Run, state: State, plan: Plan) -> None:
        if state.has_parked_links:
            restore_links(run, self._target.name)
        contents = msgspec.json.encode(self._contents(plan)).decode()
        save_complete(
            run,
            self._target,
            plan.after.sources,
            code=UPGRADED if self._merge and state.is_from_earlier_release else code_version(),
            written=plan.written,
            contents=contents,
        )

    def _contents(self, plan: Plan) -> Contents:
        read = self._reading.contents
        if not self._merge:
            return read
        files = {
            name: getattr(read, name)
            for name in ("files", "copies", "skipped", "stale", "not_understood", "excluded_by", "scan")
        }
        return count(plan.after, **files)

    def _summary(self, plan: Plan, **more: Any) -> DocsetSummary:
        types = {
            "added": plan.added["Type"],
            "changed": plan.changed["Type"],
            "removed": plan.removed["Type"],
        }
        more |= {"others_written": _written(plan) - sum(types.values()), "merged": self._merge}
        return summarise(self._contents(plan), self._target, self._options, **types, **more)

    def _tell_of_user_data(self, plan: Plan, tense: str) -> None:
        tell_of_moved_values(self._target.name, plan, tense)
        if names := list(dict.fromkeys(plan.parked)):
            more = f" and {len(names) - _NAMES_IN_A_NOTICE:,} more" if names[_NAMES_IN_A_NOTICE:] else ""
            log.warning(
                "%s: your own data %s parked, and comes back if these return: %s%s.",
                *(self._target.name, tense, ", ".join(names[:_NAMES_IN_A_NOTICE]), more),
            )


def _written(plan: Plan) -> int:
    return plan.added.total() + plan.changed.total() + plan.removed.total()


def _changes(plan: Plan, state: State) -> list[Change]:
    changes = compare(plan.before, plan.after) if _written(plan) else []
    return list(map(_in_doubt, changes)) if state.is_from_earlier_release else changes


def _in_doubt(row: Change) -> Change:
    """This release corrects much that the last one misread, and that looks just like a change to the code."""
    if row.change == "unknown":
        return row
    detail = listed(
        f"may be {row.change}", row.detail, "unless the earlier importer only read it differently"
    )
    return replace(row, change="unknown", breaking=False, detail=detail)


def _begin_parts(run: Run, target: Target, holder: str, state: State, written: bytes | None) -> None:
    save_unfinished(run, target.name, holder, state, written)
    save_loading(run, target, holder)


def remove_docset(database: Database, docset: Docset, cache: Path) -> int:
    """Return how many types were deleted."""
    target, ids = Target(docset.name, docset.source, docset.pages, None), {}

    def job(run: Run, state: State) -> Job:
        ids.update(node_ids(run, docset.name))
        delta = Delta(docset.name, Provenance([]), {})
        delta.rows["gone_nodes"] = [node for nodes in ids.values() for node in nodes]
        return Job(
            delta,
            split=lambda run, holder: save_loading(run, target, holder),
            last=lambda run: forget_docset(run, docset.name),
        )

    Writer(database, docset.name).write(job, rows=10**6)
    forget(cache, docset.name)
    return len(ids["Type"])
