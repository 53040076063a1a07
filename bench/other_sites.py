"""The sites given with --site: loads beside the baseline, and with pages."""

import shutil
from functools import partial
from pathlib import Path

from against_baseline import compare, warm_up
from harness import IMPORTER, Bench, change_one_percent, class_graphs, row, spread, table


def changed_copy(bench: Bench, site: Path) -> Path:
    return bench.cached(f"changed-{site.name}", partial(change_one_percent, site))


def other_sites(bench: Bench) -> None:
    if bench.sites:
        warm_up(bench)
    for site in bench.sites:
        copy = bench.cached(f"copy-{site.name}", partial(shutil.copytree, site))
        table(f"`{site.name}`, {len(class_graphs(site)):,} graphs", "Baseline", "importer", "Ratio")
        baseline, load = partial(bench.baseline, site), partial(bench.load, site)
        compare("First load", *bench.in_turn(baseline, load, before=bench.wipe))
        baseline()
        for name, later in (("Reload, unchanged", copy), ("Reload, 1% changed", changed_copy(bench, site))):
            compare(name, *bench.in_turn(baseline, partial(bench.load, later), before=load))
        with_pages = partial(bench.ours, "load", site)
        row("First load with pages", "", spread(*bench.in_turn(with_pages, before=bench.wipe)), "")
        row("Reload with pages, unchanged", "", spread(*bench.in_turn(with_pages)), "")
        bench.wipe()
        row("Peak memory with pages", "", f"{bench.peak_megabytes(IMPORTER, 'load', site):.0f} MB", "")
