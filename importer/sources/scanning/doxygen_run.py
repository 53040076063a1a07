"""One run of Doxygen in the background: its progress, and the cause if it crashes, hangs or is killed."""

import os
import re
import signal
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
from tqdm import tqdm

from importer.errors import InputError
from importer.sources.scanning import configuration
from importer.sources.scanning.doxygen_program import Doxygen
from importer.sources.scanning.source_tree import SourceTree

_READING = re.compile(r"(?:Preprocessing|Parsing file|Reading) (.*/tree/[^/]+/)(.+?)\.*$")
_UNCHANGED = "Nothing was changed."


class DoxygenRun:
    """Doxygen starts on entry, and is gone on exit. In between, the caller may do other work."""

    def __init__(self, doxygen: Doxygen, tree: SourceTree, scratch: Path, progress: bool) -> None:
        self._doxygen, self._tree, self._scratch, self._progress = doxygen, tree, scratch, progress
        self._last_lines: deque[str] = deque(maxlen=5)
        self._listener = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self) -> Self:
        program = self._doxygen.provide()
        try:
            self._process = subprocess.Popen(
                # With its output buffered, the last line would not name the file on which it failed.
                [program, "-b", configuration.prepare(self._tree, self._scratch)],
                cwd=self._tree.doxyfile.folder or self._scratch,  # A Doxyfile's filters start in its folder.
                env=os.environ | configuration.ESCAPES,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise InputError(
                f"Cannot run Doxygen: {error.filename or self._scratch}: {error.strerror}. Check that the "
                "temporary folder has room, or set IMPORTER_DOXYGEN to a Doxygen that runs on this system."
            ) from error
        self._heard_at = time.monotonic()
        self._listener.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._process.poll() is None:
            with suppress(psutil.Error):  # A filter may be what hangs.
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
            self._process.kill()
        self._process.wait()
        self._listener.join(timeout=5)

    def result(self) -> Path:
        """Wait for the end, and return the folder of XML files."""
        patience = self._doxygen.patience
        while self._listener.is_alive() or self._process.poll() is None:
            if time.monotonic() - self._heard_at > patience:
                raise InputError(
                    f"Doxygen made no progress for {patience:g} s{self._whereabouts()} "
                    f"IMPORTER_DOXYGEN_TIMEOUT sets how long it may take. {_UNCHANGED}"
                )
            self._listener.join(timeout=0.2)
            time.sleep(0.001)
        if code := self._process.returncode:
            raise InputError(f"Doxygen {_ending(code)}{self._whereabouts()} {_UNCHANGED}")
        with suppress(OSError):
            if (self._scratch / "xml/index.xml").read_bytes().rstrip().endswith(b"</doxygenindex>"):
                return self._scratch / "xml"
        raise InputError(
            f"Doxygen ended without finishing its XML{self._whereabouts()} "
            f"Check that the disk of {self._scratch.parent} has room. {_UNCHANGED}"
        )

    def _listen(self) -> None:
        assert self._process.stdout
        files = len(self._tree.texts)
        with (
            self._process.stdout as stream,
            tqdm(total=files, desc="Doxygen", unit=" files", leave=False, disable=not self._progress) as bar,
        ):
            for raw in stream:
                self._heard_at = time.monotonic()
                self._last_lines.append(line := raw.decode(errors="replace").strip())
                if line.startswith("Parsing file "):
                    bar.update()
                elif bar.n == files:
                    bar.set_postfix_str(line[:40], refresh=False)
                    bar.update(0)

    def _whereabouts(self) -> str:
        """Ends the sentence that says what went wrong."""
        lines = [line for line in self._last_lines if line]
        if lines and (reading := _READING.match(lines[-1])):
            return f" while it read {reading[2]}. Leave that file out with `exclude=...`."
        complaints = [line for line in lines if "error" in line.lower()]
        return f". Its last words were: {(complaints or lines)[-1].rstrip('.')[:300]}." if lines else "."


def _ending(code: int) -> str:
    if code > 0:
        return f"failed with exit code {code}"
    if -code == signal.SIGKILL:
        return "was killed, perhaps for lack of memory"
    return f"was ended by signal {-code} ({signal.strsignal(-code)})"
