"""Runs each rule on its docsets."""

import difflib
import os
import posixpath
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from importer.errors import InputError
from importer.garbage_collection import without_garbage_collection
from importer.model import Docset
from importer.rules import boundaries, cycles, deprecation, kinds, shapes
from importer.rules.baseline import judge, read_baseline, write_baseline
from importer.rules.config import read_config
from importer.rules.coverage import coverage_of
from importer.rules.cypher_rules import check_cypher
from importer.rules.facts import Facts, Subject
from importer.rules.kinds import Rule, listed
from importer.rules.verdicts import CheckResult, Finding, Outcome, RuleResult, Violation
from importer.store.database import Database
from importer.store.docsets import match_docset
from importer.store.reading import read_consistently
from importer.store.reconciling import read_snapshot

_CHECKS: dict[type[Rule], Callable[[Any, Subject], Outcome]] = {
    kinds.Layers: boundaries.check_layers,
    kinds.Independent: boundaries.check_independent,
    kinds.Forbidden: boundaries.check_forbidden,
    kinds.Protected: boundaries.check_protected,
    kinds.NoCycles: cycles.check_cycles,
    kinds.NoDeprecated: deprecation.check_deprecated,
    kinds.MaxDepth: shapes.check_depth,
    kinds.MaxFields: shapes.check_size,
    kinds.MaxMethods: shapes.check_size,
    kinds.MaxLines: shapes.check_lines,
    kinds.NoPublicFields: shapes.check_public_fields,
}


def check_rules(
    connect: Callable[[], Database],
    config: Path,
    docset: str | None,
    baseline: Path | None,
    update_baseline: bool,
    report_folders: str | None,
) -> CheckResult:
    """The files are read before `connect` is called, so that a mistake in them starts no server."""
    stated = read_config(config)
    file = baseline or config.parent / stated.baseline
    entries = read_baseline(file) if not update_baseline and (baseline or file.exists()) else []
    database = connect()
    parts = [rule.docset or docset or stated.docset for rule in stated.rules]
    scopes = [scope for rule in stated.rules for scope in rule.named_scopes]

    def run_all(chosen: list[Docset]) -> tuple[list[Facts], list[tuple[RuleResult, list[Finding]]]]:
        docsets = list(dict.fromkeys(chosen))
        facts = {each: Facts(each, read_snapshot(database, each), scopes) for each in docsets}
        results = []
        for rule, part in zip(stated.rules, parts, strict=True):
            own = [facts[match_docset(docsets, part, whole_parts=True)]] if part else [*facts.values()]
            try:
                if isinstance(rule, kinds.Cypher):
                    subjects = subjects_of(rule, own)
                    found, notes = check_cypher(database, rule, subjects, config.parent, report_folders)
                    results.append((_result(rule, subjects, notes), _findings(rule, found)))
                else:
                    results.append(run_rule(rule, own))
            except InputError as error:
                raise InputError(f"{config}, rule {rule.title!r}: {error}") from error
        return [*facts.values()], results

    with without_garbage_collection():
        read, results = read_consistently(database, list(dict.fromkeys(parts)), run_all, gate=True)
    findings = [finding for _, found in results for finding in found]
    entries = write_baseline(file, findings) if update_baseline else entries
    verdict = judge(findings, [result for result, _ in results], entries, file)
    stated_root = stated.source_root and os.path.abspath(config.parent / stated.source_root)
    roots = {facts.docset.name: root for facts in read if (root := stated_root or _source_root(facts))}
    return replace(verdict, config=str(config), source_roots=roots)


def run_rule(rule: Rule, facts: Sequence[Facts]) -> tuple[RuleResult, list[Finding]]:
    """Run any rule but one in Cypher, which needs the database."""
    subjects = subjects_of(rule, facts)
    found: list[tuple[str | None, Violation]] = []
    notes, coverages = [], []
    for subject in subjects:
        docset, gaps = subject.facts.docset, list[str]()
        if isinstance(rule, kinds.DependencyRule):
            coverage, gaps = coverage_of(rule, subject)
            coverages.append(coverage)
        if "partial" in docset.sources:
            gaps.append("Only a part of its files has been loaded.")
        outcome = _CHECKS[type(rule)](rule, subject)
        found += [(docset.name, violation) for violation in outcome.violations]
        notes += [f"{docset.name}: {note}" for note in (*outcome.notes, *gaps)]
    return replace(_result(rule, subjects, notes), coverage=tuple(coverages)), _findings(rule, found)


def subjects_of(rule: Rule, facts: Sequence[Facts]) -> list[Subject]:
    """Return the docsets in which the rule covers something. Never an empty list."""
    may_be_absent = isinstance(rule, kinds.Forbidden | kinds.Protected) and rule.allow_absent
    for scope in (*listed(rule.namespace), *rule.users, *rule.allowed, *(() if may_be_absent else rule.used)):
        if not any(docset.has(scope) for docset in facts):
            outside = " If it is outside code, set `allow-absent = true`." * (scope in rule.used)
            raise InputError(_nothing_called(scope, facts) + outside)
    is_about_types = isinstance(
        rule, kinds.MaxDepth | kinds.MaxFields | kinds.MaxMethods | kinds.NoPublicFields
    )
    subjects = [Subject(docset, rule) for docset in facts]
    if covered := [subject for subject in subjects if (subject.types if is_about_types else subject.parties)]:
        return covered
    raise InputError("it covers no documented type. Check its `docset`, `namespace` and `ignore`.")


def _nothing_called(scope: str, facts: Sequence[Facts]) -> str:
    parties = [party for docset in facts for party in docset.declared]
    files = {party.file for party in parties if party.file}
    paths = {f"{posixpath.dirname(file) or '.'}/" for file in files}
    if "/" in scope:
        problem, kind, known = f"no file or folder is called {scope!r}.", "folders", paths
    elif scope in files or f"{scope}/" in paths:
        return f"no namespace or type is called {scope!r}. A path needs a slash, as in './{scope}'."
    else:
        problem, kind = f"no namespace or type is called {scope!r}.", "namespaces"
        known = {party.namespace for party in parties if party.namespace}
    nearest = difflib.get_close_matches(scope, sorted(known), n=3, cutoff=0)
    return f"{problem} " + (
        f"The nearest {kind} are: {', '.join(nearest)}." if nearest else "Check the docset."
    )


def _result(rule: Rule, subjects: Sequence[Subject], notes: Sequence[str]) -> RuleResult:
    names = tuple(subject.facts.docset.name for subject in subjects)
    return RuleResult(rule.title, rule.severity, names, tuple(notes))


def _findings(rule: Rule, found: list[tuple[str | None, Violation]]) -> list[Finding]:
    findings = [
        Finding(
            rule=rule.title, severity=rule.severity if it.checked else "warning", docset=docset, **asdict(it)
        )
        for docset, it in found
    ]
    return sorted(findings, key=lambda finding: (finding.docset or "", finding.key, finding.file or ""))


def _source_root(facts: Facts) -> str | None:
    """The source of a scan is its tree, followed by `@` and the revision if it has one."""
    source, files = facts.docset.source, facts.snapshot.files.values()
    for tree in filter(os.path.isdir, (source, source.rpartition("@")[0])):
        if any(file.role == "declared" and os.path.isfile(os.path.join(tree, file.path)) for file in files):
            return tree
    return None
