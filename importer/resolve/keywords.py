"""Doxygen reads Python's `class A(B, metaclass=M, total=False)` as five bases. Only the first is one."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from importer.model import Type
from importer.resolve.subjects import Subject

_LITERALS = {"True", "False", "None", "true", "false"}
_SIGNS = {"metaclass", *_LITERALS}


def without_keywords(
    type_: Type, by_uid: Callable[[str], Subject], bases_of: Callable[[Subject], Iterable[Subject]]
) -> Type:
    """Not every source keeps the order of bases, so the metaclass is found by what it is."""
    signs = _SIGNS.intersection([by_uid(base.uid).key for base in type_.bases])
    if not signs:
        return type_
    bases = {base: by_uid(base.uid) for base in type_.bases}
    kept = [base for base, subject in bases.items() if subject.key not in signs]
    certain = signs == {"metaclass"}
    if not certain:  # The keyword of a literal looks like `dict` or `object`.
        kept = [base for base in kept if bases[base].name.scopes or not bases[base].key.islower()]
    if "metaclass" in signs:
        metaclasses = (
            kept if len(kept) == 1 else [base for base in kept if _is_metaclass(bases[base], bases_of)]
        )
        certain &= len(metaclasses) == 1
        kept = [base for base in kept if base not in metaclasses] if metaclasses else []
    return replace(type_, bases=tuple(kept), bases_known=type_.bases_known and certain)


def _is_metaclass(subject: Subject, bases_of: Callable[[Subject], Iterable[Subject]]) -> bool:
    seen, waiting = {subject}, [subject]
    while waiting:
        ancestor = waiting.pop()
        if ancestor.key == "type" or ancestor.name.simple.lower().endswith(("meta", "metaclass")):
            return True
        parents = set(bases_of(ancestor))
        if all(parent.key != "metaclass" for parent in parents):  # Otherwise its own metaclass is among them.
            waiting += parents - seen
            seen |= parents
    return False
