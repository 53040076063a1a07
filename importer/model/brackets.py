"""The one reader of brackets: which close which, and what stands outside all of them."""

import re
from collections.abc import Sequence

from importer.model.marks import Value

LITERAL = r""""(?>(?:\\.|[^"\\])*)"|'(?>(?:\\.|[^'\\])*)'"""  # What it holds is no punctuation.
_MARK = re.compile(rf"{LITERAL}|::|->|[<>()\[\]{{}}.\\,=]")
_CLOSING = (")", "]", "}")


class Piece(Value, frozen=True):
    """One token, or one pair of brackets with all that it holds. `mark` is then the opening bracket."""

    mark: str
    start: int
    end: int


def closers(tokens: Sequence[str]) -> dict[int, int]:
    """Map the position of each opening bracket to that of its partner.

    A `<` without one means "less than", and is left out. Any other bracket then runs to the last token.
    """
    found: dict[int, int] = {}
    waiting: list[int] = []
    for at, token in enumerate(tokens):
        if token in ("(", "[", "{", "<"):
            waiting.append(at)
        elif token == ">":
            if waiting and tokens[waiting[-1]] == "<":
                found[waiting.pop()] = at
        elif token in _CLOSING:
            while waiting and tokens[waiting[-1]] == "<":
                waiting.pop()
            if waiting:
                found[waiting.pop()] = at
    return found | {at: len(tokens) - 1 for at in waiting if tokens[at] != "<"}


def outer(text: str, start: int = 0, end: int | None = None, token: re.Pattern[str] = _MARK) -> list[Piece]:
    """Return the pieces that are inside no bracket. By default only punctuation and literals are tokens."""
    matches = list(token.finditer(text, start, len(text) if end is None else end))
    ends = closers([match[0] for match in matches])
    pieces, at = [], 0
    while at < len(matches):
        last = ends.get(at, at)
        pieces.append(Piece(matches[at][0], matches[at].start(), matches[last].end()))
        at = last + 1
    return pieces


def split_at(text: str, pieces: list[Piece], separator: str | None) -> list[str]:
    cuts = [piece for piece in pieces if piece.mark == separator]
    starts = [0, *(cut.end for cut in cuts)]
    ends = [*(cut.start for cut in cuts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def split_list(text: str) -> list[str]:
    return split_at(text, outer(text), ",") if "," in text else [text]
