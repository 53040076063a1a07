"""Names what a file is when it is not what its name says."""

import re

_NOT_FOUND = re.compile(
    rb"<(?:title|h1)[^<>]*>[^<]*(?:\b40[34]\b|not found)|\A\s*(?:404\b|not found)", re.IGNORECASE
)
_WEB_PAGE = re.compile(rb"\s*<(?:!doctype html|html)", re.IGNORECASE)


def diagnose(data: bytes, *, is_page: bool) -> str | None:
    """Return the reason and the remedy if the file is plainly something else, or None."""
    head = data[:4096]
    if not head.strip(b" \t\r\n\0"):
        return "is empty; generate or copy it again"
    if head.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer; run `git lfs pull`"
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "is UTF-16 text; save it as UTF-8, as Doxygen writes it"
    if b"oxygen" not in head and _NOT_FOUND.search(head):
        return "is a saved 404 page; download it again"
    if not is_page and _WEB_PAGE.match(head):
        return "is a web page, not a graph; download the raw file"
    return None
