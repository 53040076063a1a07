"""Time and memory against size, on made-up code bases that share no name."""

import statistics
from functools import partial
from pathlib import Path

from harness import IMPORTER, Bench, row, table
from made_up import code_base, hard_shapes, write_site, write_sources

DOCSETS_IN_THE_CORPUS, CLASSES_IN_EACH = 12, 1700
SIZES, SCANNED = (10_000, 100_000), (3_000, 30_000)


def one_docset(bench: Bench, size: int) -> Path:
    return bench.cached(f"types-{size}", lambda folder: write_site(folder, code_base(size, seed=size)))


def hard_docset(bench: Bench) -> Path:
    return bench.cached("hard", lambda folder: write_site(folder, hard_shapes(), max_rows=0))


def many_docsets(bench: Bench, times: int) -> Path:
    def write(folder: Path) -> None:
        for seed in range(times * DOCSETS_IN_THE_CORPUS):
            write_site(folder / f"lib{seed}", code_base(CLASSES_IN_EACH, seed))

    return bench.cached(f"sites-{times}", write)


def _measure(bench: Bench, name: str, site: Path) -> float:
    bench.wipe()
    memory = bench.peak_megabytes(IMPORTER, "load", site, "--diagrams-only")  # It also caches the files.
    (times,) = bench.in_turn(partial(bench.load, site), before=bench.wipe, runs=min(3, bench.runs))
    again = bench.load(site)
    (size,) = bench.graph.query("RETURN COUNT { (:Type) } AS types, COUNT { (:Member|Method) } AS members")
    first = statistics.median(times)
    row(
        name,
        f"{size['types']:,}",
        f"{size['members']:,}",
        f"{first:.2f} s",
        f"{again:.2f} s",
        f"{memory:.0f} MB",
    )
    return first


def _scan(bench: Bench, size: int) -> float:
    tree = bench.cached(f"sources-{size}", lambda folder: write_sources(folder, code_base(size, size), size))
    bench.wipe()
    memory = bench.peak_megabytes(IMPORTER, "scan", tree)
    (times,) = bench.in_turn(partial(bench.ours, "scan", tree), before=bench.wipe, runs=min(3, bench.runs))
    print(f"A scan of {size:,} types: {statistics.median(times):.1f} s, {memory:.0f} MB.")
    return statistics.median(times)


def scaling(bench: Bench) -> None:
    for _ in range(3):  # A server that is still warming up would flatter the larger inputs.
        bench.wipe()
        bench.load(many_docsets(bench, 1))
    table("Made-up input", "Types", "Members", "First load", "Reload", "Peak memory")
    many = {
        n: _measure(bench, f"{n * DOCSETS_IN_THE_CORPUS} docsets", many_docsets(bench, n)) for n in (1, 10)
    }
    one = {size: _measure(bench, "One docset", one_docset(bench, size)) for size in SIZES}
    _measure(bench, "Hard shapes", hard_docset(bench))
    print(f"\nTen times the docsets: {many[10] / many[1]:.1f} times the time (goal: at most 12).")
    print(f"Ten times the types: {one[100_000] / one[10_000]:.1f} times the time (goal: at most 12).")
    scans = [_scan(bench, size) for size in SCANNED]
    print(f"Ten times the types and calls, scanned: {scans[1] / scans[0]:.1f} times the time.")
