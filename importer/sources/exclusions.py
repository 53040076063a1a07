"""`--exclude`: globs for paths and namespaces."""

import fnmatch
import re
from collections.abc import Iterable


class Exclusions:
    def __init__(self, globs: Iterable[str]) -> None:
        self.globs = sorted(set(globs))
        paths = [glob.replace("\\", "/").removeprefix("./").strip("/") for glob in self.globs]
        # A folder's glob covers all that lies in it, at any depth of the site or the source tree.
        self._path = _any_of(
            f"{above}{glob}{below}" for glob in paths for above in ("", "*/") for below in ("", "/*")
        )
        self._name = _any_of(
            f"{glob}{inner}" for glob in self.globs for inner in ("", "::*", ".*", "\\*", "<*")
        )

    def __bool__(self) -> bool:
        return bool(self.globs)

    def covers_path(self, path: str) -> bool:
        return self._path.match(path) is not None

    def covers_type(self, name: str, file: str | None, url: str | None) -> bool:
        return self._name.match(name) is not None or any(
            path and self.covers_path(path) for path in (file, url)
        )


def _any_of(globs: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, globs)) or "(?!)")
