"""Every command but `load` and `scan`, with its worst arguments, as a process and through the Python API."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import anyio
from harness import IMPORTER, Bench, change_one_percent, row, seconds, table
from mcp import Client, StdioServerParameters
from twenty_rules import rules_file

import importer

_MEMBER = "[(t:Type)-[:HAS_METHOD]->(n) | t.member_prefix]"
# For each parameter of the reports: the label, the name, and the links whose number makes an argument hard.
_WORST = {
    "type": ("Type {role: 'declared'}", "n.name", ("<-[:INHERITS]-", "<-[:USES]-", "-[:USES]->")),
    "symbol": ("Method {overloads: 1}", f"{_MEMBER}[0] + n.name", ("<-[:CALLS]-", "-[:CALLS]->")),
    "path": ("File {role: 'declared'}", "n.path", ("<-[:INCLUDES]-", "-[:INCLUDES]->")),
}
_SLOWEST_SHOWN = 3

Call = tuple[list[object], Callable[[], object]]  # The command's words, and the same through the API.


def commands(bench: Bench) -> None:
    """On the largest shared site, and on each tree that `--tree` names."""
    site = bench.corpus() / "fast-backend" / "docs"
    bench.wipe()
    bench.graph.load(site, name="fast-backend")
    bench.graph.load(bench.cached("changed-fast-backend", partial(change_one_percent, site)), name="later")
    time_commands(bench, "fast-backend", "later")
    for tree in bench.trees:
        bench.graph.scan(tree, name=tree.name)
        bench.graph.scan(tree, name="later", exclude="*b.*")  # It drops a few files.
        time_commands(bench, tree.name, "later")


def _worst_arguments(graph: importer.Graph, docset: str) -> dict[str, list[str]]:
    found = {"text": ["e"]}
    for parameter, (node, name, links) in _WORST.items():
        asked = (
            f"MATCH (n:{node}) WHERE n.docset = $docset "
            f"WITH n ORDER BY COUNT {{ (n){link}() }} DESC LIMIT 1 RETURN {name} AS name"
            for link in links
        )
        names = {it["name"] for cypher in asked for it in graph.query(cypher, {"docset": docset})}
        found[parameter] = [graph.lookup(name, docset=docset)[0].spelling for name in sorted(names)]
    found["path"] += sorted({path.partition("/")[0] + "/" for path in found["path"] if "/" in path})
    return found


def _reports(graph: importer.Graph, docset: str, worst: dict[str, list[str]]) -> Iterator[Call]:
    for report in graph.reports():
        needs = report["needs"]
        for values in product(*(worst[needs[0] if name == "to" else name] for name in needs)):
            given = dict(zip(needs, values, strict=True))
            if len(set(values)) == len(values):
                words = ["report", report["name"], *(f"--param={k}={v}" for k, v in given.items())]
                yield words, partial(graph.report, report["name"], docset=docset, parameters=given)


def _slowest(calls: list[Call], count: int = 1) -> list[Call]:
    """The first call plans the statement, so the second is timed."""
    times = {}
    for position, (_, work) in enumerate(calls):
        try:
            work()
            times[position] = seconds(work)
        except importer.InputError:  # The docset lacks the facts for it, such as calls.
            continue
    distinct = {tuple(calls[n][0][:2]): calls[n] for n in sorted(times, key=times.__getitem__)}
    return sorted(distinct.values(), key=lambda call: -times[calls.index(call)])[:count]


async def _slowest_tool(bench: Bench, docset: str, worst: dict[str, list[str]]) -> tuple[float, str]:
    names = [name for parameter in _WORST for name in worst[parameter]]
    calls = [("search", {"text": "e"}), *((tool, {"name": n}) for tool in ("show", "impact") for n in names)]
    calls += [
        ("path", {"start": found[0], "end": found[-1]}) for found in (worst["type"], worst["symbol"]) if found
    ]
    times = []
    async with Client(StdioServerParameters(command=str(IMPORTER), args=["mcp"], env=bench.env)) as client:
        for tool, arguments in calls:
            await client.call_tool(tool, arguments | {"docset": docset})
            started = time.perf_counter()
            await client.call_tool(tool, arguments | {"docset": docset})
            times.append((time.perf_counter() - started, tool))
    return max(times)


def time_commands(bench: Bench, docset: str, later: str) -> None:
    """`later` is a changed version of `docset`. Both are removed at the end."""
    graph, rules, page = bench.graph, bench.work / "importer.toml", bench.work / "page.html"
    worst = _worst_arguments(graph, docset)
    names = [name for parameter in _WORST for name in worst[parameter]]
    rules.write_text(rules_file(graph, docset))
    in_docset = [
        *_slowest(list(_reports(graph, docset, worst)), _SLOWEST_SHOWN),
        *_slowest([(["show", name], partial(graph.show, name, docset=docset)) for name in names]),
        *_slowest([(["draw", name], partial(graph.draw, name, docset=docset)) for name in names]),
        (["check"], partial(graph.check, rules, docset=docset)),
        (["report", "--html", page], partial(graph.html_page, page, docset=docset)),
    ]
    calls: list[Call] = [
        (["query", "RETURN 1"], partial(graph.query, "RETURN 1")),
        *(([*words, "--docset", docset], work) for words, work in in_docset),
        (["diff", docset, later], partial(graph.diff, docset, later)),
    ]
    table(f"`{docset}`", "Command line", "API")
    for words, work in calls:
        if "--html" in words:
            rules.unlink()  # The page would run them too.
        times = bench.in_turn(partial(bench.ours, *words), partial(seconds, work))
        name = " ".join(map(str, words[: 2 if words[0] in ("report", "query") else 1]))
        row(f"`{name}`", *(f"{statistics.median(side):.2f} s" for side in times))
    slowest, tool = anyio.run(_slowest_tool, bench, docset, worst)
    row(f"The slowest MCP tool, `{tool}`", f"{slowest:.2f} s", "")
    removals = bench.ours("remove", docset, "--yes"), seconds(partial(graph.remove, later))
    row("`remove`", *(f"{each:.2f} s" for each in removals))
