"""Finds the types around one type, nearest first."""

from itertools import chain, zip_longest
from typing import NamedTuple

from importer.model import Docset, Type
from importer.reports.pictures.options import Extent
from importer.store.database import Database
from importer.store.records import read_types

_STEP = """
UNWIND $uids AS uid
MATCH (:Type {docset: $docset, uid: uid})%s(next:Type {docset: $docset})
WHERE r.docset = $docset AND next.uid IS NOT NULL
  AND (type(r) <> 'USES' OR $follow = 'signatures' OR $follow = 'fields' AND size(r.fields) > 0)
WITH DISTINCT type(r) = 'USES' AS by_member, next ORDER BY next.name, next.uid
RETURN collect(next.uid) AS uids, by_member ORDER BY by_member
"""
_STEPS = {
    "up": _STEP % "-[r:INHERITS|INSTANCE_OF|SPECIALIZES|USES]->",
    "down": _STEP % "<-[r:INHERITS|INSTANCE_OF|SPECIALIZES|USES]-",
}
_DERIVED = """
UNWIND $uids AS uid
MATCH (t:Type {docset: $docset, uid: uid})
RETURN uid, COUNT { (t)<-[:INHERITS {docset: $docset}]-(:Type {docset: $docset}) } AS derived
"""


class Neighbourhood(NamedTuple):
    docset: Docset
    types: dict[str, Type]  # By uid, nearest first. The first is the type that was asked for.
    derived: dict[str, int]  # How many direct subclasses each has, drawn or not.
    left_out: int  # Types that the limit kept out. More may lie behind them.


def find_neighbourhood(database: Database, docset: Docset, uid: str, extent: Extent) -> Neighbourhood:
    """Each direction is walked apart: turning round would bring in every sibling."""
    directions = ("up", "down") if extent.direction == "both" else (extent.direction,)
    reached = {direction: {uid} for direction in directions}
    fronts = {direction: [uid] for direction in directions}
    found = {uid: None}
    for _ in range(extent.depth):
        groups: list[list[str]] = []
        for direction, front in fronts.items():
            parameters = {"docset": docset.name, "uids": front, "follow": extent.follow}
            step = [row["uids"] for row in database.query(_STEPS[direction], parameters)] if front else []
            fronts[direction] = sorted(set(chain(*step)) - reached[direction])
            reached[direction].update(fronts[direction])
            groups += step
        # In turns, so that a crowd of subclasses leaves room for the bases and the field types.
        found |= dict.fromkeys(filter(None, chain(*zip_longest(*groups))))
        if len(found) > extent.limit or not any(fronts.values()):
            break
    uids = list(found)[: extent.limit]
    types = read_types(database, docset.name, uids)
    derived = database.query(_DERIVED, {"docset": docset.name, "uids": uids})
    return Neighbourhood(
        docset,
        {uid: types[uid] for uid in uids if uid in types},
        {row["uid"]: row["derived"] for row in derived},
        left_out=len(found) - len(uids),
    )
