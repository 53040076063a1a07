"""Fields and methods from the parts that pages and XML both give, so that the two agree."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from importer.model import WIDEST_FIRST, MentionRole, Visibility
from importer.model.brackets import Piece, outer
from importer.model.signature_text import BUILT_IN, parse_template_parameters
from importer.readers import ids
from importer.readers.declarations import is_anonymous, tidy
from importer.readers.views import Declaration, Link

_QUALIFIERS = (
    r"(?:const|constexpr|constinit|volatile|mutable|inline|static|thread_local|final|transient|readonly"
    r"|required|new|override|virtual|abstract|struct|class|union|enum|extern|typename|restrict|__restrict)\b"
)
_BEFORE_CLASS = re.compile(rf"(?>(?:\s|::|\?|{_QUALIFIERS})*)")
_AFTER_CLASS = re.compile(rf"(?>(?:[\s*&^?]|\[[^\[\]]*+\]|{_QUALIFIERS})*)")
_FORTRAN_TYPE = re.compile(r"\s*(?:type|class) ?\(\s*", re.IGNORECASE)
_SPECIFIERS = re.compile(r"(?>(?:(?:static|virtual)\b ?)*)")
_JAVA_GENERIC = re.compile(
    r"(public|protected|private)?(?>(?: |static|final|abstract|default|synchronized)*)<"
)
_OVERRIDES = re.compile(r"\b(?:override|final)\b")
_MACRO = re.compile(r"_*[A-Z][A-Z0-9_]+|_+[a-z]\w*__|__attribute__")
_DECLARATOR = re.compile(r"(?<=[\s*&>])([^\W\d]\w*+)\s*+((?>(?:\[[^\[\]]*+\])*))\s*+$")
# A word in capitals may be a macro that exports the method, or that gives its calling convention.
_NO_TYPE = re.compile(rf"{_QUALIFIERS}|explicit|friend|public|protected|private|_*[A-Z][A-Z0-9_]+")
_NO_NAME = re.compile(rf"{_NO_TYPE.pattern}|{BUILT_IN.pattern}|__\w+|function|subroutine")
_AFTER_RESULT = re.compile(r" (?:override|final|requires)\b| ?= ?(?:0|default|delete)$")
_ACCESS: dict[str, Visibility] = {access: access for access in WIDEST_FIRST}


class Text(NamedTuple):
    """Source text, with the offset of each class link in it."""

    text: str
    links: tuple[tuple[int, Link], ...] = ()


def access_named(word: str | None) -> Visibility | None:
    return _ACCESS.get(word or "")


def is_named(name: str) -> bool:
    return bool(name) and not is_anonymous(name)


@lru_cache(maxsize=1 << 12)
def simple_name(name: str) -> str:
    """Return the last part of a qualified name, without template arguments."""
    if name.endswith(">") and name[0] != "<":
        name = name[: _last_arguments(name)]
    return name[max(name.rfind(mark) for mark in ":.\\") + 1 :]


def names_constructor(label: str, refid: str) -> bool:
    """Whether a link to a member of `refid` means that class: 1.18 links its name to its constructor."""
    found = ids.decode(refid)
    return found is not None and not found.cut and simple_name(found.name) == simple_name(label)


def last_arguments(label: str) -> str:
    """Return "T, N" for "a::Box< T, N >", and nothing for a name that ends otherwise."""
    return label[_last_arguments(label) + 1 : -1] if label.endswith(">") and label[0] != "<" else ""


@lru_cache(maxsize=1 << 4)
def _last_arguments(label: str) -> int:
    last = outer(label)[-1]
    return last.start if last.mark == "<" else label.find("<")


@lru_cache(maxsize=1 << 12)
def parameter_names(parameters: str) -> tuple[str, ...]:
    """Return ("T", "N") for "class T, int N = 1", and ("T",) for Java's "T extends Shape"."""
    return tuple(parameter.name for parameter in parse_template_parameters(parameters) if parameter.name)


def classes_in(text: Text, shadowed: frozenset[str]) -> list[tuple[int, Link]]:
    """Leave out the links that Doxygen made by name alone.

    It links a template parameter to a class of that name, and likewise the last word of
    `list< int >::iterator` or `typing.List`.
    """
    return [
        (at, link)
        for at, link in text.links
        if link.label.partition("::")[0] not in shadowed
        and not text.text.endswith((">", ">::") if link.label[:1] == ":" else (">::", "."), 0, at)
    ]


def field(
    name: str, visibility: Visibility | None, kind: Text, static: bool | None, shadowed: frozenset[str]
) -> Declaration:
    """Make a field. `kind` is its whole type: what stands before the name, then what stands after it."""
    written = tidy(kind.text)
    if written.startswith("static") and written[6:7] in ("", " "):
        written = written[7:]
    if not kind.links or not (links := classes_in(kind, shadowed)):
        return Declaration(name, False, visibility, written or None, static=static)
    holds = _outer_class(kind.text, *links[0])
    names = _distinct(link for _, link in links[1 if holds else 0 :])
    return Declaration(name, False, visibility, written, static=static, holds=holds, names=names)


def is_outer_type(text: str, start: int, end: int) -> bool:
    """Whether this part of a type is all of it, but for pointers, arrays and qualifiers."""
    if _FORTRAN_TYPE.fullmatch(text, 0, start):
        return True
    return bool(_BEFORE_CLASS.fullmatch(text, 0, start) and _AFTER_CLASS.fullmatch(text, end))


def _outer_class(text: str, at: int, link: Link) -> Link | None:
    end = at + len(link.label)
    if text.startswith("<", end):
        end = outer(text, end)[0].end
    return replace(link, label=tidy(text[at:end])) if is_outer_type(text, at, end) else None


def method(
    name: str,
    visibility: Visibility | None,
    template: str | None,
    returns: Text,
    arguments: Text,
    static: bool,
    virtual: bool | None,
    pure: bool | None,
    shadowed: frozenset[str],
) -> Declaration:
    """Make one overload. `template` is its template parameters; `virtual` and `pure` what the source adds."""
    if _MACRO.fullmatch(name) and (annotated := _annotated_field(returns)):
        return field(annotated[0], visibility, annotated[1], static, shadowed)
    before, after = _with_leading_result(returns.text.strip(), arguments.text.strip())
    if template:
        shadowed = shadowed.union(parameter_names(template))
    if name[-1] == ">" and not name.startswith("operator"):
        shadowed = shadowed.union(parameter_names(last_arguments(name)))
    if "<" in before and (generic := _JAVA_GENERIC.match(before)):
        shadowed = shadowed.union(parameter_names(before[generic.end() :].partition(" > ")[0]))
        # Doxygen takes `public <T> T get()` for a package method that returns `public< T > T`.
        if access := _ACCESS.get(generic[1]):
            visibility, before = access, before.removeprefix(access)
    words = before.split()
    static = static or "static" in words
    qualifiers = after[after.rfind(")") + 1 :]
    if qualifiers.endswith(("=0", "= 0")) or "abstract" in words or "abstract<" in words:
        virtual = pure = True
    elif "virtual" in words or "override" in words or (qualifiers and _OVERRIDES.search(qualifiers)):
        virtual = True
    elif static:
        virtual = False
    if static or "virtual" in words:
        specifiers = _SPECIFIERS.match(before)
        assert specifiers
        before = ("static " if static else "virtual " * ("virtual" in specifiers[0])) + before[
            specifiers.end() :
        ]
    if template is not None:
        before = f"template<{template.strip().replace(' ,', ',')}> {before}"
    # The tables of a page show only the selector of an Objective-C method.
    signature = tidy(f"{before} {name}{after}") if after else None
    roles = _roles(returns, arguments, shadowed) if returns.links or arguments.links else {}
    return Declaration(
        name,
        True,
        visibility,
        None,
        signature,
        static,
        virtual,
        pure,
        names=tuple(roles),
        roles=tuple(tuple(sorted(found)) for found in roles.values()),
    )


def _annotated_field(returns: Text) -> tuple[str, Text] | None:
    """Doxygen reads `int hits GUARDED_BY(mu)` as a method that returns `int hits`. Return name and type."""
    declarator = _DECLARATOR.search(returns.text)
    if declarator is None or _NO_NAME.fullmatch(declarator[1]):
        return None
    before = returns.text[: declarator.start()]
    if all(_NO_TYPE.fullmatch(word) for word in before.split()):
        return None
    links = tuple(link for link in returns.links if link[0] < len(before))
    return declarator[1], Text(before + declarator[2], links)


def _with_leading_result(before: str, after: str) -> tuple[str, str]:
    """Write `auto f() -> int` as `int f()`, as the XML of newer releases does."""
    if "->" not in after or before.rpartition(" ")[2] != "auto":
        return before, after
    arrow = next((piece for piece in outer(after) if piece.mark == "->"), None)
    if arrow is None:
        return before, after
    result = after[arrow.end :]
    end = match.start() if (match := _AFTER_RESULT.search(result)) else len(result)
    return before.removesuffix("auto") + result[:end].strip(), after[: arrow.start].rstrip() + result[end:]


def _roles(returns: Text, arguments: Text, shadowed: frozenset[str]) -> dict[Link, set[MentionRole]]:
    roles: dict[Link, set[MentionRole]] = {}
    generic = _JAVA_GENERIC.match(returns.text) if "<" in returns.text else None
    bounds_end = outer(returns.text, generic.end() - 1)[0].end if generic else 0
    for at, link in classes_in(returns, shadowed):
        is_annotation = returns.text.endswith("@", 0, at)
        roles.setdefault(link, set()).add(
            "annotation" if is_annotation else "bound" if at < bounds_end else "returns"
        )
    pieces = outer(arguments.text) if any(at for at, _ in arguments.links) else []
    for at, link in classes_in(arguments, shadowed):
        role = _role_among_arguments(arguments.text, pieces, at) if at else "parameter"
        roles.setdefault(link, set()).add(role)
    return roles


def _role_among_arguments(text: str, pieces: list[Piece], at: int) -> MentionRole:
    parameters, *later = pieces or [Piece("", 0, 0)]
    if text.endswith("@", 0, at):
        return "annotation"
    if at < parameters.end:
        return "parameter"
    if any(piece.mark == "->" and piece.start < at for piece in later):
        return "returns"
    clause = text[parameters.end :]
    return "throws" if "throw" in clause else "parameter" if "noexcept" in clause else "bound"


def _distinct(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(dict.fromkeys(links))
