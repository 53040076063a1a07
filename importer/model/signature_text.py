"""Reads a Signature from the text of a declaration, as Doxygen or the source writes it."""

import re
from functools import lru_cache

from msgspec.structs import replace

from importer.model.brackets import LITERAL, Piece, outer, split_list
from importer.model.relationships import WIDEST_FIRST
from importer.model.signature import Parameter, ParameterKind, Signature

# A qualified name is one token.
TOKEN = re.compile(rf"{LITERAL}|(?:@|::)?[\w$]++(?>(?:(?:::|[.\\])[\w$]++)*)|\.\.\.|->|<<|&&|::|\S")
BUILT_IN = re.compile("void|bool|char|short|int|long|float|double|signed|unsigned|auto|const|volatile")
_SPECIFIER = re.compile(
    "static|virtual|explicit|inline|constexpr|consteval|friend|extern|def|abstract|override|final|sealed|new|"
    "async|synchronized|native|default|strictfp|partial|unsafe|implicit|@.+"
)
_BEFORE_TYPE = re.compile("const|volatile|struct|class|union|enum|typename|final|ref|out|in|params|this")
_AFTER_PARAMETERS = ("const", "volatile", "&", "&&", "noexcept", "override", "final", "default")
_ASSIGNED = {"0": "pure", "delete": "deleted", "default": "defaulted"}
_OPERATOR = re.compile(r"(?<![\w:])operator\b")
_POINTER_DECLARATOR = re.compile(r"\(\s*(?:\w+\s+)?(?:\w+::)*[*&^]")
_POINTER_NAME = re.compile(r"\([\w\s:]*[*&^][\s*&]*(?:const )?(\w*)(?:\[\w*\])*\s*\)")
_NOT_A_NAME = re.compile(r"(?:decltype|typeof|__attribute__|__declspec|alignas|_Atomic)\s*$")
_BOUND = re.compile(r" (?:extends|super|:) ")
_LAST_WORD = re.compile(r"(?<!\w)\w++$")
_UNNAMED = re.compile(rf"class|typename|size_t|{BUILT_IN.pattern}")  # Ends a template parameter with no name.


def argument_list(text: str) -> int | None:
    """Return where a method's argument list opens, past any parentheses in its return type."""
    first, opening, last = 0, text.find("("), text.rfind("(")
    if "operator" in text and (operator := _OPERATOR.search(text)):
        first = operator.end()
        if text.startswith("()(", first):
            return first + 2
        if not text[first : first + 2].strip(" :")[:1].isidentifier() and text[first : first + 2] != "::":
            return found if (found := text.find("(", first)) >= 0 else None
    # Most declarations have one parenthesis, and need no scan.
    is_plain = opening == last and text.count("<", 0, last) == text.count(">", 0, last)
    for at in [last] if is_plain else [piece.start for piece in outer(text, first) if piece.mark == "("]:
        pointer = _POINTER_DECLARATOR.match(text, at) and not (at == opening and text[:at].isidentifier())
        if at > 0 and not pointer and not _NOT_A_NAME.search(text, max(0, at - 16), at):
            return at
    return None


def name_start(head: str) -> int:
    """Return where the last word starts. Brackets are a part of it: `f< A, B >`, C#'s `this[int i]`."""
    if "operator" in head and (operator := _OPERATOR.search(head)):
        return operator.start()
    end = len(head)
    for piece in reversed(outer(head) if ">" in head or "]" in head else ()):
        if head.find(" ", piece.end, end) >= 0:
            break
        end = piece.start
    return head.rfind(" ", 0, end) + 1


def parse_signature(stored: str, name: str = "", is_python: bool = False) -> Signature:
    """Read one of a Callable's `signatures`. `name` is its simple name, if that is known."""
    return _signature(stored, name, is_python)  # The cache would tell a default from the same value given.


@lru_cache(maxsize=1 << 14)
def _signature(stored: str, name: str, is_python: bool) -> Signature:
    visibility = next((level for level in WIDEST_FIRST if stored.startswith(f"{level} ")), None)
    text = stored.removeprefix(f"{visibility} ")
    if name and (at := f" {text}".find(f" {name}(")) >= 0:
        head, start = text[:at], at + len(name)
    elif (opening := argument_list(text)) is not None:
        head, start = text[: name_start(text[:opening].rstrip())], opening
    else:
        return Signature(text, visibility)
    qualifiers, template, result = _head(head)
    parameters, words, trailing, exceptions = _tail(text[start:])
    is_python = is_python or "def" in qualifiers or parameters.partition(",")[0] in ("self", "cls")
    return Signature(
        text,
        visibility,
        trailing or result,
        _python_parameters(parameters) if is_python else _parameters(parameters),
        (qualifiers | words) - {"def"},
        exceptions,
        parse_template_parameters(template or _own_parameters(text[len(head) : start].strip())),
    )


@lru_cache(maxsize=1 << 12)
def parse_template_parameters(listed: str) -> tuple[Parameter, ...]:
    """Read "class T, int N = 1", or Java's "T extends Shape"."""
    parameters = []
    for part in filter(str.strip, split_list(listed)):
        written, default = _around(part, "=")
        declared = _BOUND.split(written, maxsplit=1)[0]
        word = _LAST_WORD.search(declared.rstrip(". "))
        name = word[0] if word and not _UNNAMED.fullmatch(word[0]) else ""
        rest = written[: word.start()] + written[word.end() :] if word and name else written
        parameters.append(Parameter(rest.strip(), name, default, "variadic" if "..." in rest else "ordinary"))
    return tuple(parameters)


def _around(text: str, mark: str) -> tuple[str, str]:
    pieces = outer(text, token=TOKEN) if mark in text else ()
    cut = next((piece.start for piece in pieces if piece.mark == mark), len(text))
    return text[:cut].strip(), text[cut + len(mark) :].strip()


def _own_parameters(name: str) -> str:
    """C# puts a method's type parameters into its name: `Get< T >`."""
    listed = "" if name.startswith("operator") else name.partition("<")[2].removesuffix(">")
    return (
        listed if all(part.strip().istitle() or part.strip()[:1] == "T" for part in listed.split(",")) else ""
    )


def _without_attributes(text: str) -> list[Piece]:
    """Return the pieces, but not `[[nodiscard]]`, C#'s `[In]` or the arguments of `@Size(2)`."""
    kept: list[Piece] = []
    for piece in outer(text, token=TOKEN):
        is_attribute = piece.mark == "[" and (not kept or text.startswith("[[", piece.start))
        if not is_attribute and not (piece.mark == "(" and kept and kept[-1].mark[0] == "@"):
            kept.append(piece)
    return kept


def _joined(text: str, pieces: list[Piece]) -> str:
    return "".join(
        text[piece.start - text.endswith(" ", 0, piece.start) : piece.end] for piece in pieces
    ).strip()


@lru_cache(maxsize=1 << 12)
def _head(head: str) -> tuple[frozenset[str], str, str]:
    """Return the specifiers, the template parameters and the result."""
    pieces = _without_attributes(head)
    specifiers = frozenset(piece.mark for piece in pieces if _SPECIFIER.fullmatch(piece.mark))
    rest = [piece for piece in pieces if piece.mark not in specifiers and piece.mark != "template"]
    template = ""
    while rest and rest[0].mark == "<":
        template = head[rest[0].start + 1 : rest.pop(0).end - 1]
    return specifiers, template, _joined(head, rest)


@lru_cache(maxsize=1 << 12)
def _tail(text: str) -> tuple[str, frozenset[str], str, tuple[str, ...]]:
    """Return the parameters that `text` starts with, then the qualifiers, trailing result and exceptions."""
    listed, *pieces = outer(text, token=TOKEN)
    parameters = text[listed.start + 1 : listed.end].removesuffix(")")
    qualifiers: set[str] = set()
    clauses: dict[str, list[Piece]] = {"": []}
    clause = ""
    for piece in pieces:
        if piece.mark in ("->", "=", "throws", "throw", "requires", "where", ":"):
            clauses[clause := piece.mark] = []
        elif piece.mark in (("override", "final") if clause else _AFTER_PARAMETERS):
            if not text.startswith("noexcept(false)", piece.start):
                qualifiers.add(piece.mark)
        else:
            clauses[clause].append(piece)
    written = {word: _joined(text, found) for word, found in clauses.items()}
    if assigned := _ASSIGNED.get(written.get("=", "")):
        qualifiers.add(assigned)
    if written.get("throw") == "()":
        qualifiers.add("noexcept")
    thrown = written.get("throws") or written.get("throw", "").strip("()")
    exceptions = tuple(filter(None, map(str.strip, split_list(thrown))))
    return parameters, frozenset(qualifiers), written.get("->", ""), exceptions


@lru_cache(maxsize=1 << 12)
def _parameters(listed: str) -> tuple[Parameter, ...]:
    return tuple(_parameter(part) for part in split_list(listed) if part.strip() not in ("", "void"))


@lru_cache(maxsize=1 << 14)
def _parameter(part: str) -> Parameter:
    text, default = _around(part, "=")
    pieces = [piece for piece in _without_attributes(text) if piece.mark[0] != "@"]
    marks = [piece.mark for piece in pieces]
    kind: ParameterKind = "variadic" if "..." in marks or marks[:1] == ["params"] else "ordinary"
    for piece in pieces:
        if piece.mark == "(" and (pointer := _POINTER_NAME.match(text, piece.start)):
            return Parameter(text[: pointer.start(1)] + text[pointer.end(1) :], pointer[1], default, kind)
    last = max((at for at, mark in enumerate(marks) if mark != "["), default=0)
    name = marks[last] if marks else ""
    follows_type = not all(map(_BEFORE_TYPE.fullmatch, marks[:last]))
    if name[:1] == "$" or (follows_type and name.isidentifier() and not BUILT_IN.fullmatch(name)):
        return Parameter(_joined(text, pieces[:last] + pieces[last + 1 :]), name, default, kind)
    return Parameter(_joined(text, pieces), "", default, kind)


def _python_parameters(listed: str) -> tuple[Parameter, ...]:
    """Read the source's `*args: int` and Doxygen's `*int args` alike."""
    parameters: list[Parameter] = []
    later: ParameterKind = "ordinary"
    for part in filter(None, map(str.strip, split_list(listed))):
        text, default = _around(part, "=")
        kind = "keywords" if text[:2] == "**" else "variadic" if text[:1] == "*" else later
        declared, hint = _around(text.lstrip("*"), ":")
        before, _, name = declared.rpartition(" ")
        if name == "/":
            parameters = [replace(parameter, kind="positional_only") for parameter in parameters]
        elif name:
            parameters.append(Parameter(hint or before, name, default, kind))
        later = "keyword_only" if kind == "variadic" else later
    return tuple(parameters)
