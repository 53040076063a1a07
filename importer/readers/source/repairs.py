"""Rewrites the C and C++ that the grammar would misread. Every line stays where it was.

A word in capitals that is left after preprocessing is mostly a macro from a header outside the tree.
"""

import re

_MACRO = r"[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b"
_ARGUMENTS = r"\((?:[^()\n]|\([^()\n]*\))*\)"
_STARTS_A_DECLARATION = (
    r"(?:void|bool|char|int|long|short|unsigned|float|double|auto|static|inline|extern|virtual|explicit|"
    r"constexpr|class|struct|enum|template|typedef|namespace|using)\b"
)
_CLASS_NAME = r"\s+(?!final\b)\w+\s*(?:final\s*)?(?:\{(?!\s*\d)|:(?!:))"
_SPECIFIER = r"(?:(?:static|inline|extern|virtual)[ \t]+)?"
_LOCK_MARK = r"(?:[A-Z]+_)*(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED|LOCK_FUNCTION)"


def _word(*words: str) -> str:
    """Letters at the start of a pattern are found many times faster than a word boundary."""
    return "|".join(rf"{word}(?<!\w{word})" for word in words)


_REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        # `class SHAPES_API Circle {`
        (rf"({_word('class', 'struct')})[ \t]+[A-Z][A-Z0-9_]+(?:{_ARGUMENTS})?(?={_CLASS_NAME})", r"\1"),
        # `SHAPES_API double area();`
        (rf"(\n[ \t]*{_SPECIFIER}){_MACRO}(?:{_ARGUMENTS})?(?=\s+{_STARTS_A_DECLARATION})", r"\1"),
        # A macro on a line of its own, with no semicolon.
        (rf"([;{{}}:][ \t]*\n\s*{_MACRO}{_ARGUMENTS})(?=[ \t]*\n\s*[\w}}~])", r"\1;"),
        (rf"([;{{][ \t]*\n\s*){_MACRO}(?=[ \t]*\n\s*(?:public|protected|private)\b)", r"\1"),
        # Clang's annotations for locks.
        (rf"[ \t](?=[A-Z])(?<=[\w)\]\s][ \t]){_LOCK_MARK}{_ARGUMENTS}", ""),
        # Qt's keywords.
        (r"(\n[ \t]*)(?:signals|(?:public|protected|private)[ \t]+slots)[ \t]*:(?!:)", r"\1public:"),
        (rf"{_word('emit')}[ \t]+(?=\w+(?:\(|->|\.))", ""),
        # After `inline`, the grammar takes `Stream::operator bool` for a type and a name.
        (rf"(?:{_word('inline', 'constexpr')})[ \t]+(?=[\w:<>]{{1,200}}::operator[ \t]+\w)", ""),
        # An array of pointers, which the grammar takes for a product.
        (rf"{_word('new')}[ \t]+([\w:<> ]{{1,200}}?\*+)[ \t]*\[", r"(\1*)new char["),
    )
]


def repaired(text: str) -> str:
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return text
