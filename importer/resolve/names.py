"""The parts of a type's name."""

import re
from functools import lru_cache

from msgspec import Struct

_TOKEN = re.compile(r"::|->|[<>().\\,]")
_PARAMETER = re.compile(r"(?:(?:class|typename|in|out) )?([^\W\d]\w*)(?: ?\.\.\.)?(?: (?:extends|super) .*)?")
_KEYWORDS = (
    "void|bool|boolean|char|wchar_t|char(?:8|16|32)_t|byte|sbyte|short|ushort|int|uint|long|ulong|float|double|"
    "static|readonly|metaclass|True|False|"
    r"decimal|signed|unsigned|auto|const|volatile|true|false|nullptr|(?:std::)?(?:u?int\w*_t|s?size_t|ptrdiff_t)"
)
_BUILT_IN = re.compile(
    rf"(?>(?:(?:{_KEYWORDS})\b[ *&]*+)+)(?:[(\[].*)?|anonymous:(?!:).*|[^<]*\([ \w:]*[*&^].*|[^<]*@\d.*"
)


class Name(Struct, frozen=True, gc=False):
    scopes: tuple[str, ...]
    simple: str
    arguments: str  # "< int, 3 >", or empty.
    separator: str | None  # None if the name has no scope to show it.

    @property
    def key(self) -> str:
        """The same for every spelling of the name."""
        return ("::".join((*self.scopes, self.simple)) + self.arguments).replace(" ", "")

    def with_arguments(self, arguments: str) -> "Name":
        return Name(self.scopes, self.simple, arguments, self.separator)


@lru_cache(maxsize=1 << 14)
def parse(text: str) -> Name:
    if "<" not in text:
        separator = "::" if "::" in text else "\\" if "\\" in text else "." if "." in text else None
        if separator is None:
            return Name((), text, "", None)
        *scopes, simple = text.removeprefix(separator).split(separator)
        return Name(tuple(scopes), simple, "", separator)
    if text.startswith("<"):  # An Objective-C protocol.
        return Name((), text.strip("<> "), "", None)
    outside = [token for token, depth in _tokens(text) if depth == 0]
    separator = next((s for s in ("::", "\\", ".") if any(token[0] == s for token in outside)), None)
    *scopes, last = _split(text, [token for token in outside if token[0] == separator])
    simple, bracket, arguments = last.partition("<")
    return Name(tuple(filter(None, scopes)), simple.strip(), bracket + arguments, separator)


def split_arguments(arguments: str) -> list[str]:
    """Turn "< A< x, y >, B >" into "A< x, y >" and "B"."""
    inner = arguments[1:].removesuffix(">")
    commas = [token for token, depth in _tokens(inner) if depth == 0 and token[0] == ","]
    return [argument.strip() for argument in _split(inner, commas) if argument.strip()]


@lru_cache(maxsize=1 << 12)
def parameter_names(arguments: str) -> tuple[str, ...]:
    """Read a template's own label, where Doxygen puts the type of a parameter that has no name."""
    matches = ((argument, _PARAMETER.fullmatch(argument)) for argument in split_arguments(arguments))
    return tuple(match[1] if match else argument for argument, match in matches)


def could_be_parameters(arguments: str) -> bool:
    return all(_PARAMETER.fullmatch(part) and not is_built_in(part) for part in split_arguments(arguments))


def is_built_in(label: str) -> bool:
    """HIDE_UNDOC_RELATIONS=NO draws things that are no class: `int`, `void(*)(int)`, `anonymous:x`."""
    return _BUILT_IN.fullmatch(label) is not None


def _tokens(text: str) -> list[tuple[re.Match[str], int]]:
    """Return each punctuation mark with its depth in brackets. In parentheses `<` may mean "less than"."""
    tokens, angles, parentheses = [], 0, 0
    for token in _TOKEN.finditer(text):
        mark = token[0]
        if mark in "()":
            parentheses = max(0, parentheses + (1 if mark == "(" else -1))
        elif mark in ("<", ">") and not parentheses:
            angles = max(0, angles + (1 if mark == "<" else -1))
        tokens.append((token, angles + parentheses))
    return tokens


def _split(text: str, at: list[re.Match[str]]) -> list[str]:
    starts = [0, *(token.end() for token in at)]
    ends = [*(token.start() for token in at), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]
