"""Times a first scan of source trees side by side with two other tools that make a call graph of them.

Install those anywhere, and name their programs. Either may be left out:

    pip install 'code-graph-rag[treesitter-full]==0.3.2'      # needs Python 3.12
    npm install @colbymchenry/codegraph@1.6.1
    python bench/scan_speed.py TREE... --code-graph-rag PATH/cgr --codegraph PATH/codegraph

Each tool runs as a whole process, with its defaults and no telemetry, on a copy of the tree. Ours runs first
with no server yet, so that it also makes and starts one, and then into that server after it is emptied. It
then scans the tree unchanged, and with the lines of one file moved. Neo4j and Doxygen are fetched beforehand.
CPU time includes child processes and the server.
"""

import argparse
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from harness import IMPORTER, ROOT, Bench, row, table

from importer.model import ScanRequest
from importer.server.private import PrivateServer
from importer.sources.scanning.source_tree import SourceTree

QUIET = {"DO_NOT_TRACK": "1", "CODEGRAPH_TELEMETRY": "0", "DOTNET_CLI_TELEMETRY_OPTOUT": "1"}


class Timing(NamedTuple):
    wall: float
    cpu: float
    finished: bool = True


def timed(command: list[object], folder: Path, limit: float) -> Timing:
    env = {key: value for key, value in os.environ.items() if not key.startswith("NEO4J_")}
    env |= QUIET | {"IMPORTER_HOME": str(folder.parent / "home")}
    started, cpu, finished = time.perf_counter(), {}, True
    with (
        tempfile.TemporaryFile() as output,
        psutil.Popen(
            list(map(str, command)),
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        ) as process,
    ):
        while process.poll() is None:
            with suppress(psutil.Error):
                for each in (process, *process.children(recursive=True)):
                    cpu[each.pid] = sum(each.cpu_times()[:2])
            if time.perf_counter() - started > limit:
                os.killpg(process.pid, signal.SIGKILL)
                finished = False
            time.sleep(0.05)
        if finished and process.returncode:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()[-2000:]}")
    return Timing(time.perf_counter() - started, sum(cpu.values()), finished)


def ours(copy: Path, limit: float) -> Iterator[tuple[str, Timing]]:
    server = PrivateServer(copy.parent / "home")
    try:
        yield "importer, no server yet", timed([IMPORTER, "scan", "."], copy, limit)
        bench, java = Bench(server, copy, 1), psutil.Process(server.status().pid)

        def scan() -> Timing:
            before = sum(java.cpu_times()[:2])
            timing = timed([IMPORTER, "scan", "."], copy, limit)
            return timing._replace(cpu=timing.cpu + sum(java.cpu_times()[:2]) - before)

        bench.wipe()
        yield "importer", scan()
        yield "importer, unchanged", scan()
        changed = copy / max(SourceTree(ScanRequest(str(copy))).texts)
        changed.write_bytes(b"\n" + changed.read_bytes())
        yield "importer, one file changed", scan()
        bench.wipe()
    finally:
        server.stop()


def one_round(tree: Path, options: argparse.Namespace) -> Iterator[tuple[str, Timing]]:
    peers = {
        "code-graph-rag": [options.code_graph_rag, "index", "--repo-path", ".", "-o", "../index"],
        "CodeGraph": [options.codegraph, "init", "-y", "."],
    }
    for name in [name for name in peers if peers[name][0]] + ["importer"] * (not options.peers_only):
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(shutil.copytree(tree, Path(scratch, tree.name), symlinks=True))
            if name in peers:
                yield name, timed(peers[name], copy, options.limit)
            else:
                yield from ours(copy, options.limit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trees", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--code-graph-rag", type=os.path.abspath)
    parser.add_argument("--codegraph", type=os.path.abspath)
    parser.add_argument("--peers-only", action="store_true")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--limit", type=float, default=1800, help="seconds after which a tool is ended")
    options = parser.parse_args()
    if not options.peers_only:
        with tempfile.TemporaryDirectory() as scratch:  # Fetches, and makes the start cache.
            list(ours(Path(shutil.copytree(ROOT / "examples/shapes/src", Path(scratch, "shapes"))), 1800))
    table("Tree", "Lines", "Tool", "Wall time", "CPU time")
    for tree in options.trees:
        lines = sum(text.count("\n") for text in SourceTree(ScanRequest(str(tree))).texts.values())
        timings = defaultdict(list)
        for _ in range(options.runs):
            for name, timing in one_round(tree, options):
                timings[name].append(timing)
        for name, found in timings.items():
            walls, cpus, finished = zip(*found, strict=True)
            medians = (
                f"{'' if all(finished) else 'over '}{statistics.median(s):.1f} s" for s in (walls, cpus)
            )
            row(tree.name, f"{lines:,}", name, *medians)


if __name__ == "__main__":
    main()
