"""Works out, under a docset's lock, what a load has to write, and whether it may."""

from collections import Counter

from importer.errors import RefusedError
from importer.model import Snapshot, Source
from importer.model.schema import sizes
from importer.resolve.merging import merged
from importer.store.database import Run
from importer.store.reconciling import Reconciled, reconcile, stored_snapshot
from importer.store.state import State

# What the guard against mass deletion counts: labels and relationships, and the fewest that count as a mass.
_GUARDED = {
    "types": (("Type",), 1),
    "members": (("Member", "Method"), 1),
    "bases": (("INHERITS",), 1),
    "files": (("File",), 3),
    "functions, variables and aliases": (("Function", "Variable", "Alias"), 3),
    "includes": (("INCLUDES",), 10),
    "calls": (("CALLS",), 10),
}
# The sources that a docset must not lose unawares, and those that make up for each.
_SOURCES: dict[Source, tuple[str, set[Source]]] = {
    "xml": ("XML", set()),
    "pages": ("class pages", {"xml"}),
    "bodies": ("source text", set()),
    "files": ("files", set()),
    "includes": ("includes", set()),
    "functions": ("functions", set()),
    "calls": ("calls", set()),
}


def make_plan(run: Run, name: str, state: State, new: Snapshot, *, merge: bool, trust: bool) -> Reconciled:
    """With `merge`, the docset keeps all that it has. `trust` is as for `reconcile`."""
    if merge:
        old = stored_snapshot(run, name, state)
        new = merged(new, old if state.census else Snapshot(sources=("partial",)))
    return reconcile(run, name, state, new, trust=trust)


def guard(plan: Reconciled, name: str, share: float) -> None:
    """Refuse a load that would delete much, or that would delete anything because its input is poorer."""
    lost, had, has = plan.delta.lost, set(plan.before.sources), set(plan.after.sources)
    missing = [words for it, (words, better) in _SOURCES.items() if it in had - has and not better & has]
    if missing and len(plan.delta):
        raise RefusedError(
            f"Docset {name} was loaded with {' and '.join(missing[:2])}, which this load lacks, so it would "
            "lose facts. If Doxygen did not finish or lost a setting, mend that. Load the folder that "
            "holds all of its output. If less is meant, as with `skip=...` or `diagrams_only=True`, "
            "pass `force=True` once."
        )
    totals = sizes(plan.before) if lost else Counter()
    over = [
        f"{gone:,} of its {total:,} {what}"
        for what, (names, fewest) in _GUARDED.items()
        if (gone := sum(lost[name] for name in names)) >= fewest
        and gone > share * (total := sum(totals[name] for name in names))
    ]
    if over:
        raise RefusedError(
            f"This load would delete {' and '.join(over)} from docset {name}. If Doxygen failed or lost a "
            "setting, mend that. If this is another project, give it its own `name=...`. "
            "If it is right, pass `force=True`."
        )
