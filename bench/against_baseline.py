"""Loads of real sites, beside the baseline script on the same server."""

import shutil
import statistics
import time
from functools import partial
from pathlib import Path

import own_sites
import pydot
from floors import default_load
from harness import Bench, change_one_percent, class_graphs, graphs, row, seconds, spread, table

from importer.readers.graphs.graph_files import read_diagram

_SKIPS = ("calls", "files", "functions")
_LARGE = 3_000  # Graphs.


def shared_sites(bench: Bench) -> None:
    _loads(bench, bench.corpus())


def tuned_sites(bench: Bench) -> None:
    _loads(bench, bench.cached("tuned", partial(own_sites.build_all, own_sites.TUNED)))


def untuned_sites(bench: Bench) -> None:
    _loads(bench, bench.cached("untuned", partial(own_sites.build_all, own_sites.UNTUNED)))


def your_sites(bench: Bench) -> None:
    for site in bench.sites:
        _loads(bench, site)


def _loads(bench: Bench, folder: Path) -> None:
    copy = bench.cached(f"copy-{folder.name}", partial(shutil.copytree, folder))
    changed = bench.cached(f"changed-{folder.name}", partial(change_one_percent, folder))
    theirs, ours = partial(bench.baseline, folder), partial(bench.load, folder)
    bench.in_turn(theirs, ours, before=bench.wipe, runs=2)  # Warms the server.

    table(f"`{folder.name}`, {len(graphs(folder)):,} graphs", "Baseline", "Command line", "API", "Ratio")
    _first_load(bench, "First load", folder)
    _first_load(bench, "First load of classes only", folder, _SKIPS)
    _reloads(bench, folder, {"Reload of an unchanged copy": copy, "Reload with 1% changed": changed})
    parts = [part for part in sorted(folder.iterdir()) if part.is_dir() and part.name not in ("html", "xml")]
    for site in parts:
        if (size := len(graphs(site))) > _LARGE:
            _first_load(bench, f"`{site.name}` alone, {size:,} graphs", site)
            _reloads(bench, site, {"The same with 1% changed": changed / site.name})

    table(
        "Default load",
        "lxml on two cores",
        "Server",
        "Command line",
        "API",
        "1% changed",
        "Load / (lxml + server)",
    )
    for site in parts or [folder]:
        if next(site.rglob("*.html"), None):
            default_load(bench, site, changed / site.relative_to(folder))


def _through_api(bench: Bench, site: Path, skip: tuple[str, ...] = ()) -> float:
    return seconds(partial(bench.graph.load, site, name="site", diagrams_only=True, skip=skip))


def _first_load(bench: Bench, work: str, site: Path, skip: tuple[str, ...] = ()) -> None:
    sides = (
        partial(bench.baseline, site, *["--classes-only"] * bool(skip)),
        partial(bench.load, site, *(f"--skip={part}" for part in skip)),
        partial(_through_api, bench, site, skip),
    )
    _compare(work, *bench.in_turn(*sides, before=bench.wipe))


def _reloads(bench: Bench, site: Path, later: dict[str, Path]) -> None:
    """The baseline's second run takes the same time whatever has changed."""
    bench.wipe()
    bench.baseline(site)
    sides = [
        partial(load, copy) for copy in later.values() for load in (bench.load, partial(_through_api, bench))
    ]
    theirs, *ours = bench.in_turn(partial(bench.baseline, site), *sides, before=partial(bench.load, site))
    for work, command_line, api in zip(later, ours[::2], ours[1::2], strict=True):
        _compare(work, theirs, command_line, api)


def _compare(work: str, theirs: list[float], ours: list[float], api: list[float]) -> None:
    ratio = statistics.median(theirs) / statistics.median(ours)
    row(work, spread(theirs), spread(ours), f"{statistics.median(api):.2f} s", f"{ratio:.1f}x")


def dot_parsing(bench: Bench) -> None:
    """A sample from all DOT sites, read once, so that few statements repeat."""
    files = [path.read_bytes() for path in class_graphs(bench.corpus()) if path.suffix == ".dot"][::40]
    started = time.process_time()
    for data in files:
        read_diagram(data, "sample", None)
    ours = time.process_time() - started
    for data in files:
        pydot.graph_from_dot_data(data.decode(errors="replace"))
    theirs = time.process_time() - started - ours
    table("Parsing DOT", "pydot", "importer", "Ratio", "Goal")
    row(f"{len(files)} files", f"{theirs:.1f} s", f"{ours:.3f} s", f"{theirs / ours:.0f}x", "100x")
