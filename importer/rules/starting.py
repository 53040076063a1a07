"""Writes a first file of rules, with the layers that the graph shows."""

import json
import logging
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from importlib import resources
from pathlib import Path

from importer.errors import DatabaseError, InputError
from importer.garbage_collection import without_garbage_collection
from importer.model import Docset
from importer.rules.checking import run_rule
from importer.rules.config import FILE_NAME, write_text
from importer.rules.facts import Facts
from importer.rules.kinds import Layers
from importer.rules.proposing import propose_layers
from importer.rules.verdicts import Finding
from importer.store.database import Database
from importer.store.docsets import list_docsets
from importer.store.reading import read_consistently
from importer.store.reconciling import read_snapshot

log = logging.getLogger("importer")

_MARK = "# FIRST RULES\n"
_WITHOUT_LAYERS = '[[rules]]\nname = "No cycles of namespaces"\nkind = "no-cycles"\n'
_LINKS_TO_LIST = 3  # For each pair of layers.


def write_starter(
    connect: Callable[[], Database], given: str | os.PathLike[str] | None, docset: str | None
) -> Path:
    path = Path(given or FILE_NAME)
    if path.exists():
        raise InputError(f"{path} exists already. Edit it, or name a new file with `config=...`.")
    try:
        proposals = _proposals(connect(), docset)
    except DatabaseError as error:
        log.warning("No layers are proposed, since the graph cannot be read. %s", error)
        proposals = []
    template = (resources.files(__package__) / "starter.toml").read_text(encoding="utf-8")
    first = "\n".join(rule for rule, _ in proposals) or _WITHOUT_LAYERS
    write_text(path, template.replace(_MARK, first), "x")
    for _, summary in proposals:
        for line in summary:
            log.info("%s", line)
    return path


def _proposals(database: Database, part: str | None) -> list[tuple[str, list[str]]]:
    if part is None and not list_docsets(database):
        log.info("No layers are proposed, since the database holds no docset.")
        return []

    def propose(docsets: Sequence[Docset]) -> list[tuple[str, list[str]]]:
        is_alone = len(list_docsets(database)) == 1
        each = (proposal(Facts(docset, read_snapshot(database, docset)), is_alone) for docset in docsets)
        return list(filter(None, each))

    with without_garbage_collection():
        found = read_consistently(database, [part], propose, gate=True)
    if not found:
        log.info("No layers are proposed, since no namespaces or folders are seen to use each other.")
    return found


def proposal(facts: Facts, is_alone: bool) -> tuple[str, list[str]] | None:
    """Return a rule as TOML, and the lines that tell the user of it."""
    layers, docset = propose_layers(facts), facts.docset.name
    if not layers:
        return None
    rule = Layers(layers=[*layers])
    result, findings = run_rule(rule, [facts])
    against = [*_against(findings), *result.notes]
    toml = [
        "# The layers that the code has today, highest first. Neighbours in one list do not use each other.",
        *(f"# {_on_one_line(line)}" for line in against),
        "[[rules]]",
        f"name = {_quoted('Layers' if is_alone else f'Layers of {docset}')}",
        'kind = "layers"',
        *([] if is_alone else [f"docset = {_quoted(docset)}"]),
        "layers = [",
        *(f"  {_quoted(layer if len(layer) > 1 else layer[0])}," for layer in layers),
        "]\n",
    ]
    summary = [f"The layers of {docset}, highest first:", *(f"  {', '.join(layer)}" for layer in layers)]
    return "\n".join(toml), summary + against


def _against(findings: list[Finding]) -> list[str]:
    if not findings:
        return ["No link goes against them."]
    by_pair: dict[str | None, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_pair[finding.reason].append(finding)
    verb = "link goes" if len(findings) == 1 else "links go"
    lines = [f"{len(findings):,} {verb} against them. Mend the code, or accept it in a baseline."]
    for reason, each in sorted(by_pair.items(), key=lambda pair: len(pair[1])):
        lines.append(f"  {reason}:")
        for finding in each[:_LINKS_TO_LIST]:
            place = ":".join(str(part) for part in (finding.file, finding.line) if part)
            lines.append(f"    {place}{': ' * bool(place)}{finding.message.replace(f'; {reason}', '')}")
        if len(each) > _LINKS_TO_LIST:
            lines.append(f"    and {len(each) - _LINKS_TO_LIST:,} more")
    return lines


def _quoted(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _on_one_line(text: str) -> str:
    return text if text.isprintable() else ascii(text)
