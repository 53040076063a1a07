"""How a load is to run."""

from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    name: str | None
    exclude: tuple[str, ...]
    skip: tuple[str, ...]
    diagrams_only: bool
    dry_run: bool
    force: bool
    progress: bool
    delete_share: float  # Of a docset's types, members or bases, above which a load needs `force`.
    history: int  # Loads to remember per docset.
    cache: Path | None = None  # Where to keep what unchanged files showed.
