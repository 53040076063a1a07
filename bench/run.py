"""Prints tables of timings: `make bench`, or `make bench ARGS='shared-sites scaling'`.

Everything runs against one scratch server, as whole processes, the two sides of a comparison in turn.
"""

import argparse
import platform
from pathlib import Path

import psutil
from against_baseline import dot_parsing, shared_sites, tuned_sites, untuned_sites, your_sites
from commands import commands
from harness import bench
from latency import latency
from scaling import scaling
from server_start import server_start

PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (
        shared_sites,
        tuned_sites,
        untuned_sites,
        your_sites,
        dot_parsing,
        latency,
        scaling,
        commands,
        server_start,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--work", type=Path, help="keep the unpacked and generated sites here for the next run"
    )
    many = {"type": lambda path: Path(path).resolve(), "action": "append", "default": []}
    parser.add_argument("--site", **many, help="a Doxygen site for `your-sites`")
    parser.add_argument("--tree", **many, help="a source tree for `commands`")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown parts: {', '.join(unknown)}")
    memory = psutil.virtual_memory().total / 2**30
    system, python = platform.system(), platform.python_version()
    print(f"{system}, {psutil.cpu_count()} cores, {memory:.0f} GiB, Python {python}.")
    print(f"Medians of {options.runs} runs, with the range in brackets.")
    with bench(options.work, options.runs) as running:
        running.sites, running.trees = options.site, options.tree
        for name in options.parts or PARTS:
            PARTS[name](running)


if __name__ == "__main__":
    main()
