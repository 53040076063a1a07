"""Times `importer check` with twenty rules on a docset that is loaded already.

python bench/check_speed.py DOCSET
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import importer

RUNS = 5
NAMESPACES = """
MATCH (t:Type {docset: $docset, role: 'declared'}) WHERE t.home_namespace <> ''
RETURN t.home_namespace AS name, count(*) AS types ORDER BY types DESC, name LIMIT 6
"""


def twenty_rules(names, has_lists):
    """Diagrams alone show no files, members or deprecations. Other rules then stand in for those."""
    first, second, *_ = names
    of_lists = [
        {"kind": "no-cycles", "of": "files"},
        {"kind": "no-deprecated"},
        {"kind": "max-fields", "max": 20},
        {"kind": "max-methods", "max": 40},
        {"kind": "no-public-fields", "allow-static": True, "allow-structs": True},
    ]
    others = [{"kind": "forbidden", "from": name, "to": "::"} for name in names[1:]]
    return [
        {"kind": "layers", "layers": names},
        {"kind": "layers", "layers": names[::-1], "signatures": False},
        {"kind": "independent", "scopes": names},
        *({"kind": "forbidden", "from": first, "to": name} for name in names[1:]),
        {"kind": "forbidden", "from": second, "to": first, "indirect": True},
        {"kind": "forbidden", "from": "::", "to": ["boost", "std::thread"], "allow-absent": True},
        {"kind": "protected", "scopes": second, "used-by": first},
        {"kind": "no-cycles"},
        {"kind": "no-cycles", "of": "types"},
        {"kind": "max-depth", "max": 5},
        {"kind": "cypher", "report": "diamonds"},
        *(of_lists if has_lists else others),
    ]


def timed(command):
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    done = subprocess.run(command, capture_output=True, text=True)
    wall, after = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


if __name__ == "__main__":
    with importer.connect() as graph:
        docset = sys.argv[1]
        has_lists = bool({"xml", "pages"} & {*graph.docset(docset).sources})
        rules = twenty_rules([row["name"] for row in graph.query(NAMESPACES, {"docset": docset})], has_lists)
    tables = (
        f'[[rules]]\nname = "{number}"\n' + "".join(f"{k} = {json.dumps(v)}\n" for k, v in rule.items())
        for number, rule in enumerate(rules, 1)
    )
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "importer.toml")).write_text("".join(tables))
        command = [sys.executable, "-m", "importer", "check", "--config", config, "--docset", docset]
        walls, cpus, printed = zip(*(timed(command) for _ in range(RUNS)), strict=True)
    print(f"{len(rules)} rules: {statistics.median(walls):.2f} s, {statistics.median(cpus):.2f} s of CPU")
    print(printed[0].splitlines()[-1])
