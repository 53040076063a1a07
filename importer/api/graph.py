"""The `Graph` class: one method per command. Each calls the layer that does the work."""

import logging
import os
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self, TypeVar

from importer import deferred
from importer.errors import InputError, RefusedError
from importer.load.load_summary import LoadSummary
from importer.load.options import Options
from importer.model import Access, Differences, Docset, Rows, ScanRequest
from importer.queries import catalog, running
from importer.queries.docset_list import docset_rows
from importer.queries.drawing_options import (
    DEPTH,
    MEMBERS,
    TYPES,
    Direction,
    Extent,
    Follow,
    PictureFormat,
    choose_format,
)
from importer.queries.lookup import Lookup
from importer.queries.matching import Found, What
from importer.queries.neighbourhood import Flow, find_neighbourhood
from importer.queries.parameters import LOOKED_UP, check
from importer.queries.schema_rows import schema_rows
from importer.queries.searching import search
from importer.queries.statements import run_statement
from importer.queries.summaries import Summary, summarise
from importer.queries.type_summary import TypeSummary
from importer.render.browser.crowding import crowding
from importer.render.browser.favourites import favourite_files
from importer.render.browser.launch_link import browser_link, first_query
from importer.render.drawings.diagram import build_diagram
from importer.render.drawings.flow_diagram import build_flow_diagram
from importer.render.flags import with_flags
from importer.render.page.doxygen_pages import check_docs_url
from importer.render.saving import write_whole
from importer.rules.config import find_config, has_default_rules, read_diff_settings
from importer.rules.verdicts import CheckResult
from importer.settings import Settings
from importer.sources.scanning.doxygen_program import Doxygen
from importer.sources.scanning.env_file import check_env_file
from importer.store.database import Database
from importer.store.docsets import choose_docsets, exact_docset
from importer.store.reading import between_commits, read_consistently

log = logging.getLogger("importer")

Answer = TypeVar("Answer")
StrPath = str | os.PathLike[str]


class Graph:
    """A Neo4j database that holds docsets. Get one from `connect`."""

    def __init__(self, settings: Settings, progress: bool = False, *, read_only: bool = False) -> None:
        self._settings = settings
        self._progress = progress
        self._read_only = read_only

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The private server keeps running."""
        if database := self.__dict__.pop("_database", None):
            database.close()

    def read_only(self) -> "Graph":
        """Return a graph with the same settings and a connection of its own, that cannot change the database.

        Neo4j runs all of its statements in read mode. It upgrades no old docset, and does not start the
        private server. A method that would write to the database raises `RefusedError`.
        """
        return Graph(self._settings, read_only=True)

    @cached_property
    def server(self) -> "deferred.private_server.PrivateServer":
        """The private server in `IMPORTER_HOME`, with `start()`, `stop()` and `status()`."""
        return deferred.private_server.PrivateServer.from_settings(self._settings, progress=self._progress)

    def load(
        self,
        *paths: StrPath,
        name: str | None = None,
        exclude: str | Iterable[str] = (),
        skip: str | Iterable[str] = (),
        diagrams_only: bool = False,
        dry_run: bool = False,
        force: bool = False,
    ) -> LoadSummary:
        """Make the docsets in each folder or archive equal to their files; merge single files into theirs.

        `skip` leaves out `calls`, `files` or `functions`; the last covers variables, aliases and enums too.
        Unreadable files do not raise: they are in the summary's `unreadable`, and their docset loses nothing.
        Raises `InputError` if there is nothing to load, and `RefusedError` if a guard or a lock stops it.
        """
        options = self._load_options(name, exclude, skip, diagrams_only, dry_run, force)
        return deferred.loading.load(paths, lambda: self._database, options)

    def scan(
        self,
        path: StrPath,
        *,
        rev: str | None = None,
        define: str | Iterable[str] | Mapping[str, str] = (),
        doxyfile: StrPath | None = None,
        name: str | None = None,
        exclude: str | Iterable[str] = (),
        skip: str | Iterable[str] = (),
        dry_run: bool = False,
        force: bool = False,
    ) -> LoadSummary:
        """Run Doxygen on the C, C++, Java, C# and Python sources in a folder, and load the result.

        `rev` reads a Git revision instead of the work tree, into the docset `NAME/rev`. `define` gives macros
        as `NAME` or `NAME=VALUE`. The summary's `left_out` names the code that was not read. It raises what
        `load` does, and `InputError` if Doxygen cannot be fetched or does not finish.
        """
        if not os.fspath(path) or rev == "":  # A script's unset variable must not mean "here" or "now".
            raise InputError("The path or `rev=...` is empty. Give a folder, and a tag, branch or commit.")
        options = self._load_options(name, exclude, skip, False, dry_run, force)
        if isinstance(define, Mapping):
            define = [f"{macro}={value}" for macro, value in define.items()]
        request = ScanRequest(
            _real(path),
            rev,
            _as_tuple(define),
            None if doxyfile is None else _real(doxyfile),
            options.exclude,
        )
        access = self._settings.access
        check_env_file(self._settings.from_unnamed_file(), access.uri if access else None, request.root)
        trusted = self._settings.distrusting(request.root)  # Each of these chooses a program to run.
        doxygen = Doxygen(
            trusted.text("IMPORTER_DOXYGEN"),
            trusted.cache,
            trusted.text("IMPORTER_CONDA_MIRROR"),
            self._settings.number("IMPORTER_DOXYGEN_TIMEOUT", 600),
        )
        return deferred.scanning.scan(request, doxygen, lambda: self._database, options)

    def tree_has_changed(self, docset: str) -> bool | None:
        """Say whether the sources of the docset with exactly this name differ from those that were scanned.

        It reads the files, but runs no Doxygen and writes nothing. None means that it cannot be told: the
        docset was loaded from Doxygen's output, or its tree is not on this machine.
        """
        return deferred.scanning.has_changed(self._database, self.docset(docset).name)

    def docsets(self) -> Rows:
        """Return a row per docset: its name, size, state, time of the last load and source folder."""
        return docset_rows(self._database)

    def docset(self, name: str) -> Docset:
        """Return the docset with exactly this name, or raise `InputError`."""
        return exact_docset(self._database, name)

    def chosen_docsets(self, docset: str | None = None) -> list[Docset]:
        """Return the docsets that a call with this `docset` reads: the one that it names, or else all."""
        return choose_docsets(self._database, [self._part(docset)])

    def remove(self, docset: str) -> int:
        """Delete the docset with exactly this name, and its history. Return how many types it had."""
        self._require_writable()
        return deferred.docset_sync.remove_docset(self._database, self.docset(docset), self._settings.cache)

    def query(
        self, cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False, limit: int = 0
    ) -> Rows:
        """Run one Cypher statement. Without `write` it cannot change the database or reach outside it.

        The result's `notes` name each label, relationship type and property that seems misspelt. With a
        `limit`, only that many rows are fetched, and the result's `cut` says whether there were more.
        """
        if limit < 0:
            raise InputError(f"`limit=...` is {limit!r}. Give a number of rows, or 0 for all.")
        if write:
            self._require_writable()
        ask = partial(run_statement, self._database, cypher, parameters or {}, write=write, limit=limit)
        return ask() if write else between_commits(self._database, ask)

    def schema(self) -> Rows:
        """Return a row per label and relationship type, with the meaning of it and of its `properties`."""
        return schema_rows()

    def reports(self, *, optional: bool = False) -> Rows:
        """Return a row per report: its `name`, `description`, and the parameters that it `needs`.

        With `optional`, a column of that name has the other parameters, but for `docset` and `limit`.
        """
        reports = catalog.list_reports(self._settings.report_folders)
        listed = ({"name": r.name, "description": r.description, "needs": list(r.needs)} for r in reports)
        rows = Rows(["name", "description", "needs", *["optional"] * optional], listed)
        for row, report in zip(rows, reports, strict=True) if optional else ():
            row["optional"] = [p for p in (*report.defaults, *report.instead) if p not in ("docset", "limit")]
        return rows

    def report(
        self,
        name: StrPath,
        *,
        docset: str | None = None,
        type: str | None = None,
        symbol: str | None = None,
        path: StrPath | None = None,
        namespace: str | None = None,
        limit: int | None = None,
        parameters: Mapping[str, Any] | None = None,
    ) -> Rows:
        """Run a report, given by its name or the path of its file, on one docset or on each.

        `symbol` names a method, field, function, variable or type, and `path` a file or folder. `limit` is
        per docset; 0 means every row, and None the report's default. The result's `notes` say when rows were
        cut, and what could not be seen.
        """
        report = catalog.find_report(os.fspath(name), self._settings.report_folders)
        given = _given(
            parameters, docset=docset, type=type, symbol=symbol, path=path, namespace=namespace, limit=limit
        )
        part = given.pop("docset", None)
        check(report, given)  # A wrong call starts no server.
        return self._read(part, lambda docsets: running.run_report(self._database, report, docsets, given))

    def report_cypher(
        self,
        name: StrPath,
        *,
        docset: str | None = None,
        type: str | None = None,
        symbol: str | None = None,
        path: StrPath | None = None,
        namespace: str | None = None,
        limit: int | None = None,
        parameters: Mapping[str, Any] | None = None,
        paths: bool = False,
    ) -> str:
        """Return a report's statement with its values written in, ready to paste into Browser.

        With `paths`, it is the form that Browser draws, if the report has one. The database is needed only
        to look up a docset or a name.
        """
        report = catalog.find_report(os.fspath(name), self._settings.report_folders)
        given = _given(
            parameters, docset=docset, type=type, symbol=symbol, path=path, namespace=namespace, limit=limit
        )
        part = given.pop("docset", None)
        check(report, given, complete=False)
        if self._part(part) or given.keys() & LOOKED_UP:
            report, given = self._read(
                part, lambda docsets: running.for_browser(self._database, report, docsets, given)
            )
        return catalog.browser_text(report, given, paths=paths)

    def lookup(self, name: str, *, docset: str | None = None) -> list[Found]:
        """Return every type, member, function, variable, alias and file that a name fits, the best first.

        Each has its `docset`, `what`, `name`, `file` and `line`, and a `spelling` that fits it alone.
        """
        return self._read(docset, lambda docsets: Lookup(self._database, docsets, name).all())

    def search(self, text: str, *, what: What | None = None, docset: str | None = None) -> Rows:
        """Return all that has each word of `text` in its name or brief description, the best fit first.

        `what` keeps to one kind, such as `type` or `file`. If nothing fits, `notes` has the nearest names.
        """
        return self._read(docset, lambda docsets: search(self._database, docsets, text, what))

    def show(self, type: str, *, docset: str | None = None) -> TypeSummary | Summary:
        """Describe the type, member, function, variable, alias or file of this name, with its direct links.

        The result's `what` says which it is. Raises `UnclearNameError` with the `candidates` if the name fits
        several things, and with the `nearest` names if it fits none.
        """
        return self._read(docset, lambda docsets: summarise(self._database, docsets, type))

    def draw(
        self,
        type: str,
        *,
        docset: str | None = None,
        depth: int = DEPTH,
        direction: Direction = "both",
        follow: Follow = "fields",
        limit: int = TYPES,
        members: int = MEMBERS,
        format: PictureFormat | None = None,
        file: StrPath | None = None,
    ) -> str | bytes:
        """Return a class diagram of `type` and at most `limit` types around it: bytes for PNG, else text.

        A method or function gets its call graph, and a file its include graph. "up" leads to what it depends
        on, and "down" to what depends on it. A box lists at most `members` fields and as many methods. With
        `file` the diagram is also written there. `format` defaults to what the file's suffix says, or to DOT.
        SVG and PNG need Graphviz.
        """
        extent = Extent(depth, direction, follow, limit, members)
        format = choose_format(format, None if file is None else Path(file).suffix)
        around = self._read(docset, lambda docsets: find_neighbourhood(self._database, docsets, type, extent))
        diagram = (
            build_flow_diagram(around, extent) if isinstance(around, Flow) else build_diagram(around, extent)
        )
        picture = deferred.picture_formats.render(diagram, format)
        if file is not None:
            write_whole(file, picture)
        for note in diagram.notes:
            log.info("%s", note)
        return picture

    def browse(
        self,
        report: StrPath | None = None,
        *,
        docset: str | None = None,
        type: str | None = None,
        symbol: str | None = None,
        path: StrPath | None = None,
        namespace: str | None = None,
        limit: int | None = None,
        parameters: Mapping[str, Any] | None = None,
        table: bool = False,
    ) -> str:
        """Return a link that opens Neo4j Browser with the connection and a report filled in.

        A report that has a form for drawing comes in that form, unless `table` is set. With no report, the
        query draws a part of the inheritance graph. The link never holds the password.
        """
        options: dict[str, Any] = {
            "type": type,
            "symbol": symbol,
            "path": path,
            "namespace": namespace,
            "limit": limit,
        }
        if report is not None:
            cypher = self.report_cypher(
                report, docset=docset, parameters=parameters, paths=not table, **options
            )
            found = catalog.find_report(os.fspath(report), self._settings.report_folders)
            # A link to a user's own server needs no contact with it, unless a name is looked up there.
            in_contact = not self._settings.access or "_database" in vars(self)
            is_drawn = found.built_in and found.answering(_given(parameters, **options)).paths and not table
            if in_contact and is_drawn and (warning := crowding(self._database, cypher)):
                log.warning("%s", warning)
                cypher = f"// {with_flags(warning)}\n{cypher}"  # Browser shows it above the drawing.
        elif table or _given(parameters, **options):
            raise InputError(
                "Only `docset=...` works without a report. Name one; `importer report` lists them."
            )
        else:
            cypher = first_query(self._full_name(docset))
        return browser_link(self._access, cypher, self._settings.text("IMPORTER_BROWSER_URL"))

    def private_password(self) -> str | None:
        """Return the password that Browser asks for, or None if NEO4J_URI names a server of yours."""
        return None if self._settings.access else self._access.password

    def favourites(self, folder: StrPath = ".", *, docset: str | None = None) -> list[Path]:
        """Write the reports as Browser favourites, and return the files: a zip, a CSV and the style.

        The zip is for the classic Browser and the CSV for the current one. Only `docset` needs the database.
        """
        files = favourite_files(catalog.list_reports(self._settings.report_folders), self._full_name(docset))
        return [write_whole(Path(folder, name), content) for name, content in files.items()]

    def html_page(
        self,
        file: StrPath,
        *,
        docset: str | None = None,
        config: StrPath | None = None,
        docs_url: str | None = None,
    ) -> Path:
        """Write one self-contained page on which to explore a docset, or each. Return its path.

        It shows the findings of the rules in `config`, or in `importer.toml` or `pyproject.toml` in the
        current folder. `docs_url` is where Doxygen's pages are published, and may hold `{docset}`.
        """
        check_docs_url(docs_url)
        checked: CheckResult | str | None = None
        try:
            if config is not None or has_default_rules():
                checked = self.check(config, docset=docset)
        except InputError as error:
            if config is not None:
                raise
            log.warning("The page has no rule findings. %s", error)
            checked = str(error)
        render = partial(deferred.html_page.render_page, file=Path(file), docs_url=docs_url, checked=checked)
        return write_whole(file, self._read(docset, lambda docsets: render(self._database, docsets)))

    def diff(
        self,
        old: str,
        new: str,
        *,
        api: str | Iterable[str] | None = None,
        internal: str | Iterable[str] | None = None,
        config: StrPath | None = None,
    ) -> Differences:
        """Return a row per difference between two docsets, each given by its name or whole parts of its path.

        `api` and `internal` are scopes that narrow what can break. Each defaults to its key in the `[diff]`
        table of `config`, or of `importer.toml` or `pyproject.toml` in the current folder.
        `change` is `unknown` where one side shows too little to tell; such a row is never `breaking`.
        The rows also have a `version_step`, and `undecided` lists those that may hide a break.
        """
        stated, database = read_diff_settings(config), self._database
        scopes = _as_tuple(api or stated.api or ()), _as_tuple(internal or stated.internal or ())
        return read_consistently(
            database,
            [old, new],
            lambda pair: deferred.differences.between_docsets(database, pair, *scopes),
            gate=True,
        )

    def changes(self, docset: str | None = None, since: date | str | None = None) -> Rows:
        """Return what the last load of each docset changed, or every load from `since` on, oldest first.

        `since` is a date, or a date and time, which is local unless it has a zone. Rows are those of `diff`,
        with the `docset` and the time of the load, `at`.
        """
        start = None if since is None else deferred.differences.read_moment(since)
        return self._read(
            docset, lambda docsets: deferred.differences.in_past_loads(self._database, docsets, start)
        )

    def check(
        self,
        config: StrPath | None = None,
        *,
        docset: str | None = None,
        baseline: StrPath | None = None,
        update_baseline: bool = False,
    ) -> CheckResult:
        """Run the rules of `config`, or of `importer.toml` or `pyproject.toml` in the current folder.

        Findings do not raise: see the result's `passed`. `docset` is for the rules that name none.
        `update_baseline` first writes all findings to the baseline, and so accepts them.
        Raises `InputError` for a rule that is misspelt, covers nothing, or needs facts that a docset lacks.
        """
        return deferred.checking.check_rules(
            lambda: self._database,
            find_config(config),
            self._part(docset),
            Path(baseline) if baseline else None,
            update_baseline,
            self._settings.report_folders,
        )

    def init_rules(self, config: StrPath | None = None, *, docset: str | None = None) -> Path:
        """Write a commented starter file, `importer.toml` by default, and return its path.

        It proposes the layers that each docset has today, and lists the links that go against them.
        """
        return deferred.starting.write_starter(lambda: self._database, config, self._part(docset))

    @cached_property
    def _access(self) -> Access:
        return self._settings.access or (self.server.running() if self._read_only else self.server.start())

    @cached_property
    def _database(self) -> Database:
        waits = self._settings.retry_wait, self._settings.lock_wait
        return Database(self._access, *waits, read_only=self._read_only)

    def _require_writable(self) -> None:
        if self._read_only:
            raise RefusedError("This graph is read-only. Use the one that `connect` returned.")

    def _part(self, docset: str | None) -> str | None:
        return docset or self._settings.text("IMPORTER_DOCSET")

    def _load_options(
        self,
        name: str | None,
        exclude: str | Iterable[str],
        skip: str | Iterable[str],
        diagrams_only: bool,
        dry_run: bool,
        force: bool,
    ) -> Options:
        self._require_writable()
        return Options(
            name,
            _as_tuple(exclude),
            _as_tuple(skip),
            diagrams_only,
            dry_run,
            force,
            self._progress,
            delete_share=self._settings.number("IMPORTER_MAX_DELETE_SHARE", 0.5, most=1),
            history=int(self._settings.number("IMPORTER_HISTORY", 100)),
            cache=None if diagrams_only or dry_run or force else self._settings.cache,
        )

    def _read(self, docset: str | None, work: Callable[[list[Docset]], Answer]) -> Answer:
        return read_consistently(self._database, [self._part(docset)], work)

    def _full_name(self, docset: str | None) -> str | None:
        """Return the name of the chosen docset. If none is chosen, the database is not needed."""
        return self._part(docset) and self._read(docset, lambda docsets: docsets[0].name)


def _given(parameters: Mapping[str, Any] | None, **options: object) -> dict[str, Any]:
    pairs = (*(parameters or {}).items(), *options.items())
    return {name: value for name, value in pairs if value is not None}


def _as_tuple(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _real(path: StrPath) -> str:
    return os.path.realpath(os.path.expanduser(path))
