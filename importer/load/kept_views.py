"""What each page and XML file showed last time, kept on disk by its content, as few change overnight.

A file here may be lost or damaged at any time. Its pages are then parsed again. Graphs are not kept: that
slows a first load by up to a tenth, and the reloads of large sites gain nothing.
"""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import msgspec
import zstandard
from xxhash import xxh3_64_hexdigest

from importer.model import Value
from importer.readers.traces import Traces
from importer.readers.views import Views

_UNUSED_SECONDS = 30 * 24 * 3600


class Shown(Value, frozen=True, array_like=True):
    views: Views
    traces: Traces
    read: int


_ENTRIES = msgspec.msgpack.Decoder(dict[str, msgspec.Raw])
_SHOWN = msgspec.msgpack.Decoder(Shown)


class KeptViews:
    """The files of one batch. A key must cover all that could change what a file shows."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._old: dict[str, msgspec.Raw] = {}
        self._new: dict[str, msgspec.Raw] = {}
        with suppress(OSError, zstandard.ZstdError, msgspec.DecodeError):
            # As a stream, so that a damaged header cannot ask for any amount of memory.
            stream = zstandard.ZstdDecompressor().decompressobj()
            content = stream.decompress(path.read_bytes())
            self._old = _ENTRIES.decode(content) if stream.eof else {}  # The checksum comes last.

    def get(self, key: str) -> Shown | None:
        with suppress(KeyError, msgspec.DecodeError):
            self._new[key] = self._old[key]
            return _SHOWN.decode(self._old[key])
        return None

    def put(self, key: str, shown: Shown) -> None:
        self._new[key] = msgspec.Raw(msgspec.msgpack.encode(shown))

    def save(self) -> None:
        """Keep only what was asked for this time."""
        with suppress(OSError):
            if self._new.keys() == self._old.keys():
                self._path.touch()
                return
            self._path.parent.parent.mkdir(0o700, parents=True, exist_ok=True)  # The code may be private.
            self._path.parent.mkdir(exist_ok=True)
            packer = zstandard.ZstdCompressor(level=1, write_checksum=True)
            self._path.write_bytes(packer.compress(msgspec.msgpack.encode(self._new)))


def folder_of(cache: Path, docset: str) -> Path:
    return cache / "views" / xxh3_64_hexdigest(docset.encode(errors="replace"))


def forget(cache: Path, docset: str) -> None:
    shutil.rmtree(folder_of(cache, docset), ignore_errors=True)


def drop_unused(cache: Path) -> None:
    with suppress(OSError):
        for path in list(cache.glob("views/*/*.zst")):
            if path.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                path.unlink()
