"""A stored signature, taken apart into what callers depend on."""

import re
from typing import NamedTuple

from importer.compare.spelling import (
    Parameters,
    Tokens,
    bracketed,
    canonical,
    is_name,
    marks,
    split,
    tokenize,
    with_brackets,
)
from importer.model import WIDEST_FIRST, Method, Type, Visibility

_SPECIFIER = re.compile(
    "static|virtual|explicit|constexpr|consteval|friend|extern|def|abstract|override|sealed|new|async|"
    "synchronized|native|default|partial|unsafe"
)
_ATTRIBUTE = re.compile(r"\[\[[^\[\]]*+\]\]")
_MACRO = re.compile(r"[A-Z][A-Z\d]*+_[A-Z\d_]++")


class Signature(NamedTuple):
    text: str  # As written, without its visibility.
    visibility: Visibility | None
    types: Tokens  # What it returns and takes, and its `const` or `&`. These tell overloads apart.
    traits: frozenset[str]  # Of static, virtual, pure, override, final, noexcept and deleted.
    defaults: int


def read_signatures(owner: Type, method: Method, parameters: Parameters) -> list[Signature]:
    return [_read(owner, method.name, stored, parameters) for stored in method.signatures]


def own_parameters(name: str) -> list[str]:
    """C# puts a method's type parameters into its name: `Get< T >`."""
    tokens = tokenize(name)
    if tokens[1:2] != ("<",) or tokens[0] == "operator":
        return []
    arguments = split(bracketed(tokens[1:])[0], ",")
    return [part[0] for part in arguments if len(part) == 1 and part[0][0].isupper()]


def _read(owner: Type, name: str, stored: str, parameters: Parameters) -> Signature:
    visibility = next((level for level in WIDEST_FIRST if stored.startswith(f"{level} ")), None)
    text = stored.removeprefix(f"{visibility} ")
    before, found, after = f" {_ATTRIBUTE.sub('', text)}".partition(f" {name}(")
    if not found:
        return Signature(text, visibility, tokenize(text), frozenset(), 0)
    head = tokenize(before)
    listed, tail = bracketed(tokenize(f"({after}"))
    declared, returns = _template_header(tuple(token for token in head if not _SPECIFIER.fullmatch(token)))
    parameters = {**parameters, **marks(declared or own_parameters(name), "m")}
    arguments = [split(argument, "=") for argument in split(listed, ",") if argument not in ((), ("void",))]
    tail, *assigned = split(tail, "=")
    qualifiers, *trailing = split(tail, "->")
    if trailing:
        returns = tuple(token for token in trailing[0] if token != "override")
    names = [argument[0][-1] for argument in arguments if len(argument[0]) > 1 and is_name(argument[0][-1])]
    in_result = {**marks(names, "a"), **parameters} if "decltype" in returns else parameters
    is_python = (owner.file or "").endswith((".py", ".pyi")) or listed[:1] in (("self",), ("cls",))
    types = [*canonical(_without_macros(returns, name.lstrip("~") == owner.simple_name), in_result), "("]
    for argument, *_ in arguments:
        types += [*_argument_type(argument, parameters, is_python), ","]
    types += [")", *(token for token in _outermost(qualifiers) if token in ("const", "volatile", "&"))]
    if "throws" in qualifiers:
        types += sorted(qualifiers[qualifiers.index("throws") :])
    defaults = sum(len(argument) > 1 for argument in arguments)
    return Signature(text, visibility, tuple(types), _traits(head, tail, assigned), defaults)


def _template_header(head: Tokens) -> tuple[list[str], Tokens]:
    """Return the names in `template<class T>` or in Java's `< T >`, and the return type after them."""
    header = head[1:] if head[:1] == ("template",) else head
    if header[:1] != ("<",):
        return [], head
    inside, rest = bracketed(header)
    declared = (split(split(part, "=")[0], "extends")[0] for part in split(inside, ","))
    return [part[-1] if part and is_name(part[-1]) else "" for part in declared], rest


def _without_macros(returns: Tokens, is_constructor: bool) -> Tokens:
    """Drop export and inlining macros, such as LIB_API, from before the return type."""
    if is_constructor:
        return ()
    return tuple(
        token
        for token, following in zip(returns, (*returns[1:], ""), strict=False)
        if not (_MACRO.fullmatch(token) and following[:1].isalpha() and returns[-1:] != ("const",))
    )


def _argument_type(argument: Tokens, parameters: Parameters, is_python: bool) -> Tokens:
    if len(argument) == 1 and (is_python or argument[0][0] == "$"):  # A name with no type.
        return ()
    spelled = canonical(("(", *argument, ")"), parameters)[1:-1]
    # Whether the function may change its own copy of an argument is nothing to the caller.
    if spelled[-1:] == ("const",):
        return spelled[:-1]
    by_value = {"*", "&", "[", "("}.isdisjoint(_outermost(spelled))
    return spelled[1:] if by_value and spelled[:1] == ("const",) else spelled


def _outermost(tokens: Tokens) -> list[str]:
    return [token for token, depth, _ in with_brackets(tokens) if not depth]


def _traits(head: Tokens, tail: Tokens, assigned: list[Tokens]) -> frozenset[str]:
    words = {*_outermost(head), *_outermost(tail)}
    pure = ("0",) in assigned or "abstract" in words
    traits = {
        "static": "static" in words,
        "virtual": "virtual" in words or "override" in words or ("0",) in assigned or "final" in tail,
        "pure": pure,
        "override": "override" in words or "final" in tail,
        "final": "final" in words or "sealed" in words,
        "noexcept": "noexcept" in words and "false" not in tail,
        "deleted": ("delete",) in assigned,
    }
    return frozenset(trait for trait, holds in traits.items() if holds)
