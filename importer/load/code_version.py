"""Tells one state of this program from another."""

from functools import cache
from pathlib import Path

from xxhash import xxh3_128


@cache
def code_version() -> str:
    """Changes with any code that shapes the graph, so that a new release takes effect on unchanged files."""
    package, digest = Path(__file__).parent.parent, xxh3_128()
    folders = [package / name for name in ("model", "sources", "readers", "resolve", "load", "store")]
    for path in sorted(path for folder in folders for path in folder.rglob("*.py")):
        digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()
