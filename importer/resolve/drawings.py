"""Gathers what the diagrams draw about each type. Its own diagrams outrank those of other types."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from importer.model import Visibility
from importer.resolve.current import Owned
from importer.resolve.identity import Identities
from importer.resolve.subjects import Subject
from importer.views import Arrow, Box, Declaration, Link

Bases = dict[Link, Visibility | None]


@dataclass(slots=True)
class Drawn:
    # Each box, and whether it is from a graph that moves fields from the box to its edges.
    boxes: list[tuple[Box, bool]] = field(default_factory=list)
    bases: Bases = field(default_factory=dict)
    held: list[tuple[Declaration, Link | None]] = field(
        default_factory=list
    )  # Fields on edges, and their types.
    all_bases: bool = False
    all_edges: bool = False  # Some collaboration graph draws every field edge.


Sighting = tuple[Link | None, Arrow]  # The tail of an edge, or None if it cannot be trusted, and its meaning.


def gather(diagrams: list[Owned], identities: Identities) -> dict[Subject, Drawn]:
    drawn: dict[Subject, Drawn] = defaultdict(Drawn)
    merged = _merged_labels(diagrams, identities)
    boxes: dict[str | None, set[Box]] = defaultdict(set)
    edges: dict[bool, set[tuple[Link, Sighting]]] = {True: set(), False: set()}
    for diagram, owner, kind in diagrams:
        links = {node: box.link for node, box in diagram.boxes.items()}
        if owner and diagram.root:
            links[diagram.root] = owner
        tails: dict[str, Link | None] = links  # type: ignore[assignment]
        if merged and owner:
            tails = links | _doubtful(diagram.edges, links, diagram.root, merged)
        edges[owner is None].update(
            [(links[head], (tails[tail], arrow)) for tail, head, arrow in diagram.edges]
        )
        boxes[None if diagram.edges_lost else kind].update(diagram.boxes.values())
        if owner and diagram.root:
            own = [(tails[tail], arrow) for tail, head, arrow in diagram.edges if head == diagram.root]
            _add_own(drawn[identities[owner]], diagram.boxes[diagram.root], kind != "inheritance", own)
            drawn[identities[owner]].all_edges |= kind == "collaboration"
    settled = {subject: (facts.all_bases, facts.all_edges) for subject, facts in drawn.items()}
    _add_others(drawn, settled, boxes, edges, identities)
    return drawn


def _add_own(facts: Drawn, box: Box, moves_fields: bool, edges: list[Sighting]) -> None:
    facts.boxes.append((box, moves_fields))
    facts.held += [(name, tail) for tail, arrow in edges for name in arrow.fields]
    parents = [(tail, arrow.access) for tail, arrow in edges if arrow.kind == "base"]
    bases = {tail: access for tail, access in parents if tail}
    if any(tail is None for tail, _ in parents):
        facts.bases |= bases
    elif facts.all_bases and not bases:
        # Doxygen leaves the old graph in place when a class loses its last base and needs that graph no more.
        facts.bases = {}
    elif facts.bases or not facts.all_bases:
        facts.bases |= bases
        facts.all_bases = True


def _add_others(
    drawn: dict[Subject, Drawn],
    settled: dict[Subject, tuple[bool, bool]],
    boxes: dict[str | None, set[Box]],
    edges: dict[bool, set[tuple[Link, Sighting]]],
    identities: Identities,
) -> None:
    """Fill in from other types' diagrams whatever a type's own diagrams leave open."""
    silent, open_ = identities.silent, (False, False)
    for kind, distinct in boxes.items():
        for box in distinct:
            if box.is_root or box.link in silent:
                continue
            subject = identities[box.link]
            if settled.get(subject, open_)[1]:
                continue
            facts = drawn[subject]
            facts.boxes.append((box, kind != "inheritance"))
            if subject.linked and not box.truncated:
                facts.all_edges |= kind == "collaboration"
                facts.all_bases |= kind in ("collaboration", "hierarchy")
    # An old hierarchy graph can hide a reused node id, so it speaks only where no other graph does.
    spoken_for: set[Subject] = set()
    for in_hierarchy in (False, True):
        for head, (tail, arrow) in edges[in_hierarchy]:
            subject = identities[head]
            has_bases, has_edges = settled.get(subject, open_)
            if head in silent:
                continue
            if arrow.kind == "field" and not has_edges:
                drawn[subject].held += [(name, tail) for name in arrow.fields]
            elif arrow.kind == "base" and not has_bases and not (in_hierarchy and subject in spoken_for):
                if tail:
                    drawn[subject].bases[tail] = arrow.access
                    if not in_hierarchy and subject not in settled and drawn[subject].all_edges:
                        spoken_for.add(subject)
            elif arrow.kind == "instance" and tail and not subject.linked:
                subject.instance_of = identities[tail]


def _merged_labels(diagrams: list[Owned], identities: Identities) -> set[str]:
    """Return the labels that mean several types, if they are drawn as one node (up to 1.9.1)."""
    meanings = {(link.label, subject) for link, subject in identities.items() if link.refid}
    shared = {label for label, count in Counter(label for label, _ in meanings).items() if count > 1}
    for diagram, owner, _ in diagrams if shared else ():
        if owner and diagram.root:
            labels = [box.link.label for box in diagram.boxes.values() if box.link.label in shared]
            if diagram.boxes[diagram.root].modern or len(set(labels)) < len(labels):
                return set()
    return shared


def _doubtful(
    edges: Iterable[tuple[str, str, Arrow]], links: dict[str, Link], root: str | None, merged: set[str]
) -> dict[str, None]:
    """Return the nodes that may be two types. Such a node links to whichever Doxygen reached first."""
    arrivals = Counter(tail for tail, _, _ in edges if links[tail].label in merged)
    return {node: None for node, count in arrivals.items() if count > (node != root)}
