"""Every other command, as a whole process and through the Python API, on small, large and hard docsets."""

import statistics
import time
from collections.abc import Callable
from functools import partial

from harness import ROOT, Bench, row, table
from made_up import Class, code_base, write_site
from other_sites import changed_copy
from scaling import hard_docset

RULES = """
[[rules]]
name = "No cycles"
kind = "no-cycles"
of = "types"
[[rules]]
name = "Shallow"
kind = "max-depth"
max = 6
"""


def _api(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _load_pairs(bench: Bench, seed: int) -> dict[str, str]:
    """Load each input as NAME and as NAME-next. Return the busiest base in each, to ask about."""
    large = code_base(30_000, seed)
    later = large | {name: Class() for name in list(large)[5::100]}
    example, hard = ROOT / "examples" / "shapes" / "html", hard_docset(bench)
    sites = {
        "small": (example, example),
        "large": (
            bench.cached(f"large-{seed}", lambda folder: write_site(folder, large)),
            bench.cached(f"later-{seed}", lambda folder: write_site(folder, later)),
        ),
        "hard": (hard, hard),
        **{site.name: (site, changed_copy(bench, site)) for site in bench.sites},
    }
    bench.wipe()
    for name, (old, new) in sites.items():
        bench.graph.load(old, name=name)
        for site in (old, new):
            bench.graph.load(site, name=f"{name}-next")
    return {name: bench.graph.report("most-derived", docset=name)[0]["type"] for name in sites}


def commands(bench: Bench, seed: int = 77) -> None:
    types, graph = _load_pairs(bench, seed), bench.graph
    rules, page = bench.work / "importer.toml", bench.work / "page.html"
    rules.write_text(RULES)

    def calls(docset: str, type_: str) -> dict[str, tuple[list[object], Callable[[], object]]]:
        one, following = ["--docset", docset], f"{docset}-next"
        return {
            "report overview": (
                ["report", "overview", *one],
                partial(graph.report, "overview", docset=docset),
            ),
            "report impact": (
                ["report", "impact", "--type", type_, *one],
                partial(graph.report, "impact", type=type_, docset=docset),
            ),
            "show": (["show", type_, *one], partial(graph.show, type_, docset=docset)),
            "draw": (["draw", type_, *one], partial(graph.draw, type_, docset=docset)),
            "diff": (["diff", docset, following], partial(graph.diff, docset, following)),
            "changes": (["changes", "--docset", following], partial(graph.changes, docset=following)),
            "check": (["check", *one], partial(graph.check, rules, docset=docset)),
            "report --html": (
                ["report", "--html", page, *one],
                partial(graph.html_page, page, docset=docset),
            ),
        }

    table(
        "Command line / API",
        "Example, 23 types",
        "30,000 types",
        "Hard shapes",
        *(f"`{site.name}`" for site in bench.sites),
    )
    all_calls = [calls(docset, type_) for docset, type_ in types.items()]
    for command in all_calls[0]:
        cells = []
        for words, call in (found[command] for found in all_calls):
            cli, api = map(statistics.median, bench.in_turn(partial(bench.ours, *words), partial(_api, call)))
            cells.append(f"{cli:.2f} / {api:.2f} s")
        row(f"`{command}`", *cells)
    removals = (
        (bench.ours("remove", name, "--yes"), _api(partial(graph.remove, f"{name}-next"))) for name in types
    )
    row("`remove`", *(f"{cli:.2f} / {api:.2f} s" for cli, api in removals))
    row(
        "`--help`",
        f"{statistics.median(bench.in_turn(partial(bench.ours, '--help'))[0]):.2f} s",
        *[""] * (len(types) - 1),
    )
