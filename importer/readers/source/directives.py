"""Finds the `#` lines of C, C++ and C#, and follows which branch of each `#if` is active."""

import re
from collections.abc import Callable, Iterable, Iterator

from importer.readers.source.conditions import holds
from importer.readers.source.macros import CHARACTER, NUMBER, STRING

_COMMENT = re.compile(
    r"""(?=[/"'\dRuUL])"""  # One test of the first character halves the time.
    rf"(?:{STRING}|\b{NUMBER}|{CHARACTER}|(?P<comment>//(?:[^\\\n]|\\\n?)*|/\*(?s:.*?)(?:\*/|\Z)))"
)
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w*)((?:[^\\\n]|\\\n?)*)", re.MULTILINE)
_CSHARP_DIRECTIVE = re.compile(
    r"^[ \t]*#[ \t]*(if|elif|else|endif|define|undef|region|endregion|pragma|nullable)\b(.*)", re.MULTILINE
)
_WORD = re.compile(r"\w+")
_AS_CONDITION = {"if": "{}", "ifdef": "defined {}", "ifndef": "!defined {}", "se": "1"}


def without_comments(text: str) -> str:
    return _COMMENT.sub(_blanked, text)


def _blanked(match: re.Match[str]) -> str:
    if match["comment"]:
        return " " + "\n" * match[0].count("\n")
    return '""' + "\n" * match[0].count("\n") if match["fence"] is not None else match[0]


def split_at_directives(text: str, pattern: re.Pattern[str] = _DIRECTIVE) -> Iterator[tuple[str, str, str]]:
    """Yield each stretch of code, with the word and the rest of the directive after it."""
    done = 0
    for match in pattern.finditer(text):
        yield text[done : match.start()], match[1], match[2]
        done = match.end()
    yield text[done:], "", ""


class Branches:
    def __init__(self) -> None:
        self.active = True
        self._open: list[tuple[bool, bool]] = []  # Whether it stands in active code, and has had its turn.

    def follow(self, word: str, rest: str, test: Callable[[str], bool]) -> bool:
        """Take a directive, and return whether it belongs to an `#if`."""
        condition = _AS_CONDITION.get(word.removeprefix("el"))
        if condition is None and word != "endif":
            return False
        if word.startswith("if"):
            self._open.append((self.active, False))
        if self._open:
            outer, taken = self._open.pop()
            self.active = outer and (condition is None or (not taken and test(condition.format(rest))))
            if condition is not None:
                self._open.append((outer, taken or self.active))
        return True


def active_csharp(text: str, defines: Iterable[str]) -> str:
    """Blank the directives of a C# file, and the branches that are not compiled."""
    defined, branches, parts = {"true", *defines}, Branches(), []

    def test(condition: str) -> bool:
        numbers = _WORD.sub(lambda word: str(int(word[0] in defined or word[0] == "1")), condition)
        return holds(numbers.partition("//")[0], defined.__contains__, str)

    for code, word, rest in split_at_directives(text, _CSHARP_DIRECTIVE):
        parts.append(code if branches.active else "\n" * code.count("\n"))
        if not branches.follow(word, rest, test) and branches.active and word in ("define", "undef"):
            name = set(rest.split()[:1])
            defined = defined | name if word == "define" else defined - name
    return "".join(parts)
