"""One self-contained HTML page on which to explore docsets."""

import base64
import gzip
import hashlib
from collections.abc import Sequence
from pathlib import Path

import jinja2
import msgspec

from importer.garbage_collection import without_garbage_collection
from importer.model import Docset
from importer.render.page import assets
from importer.render.page.contents import contents_of
from importer.render.page.doxygen_pages import docs_address
from importer.render.page.findings import findings_in
from importer.render.text import one_line
from importer.rules.verdicts import CheckResult
from importer.store.database import Database


def render_page(
    database: Database,
    docsets: Sequence[Docset],
    file: Path,
    docs_url: str | None,
    checked: CheckResult | str | None,
) -> str:
    """Each docset is packed apart, so that the browser unpacks only the one that it shows."""

    def packed(docset: Docset) -> str:
        contents = contents_of(database, docset) | {
            "docs": docs_address(docset, file, docs_url),
            "findings": findings_in(docset.name, checked),
        }
        return base64.b64encode(gzip.compress(msgspec.json.encode(contents), 6, mtime=0)).decode()

    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters["digest"] = _digest
    with without_garbage_collection():
        data = [(one_line(docset.name), packed(docset)) for docset in docsets]
    return environment.from_string(assets.template()).render(
        docsets=data, style=assets.style(), script=assets.script()
    )


def _digest(source: str) -> str:
    """The Content-Security-Policy allows our one script and one style sheet by their hashes."""
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
