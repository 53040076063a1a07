"""Changes to the methods of one type: their overloads, signatures and visibility."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial

from importer.compare.pairs import Difference, Pair, Version, doubt, is_exposed, narrows, visibility_change
from importer.compare.sides import lists_all
from importer.compare.signatures import Signature, own_parameters, read_signatures
from importer.compare.spelling import alike, marks, spell, unscoped
from importer.model import Change, Method, Type

# For each trait: whether gaining it breaks callers or subclasses, and whether losing it does.
_BREAKS = {
    "static": (True, True),
    "virtual": (False, True),
    "pure": (True, False),
    "final": (True, False),
    "noexcept": (False, True),
    "deleted": (True, False),
}


def compare_methods(pair: Pair) -> Iterator[Change]:
    olds, come = ({method.name: method for method in v.type.methods} for v in (pair.old, pair.new))
    respelled = {_key(pair.new, name): name for name in come if name not in olds}
    for name, before in olds.items():
        after = come.pop(name, None) or come.pop(respelled.get(_key(pair.old, name), ""), None)
        if after is None:
            yield pair.disappearance("method", before, partial(_loss, pair, before))
        elif before != after:
            yield from pair.changed("method", name, _differences(pair, before, after))
    for after in come.values():
        yield pair.appearance("method", after, _described(after))
    yield from pair.hidden_counts("method", pair.old.type.hidden_methods, pair.new.type.hidden_methods)


def _key(version: Version, name: str) -> Hashable:
    """A name can hold a type, as `operator T` and `Get< T >` do."""
    if name.isidentifier():
        return name
    return unscoped(
        spell(name.replace("::", " ::", 1), {**version.parameters, **marks(own_parameters(name), "m")})
    )


def _described(method: Method) -> str:
    return "; ".join(method.signatures) or method.visibility or ""


def _signatures(version: Version, method: Method) -> list[Signature]:
    """Return none unless every overload has one."""
    if len(method.signatures) < method.overloads:
        return []
    return read_signatures(version.type, method, version.parameters)


def _loss(pair: Pair, method: Method) -> Difference:
    if not (signatures := _signatures(pair.old, method)):
        return pair.loss("method", method.name, method.visibility, _described(method), lambda *_: True)
    losses = [_overload_loss(pair, method.name, signature, "") for signature in signatures]
    breaking = any(loss.breaking for loss in losses)
    detail = "; ".join(loss.detail for loss in losses)
    return Difference(detail, breaking, breaking or all(loss.proven for loss in losses))


def _overload_loss(pair: Pair, name: str, lost: Signature, prefix: str) -> Difference:
    def stands_in(ancestor: Type, method: Method) -> bool:
        offered = _signatures(Version(pair.new.side, ancestor), method)
        if not offered or "override" in lost.traits:
            return True
        # A template's signatures are in terms of its parameters, so only their number can be held against it.
        is_generic = bool(ancestor.template_parameters)
        return any(
            other.types.count(",") == lost.types.count(",") if is_generic else alike(other.types, lost.types)
            for other in offered
            if not narrows(lost.visibility, other.visibility) and "deleted" not in other.traits
        )

    detail = prefix + _shown(lost)
    if "deleted" in lost.traits:
        return Difference(detail)
    return pair.loss("method", name, lost.visibility, detail, stands_in, "override" in lost.traits)


def _shown(signature: Signature) -> str:
    return f"{signature.visibility} {signature.text}" if signature.visibility else signature.text


def _differences(pair: Pair, before: Method, after: Method) -> Iterator[Difference]:
    gone, come = _signatures(pair.old, before), _signatures(pair.new, after)
    if not (gone and come):
        yield from _counted_differences(pair, before, after)
        return
    several = len(gone) > 1 or len(come) > 1
    kept = _take(gone, come, lambda s: s.text) + _take(gone, come, lambda s: s.types)
    kept += _take(gone, come, lambda s: unscoped(s.types), lambda a, b: alike(a.types, b.types))
    for first, second in kept:
        for found in _overload_differences(pair, (before, after), first, second):
            yield found._replace(detail=f"{first.text}: {found.detail}") if several else found
    if not pair.both_listed:  # A box does not name a method's template parameters.
        for first, second in _take(gone, come, lambda s: pair.blur(s.types)):
            if pair.same_source:
                yield doubt(
                    f"was {first.text}, now {second.text}, which may only rename a template parameter"
                )
    for signature in gone:
        reason = pair.new.side.why_unseen(pair.new.type, "method", before.name, signature.visibility)
        unseen = reason and doubt(f"{signature.text} may be gone: {reason}")
        yield unseen or _overload_loss(pair, before.name, signature, "gone: ")
    for signature in come:
        reason = pair.old.side.why_unseen(pair.old.type, "method", after.name, signature.visibility)
        unseen = reason and doubt(f"{signature.text} may be new: {reason}")
        yield unseen or Difference(f"new: {_shown(signature)}")


def _take(
    gone: list[Signature],
    come: list[Signature],
    key: Callable[[Signature], Hashable],
    fit: Callable[[Signature, Signature], bool] = lambda *_: True,
) -> list[tuple[Signature, Signature]]:
    """Take the signatures that match out of both lists, and return them in pairs."""
    waiting: dict[Hashable, list[Signature]] = defaultdict(list)
    for signature in come:
        waiting[key(signature)].append(signature)
    pairs, left = [], []
    for signature in gone:
        candidates = waiting[key(signature)]
        if partner := next((other for other in candidates if fit(signature, other)), None):
            candidates.remove(partner)
            pairs.append((signature, partner))
        else:
            left.append(signature)
    gone[:], come[:] = left, [signature for group in waiting.values() for signature in group]
    return pairs


def _overload_differences(
    pair: Pair, methods: tuple[Method, Method], first: Signature, second: Signature
) -> Iterator[Difference]:
    exposed = is_exposed(first.visibility) and "deleted" not in first.traits
    for found in visibility_change(first.visibility, second.visibility):
        yield found._replace(breaking=found.breaking and exposed)
    for trait in sorted((first.traits ^ second.traits) & _BREAKS.keys()):
        gained = trait in second.traits
        lacking, method = (pair.old, methods[0]) if gained else (pair.new, methods[1])
        # An override is virtual without the word, and a box shows fewer specifiers than a page.
        if trait == "virtual" and lacking.type.bases and method.virtual is not False:
            continue
        if pair.same_source or pair.both_listed:
            breaking = exposed and _BREAKS[trait][not gained]
            yield Difference(f"now {trait}" if gained else f"no longer {trait}", breaking)
    if first.defaults != second.defaults:
        detail = f"had {first.defaults} default arguments, now {second.defaults}"
        yield Difference(detail, exposed and second.defaults < first.defaults)


def _counted_differences(pair: Pair, before: Method, after: Method) -> Iterator[Difference]:
    """Without signatures there are only the widest visibility and the number of overloads."""
    for found in visibility_change(before.visibility, after.visibility):
        # A wider overload may be among those that the narrower side hides.
        narrower = pair.new if narrows(before.visibility, after.visibility) else pair.old
        yield found._replace(proven=lists_all(narrower.type, "method"))
    had, has = _count(before, pair.old, pair.new), _count(after, pair.new, pair.old)
    if had == has or not had or not has:
        return
    detail = f"had {had} overloads, now {has}"
    fewer, more = (pair.new, pair.old) if has < had else (pair.old, pair.new)
    has_private = more.side.shows(more.type, "private")
    if not lists_all(fewer.type, "method"):
        yield doubt(f"{detail}, but the {fewer.side.label} side's diagrams are cut short")
    elif has_private and more.type.members_from != "xml" and not fewer.side.shows(fewer.type, "private"):
        yield doubt(f"{detail}, but the {fewer.side.label} side shows no private members")
    elif has > had:
        yield Difference(detail)
    elif has_private and is_exposed(before.visibility) and not _all_exposed(pair, before):
        yield doubt(f"{detail}, and the one that is gone may be private")
    else:
        yield pair.loss("method", before.name, before.visibility, detail, lambda *_: False)


def _count(method: Method, version: Version, other: Version) -> int:
    """Count the overloads of a visibility that the other side would show too."""
    signatures = _signatures(version, method)
    if not signatures:
        return method.overloads
    return sum(other.side.shows(other.type, signature.visibility) for signature in signatures)


def _all_exposed(pair: Pair, method: Method) -> bool:
    signatures = _signatures(pair.old, method)
    counted = [s for s in signatures if pair.new.side.shows(pair.new.type, s.visibility)]
    return bool(counted) and all(is_exposed(signature.visibility) for signature in counted)
