"""An experiment's results as plain data, which is also how they are stored."""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from os.path import expanduser
from pathlib import Path
from typing import Any

from anaphora_asp.centering.statistics import MEASURES as CENTERING_MEASURES
from anaphora_asp.centering.statistics import shares
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.evaluation.chain_scoring import ChainScore, paired_by_conll
from anaphora_asp.evaluation.gap import GAP_MEASURES, GapEvaluation
from anaphora_asp.evaluation.judging import SHARES
from anaphora_asp.evaluation.scoring import Score
from anaphora_asp.evaluation.significance import PairedDocuments, adjusted, mcnemar
from anaphora_asp.experiments import fingerprints
from anaphora_asp.experiments.plan import Entry, Plan
from anaphora_asp.experiments.plan_file import read_plan
from anaphora_asp.experiments.running import Run, run
from anaphora_asp.files.json_text import parse_json
from anaphora_asp.files.naming import without_absolute_paths
from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.gum import annotation_file
from anaphora_asp.readers.outputs import digest, of_file
from anaphora_asp.workers.mapping import ErrorHandler, ProgressHandler

FORMAT, VERSION = "anaphora experiment results", 1
Results = dict[str, Any]
GAP_SCORES = ("examples", *GAP_MEASURES, "bias")
SCORES = ("anaphoric", "accuracy", "within", "across", "grounded", "precision", "f1")


def run_experiment(
    path: str | Path,
    *,
    data: str | Path | None = None,
    kept_in: str | Path | None = None,
    limits: Limits | None = None,
    jobs: int | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> Results:
    """The content of `results.json`. With `kept_in`, an SQLite file, a later call resumes from this one."""
    plan, store = read_plan(path, data=data, limits=limits), Path(kept_in) if kept_in else None
    return results_of(run(plan, kept_in=store, jobs=jobs, on_error=on_error, on_progress=on_progress))


def results_of(state: Run) -> Results:
    plan = state.plan
    results = {
        "format": FORMAT,
        "version": VERSION,
        "title": plan.title,
        "language": plan.language.name,
        "task": asdict(plan.task),
        "statistics": {"correction": plan.correction, **asdict(plan.resampling)},
        "software": fingerprints.of_software(),
        "tables": list(_tables(state)),
        "unread": state.unread,
        "corpora": {name: _corpus(state, name) for name in plan.corpora},
        "variants": {name: _variant(plan, name) for name in plan.variants},
        "rule_files": {_relative(name, Path(plan.file).parent): text for name, text in plan.rule_files.items()},
        "lexicon_files": plan.lexicon_files,
        "counts_files": plan.counts_files,
    }
    written = [path for each in plan.corpora.values() for path in (*each.paths, each.model)]
    written += [file for each in plan.variants.values() for file in (each.algorithm, *each.rules, each.lm) if file]
    written += [plan.language.name] * bool(plan.language.own_folder)
    files = [*written, *map(expanduser, written), *plan.rule_files, *plan.lexicon_files, *plan.counts_files]
    shareable: Results = _reworded(results, without_absolute_paths(files, [Path(plan.file).parent, plan.data]))
    return shareable


def _reworded(data: Any, reword: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {reword(key): _reworded(value, reword) for key, value in data.items()}
    if isinstance(data, list):
        return [_reworded(item, reword) for item in data]
    return reword(data) if isinstance(data, str) else data


def read_results(path: str | Path) -> Results:
    results = parse_json(read_text(path), str(path))
    if not isinstance(results, dict) or results.get("format") != FORMAT:
        raise InputError("does not hold the results of an experiment", str(path))
    if results.get("version") != VERSION:
        raise InputError(f"is not of version {VERSION}, the only one that this release reads", str(path))
    return results


def _tables(state: Run) -> Iterator[dict[str, Any]]:
    plan = state.plan
    entries = [*plan.entries, *(Entry(s.table, state.winners[s], s.of, (s.report_on,)) for s in plan.searches)]
    for title in dict.fromkeys(entry.table for entry in entries):
        for search in (each for each in plan.searches if each.table == title):
            rows = [_scores(state, search.choose_on, name) for name in search.orderings]
            about = _about(state, title, search.choose_on)
            yield about | {"chosen_on": True, "rows": sorted(rows, key=lambda row: -(row[about["measure"]] or 0))}
        own = [entry for entry in entries if entry.table == title]
        tables = {name: _rows(state, name, own) for name in plan.corpora if any(name in each.corpora for each in own)}
        tested = [row for rows in tables.values() for row in rows if "p" in row]
        for row, p in zip(tested, adjusted([row["p"] for row in tested], plan.correction), strict=True):
            row["p_adjusted"] = p
        for corpus, rows in tables.items():
            yield _about(state, title, corpus) | {"chosen_on": False, "tests": len(tested), "rows": rows}


def _about(state: Run, title: str, corpus: str) -> dict[str, Any]:
    return {"title": title, "corpus": corpus, "measure": state.measure_on(corpus)}


def _rows(state: Run, corpus: str, entries: list[Entry]) -> list[dict[str, Any]]:
    """A baseline that has no row of its own gets one, above the first that is tested against it."""
    pairs = dict.fromkeys((entry.variant, entry.baseline) for entry in entries if corpus in entry.corpora)
    listed = {variant for variant, _ in pairs}
    rows = []
    for variant, baseline in pairs:
        if baseline not in listed:
            listed.add(baseline)
            rows.append(_scores(state, corpus, baseline))
        rows.append(
            _scores(state, corpus, variant) | ({} if variant == baseline else _test(state, corpus, variant, baseline))
        )
    return rows


def _scores(state: Run, corpus: str, variant: str) -> dict[str, Any]:
    counts = state.total(corpus, variant)
    if state.plan.task.kind == "centering":
        return {"variant": variant, "utterances": counts["counted"], **shares(counts)}
    if state.measure_on(corpus) == "f1":
        return {"variant": variant} | {name: getattr(GapEvaluation(counts=counts), name) for name in GAP_SCORES}
    row = {"variant": variant} | {name: getattr(Score(counts), name) for name in SCORES}
    chains = state.chain_scores(corpus, variant)
    return row | ({"conll": sum(chains, ChainScore()).conll} if chains else {})


def _test(state: Run, corpus: str, variant: str, baseline: str) -> dict[str, Any]:
    task, measure = state.plan.task, state.measure_on(corpus)
    if measure == "conll":
        old, new = (state.chain_scores(corpus, name) for name in (baseline, variant))
        paired = paired_by_conll(old, new, state.plan.resampling)
        return {
            "baseline": baseline,
            "difference": paired.difference(),
            "interval": paired.interval(),
            "p": paired.permutation_p(),
        }
    part, whole = (CENTERING_MEASURES if task.kind == "centering" else SHARES)[measure]
    sides = [[document.outcomes[name] for document in state.documents[corpus]] for name in (baseline, variant)]
    before, after = ([(each["counts"].get(part, 0), each["counts"].get(whole, 0)) for each in side] for side in sides)
    if not all(any(count for _, count in side) for side in (before, after)):
        return {"baseline": baseline}
    paired = PairedDocuments(before, after, state.plan.resampling)
    row = {"baseline": baseline, "difference": paired.difference(), "interval": paired.interval()}
    if task.kind == "centering":
        return row | {"p": paired.permutation_p()}
    bits = [(int(old["right"], 16), int(new["right"], 16)) for old, new in zip(*sides, strict=True)]
    fixed, broken = (
        sum((new & ~old).bit_count() for old, new in bits),
        sum((old & ~new).bit_count() for old, new in bits),
    )
    return row | {
        "fixed": fixed,
        "broken": broken,
        "p": paired.permutation_p() if measure == "f1" else mcnemar(fixed, broken),
    }


def _corpus(state: Run, name: str) -> dict[str, Any]:
    used = {document.file for document in state.documents[name]}
    own = [(Path(file), in_checkout) for file, in_checkout in state.files[name].files if file in used]
    paths = [path for file, in_checkout in own for path in [file, annotation_file(file)][: 1 + in_checkout]]
    files = {_relative(path, state.plan.data): of_file(path) for path in paths}
    selection = {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(state.plan.corpora[name]).items()
    }
    summary = {"documents": len(state.documents[name]), "sha256": digest(*sorted(files.values()))}
    summary["as_read_sha256"] = digest(*sorted(each.fingerprint for each in state.documents[name]))
    return selection | summary | {"files": files}


def _variant(plan: Plan, name: str) -> dict[str, Any]:
    resolver = plan.resolvers[name]
    rulebooks = [each.rulebook for each in resolver.passes]
    files = dict.fromkeys(file.short_name for each in rulebooks for file in each.files if file.name != "--priority")
    return {
        "options": plan.variants[name].options,
        "sha256": fingerprints.of_resolver(resolver),
        "parameters": {key: value for each in rulebooks for key, value in each.parameters.items()},
        "rules": [_relative(file, Path(plan.file).parent) for file in files],
        "annotation_used": resolver.annotation_used,
    }


def _relative(file: str | Path, folder: Path) -> str:
    return (Path(file).relative_to(folder) if Path(file).is_relative_to(folder) else Path(file)).as_posix()
