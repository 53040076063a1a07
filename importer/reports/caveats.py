"""Says where gaps in the documentation make a report's rows incomplete."""

from collections.abc import Mapping, Sequence
from typing import Any

from importer.model import Docset
from importer.reports.catalog import Report
from importer.store.database import Database


def caveats(
    database: Database, report: Report, docsets: Sequence[Docset], runs: Sequence[Mapping[str, Any]]
) -> list[str]:
    return [
        f"The last load of {docset.name} did not finish." for docset in docsets if docset.state != "complete"
    ]
