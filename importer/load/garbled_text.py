"""Doxygen declares its output to be UTF-8, but copies the bytes of sources in any other encoding into it."""

import logging

from importer.model import Snapshot
from importer.model.schema import all_nodes

log = logging.getLogger("importer")

_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"


def warn_of_garbled_text(docset: str, snapshot: Snapshot) -> None:
    garbled = [
        node
        for _, nodes in all_nodes(snapshot)
        for node in nodes
        if _UNDECODABLE in node.name or _UNDECODABLE in (node.brief or "")
    ]
    if garbled:
        file = getattr(garbled[0], "file", None)
        log.warning(
            "%s: %s names or briefs hold bytes that are not UTF-8, such as that of %s. The sources are in "
            "another encoding: name it in Doxygen's INPUT_ENCODING, such as CP1252, and run Doxygen again.",
            *(docset, f"{len(garbled):,}", garbled[0].name + (f" in {file}" if file else "")),
        )
