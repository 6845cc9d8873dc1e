"""Reading an experiment file. `docs/experiments.md` describes it."""

import math
import re
from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path
from typing import Any

from anaphora_asp.centering.statistics import MEASURES as CENTERING_MEASURES
from anaphora_asp.counts.files import BUILT_IN
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.limits import Limits
from anaphora_asp.experiments import fingerprints
from anaphora_asp.experiments.plan import Entry, Plan, Search, Selection, Task
from anaphora_asp.experiments.significance import CORRECTIONS, Resampling
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.model.errors import AnaphoraError, InputError, suggestion
from anaphora_asp.readers.formats import FORMATS
from anaphora_asp.readers.text import read_text
from anaphora_asp.readers.toml import Kinds, Table, read_toml
from anaphora_asp.resources import RULES

VERSION = 1
MAX_VARIANTS = 2_000
MAX_RESAMPLES = 1_000_000
MAIN_TABLE = "Variants"
MEASURES = {"resolution": ("accuracy", "grounded"), "centering": tuple(CENTERING_MEASURES)}

WORDS, TABLES = (str, list), (list, dict)
TOP_KEYS: Kinds = {
    **{"version": int, "title": str, "task": str, "measure": str, "unquoted": bool, "gold": bool, "baseline": str},
    **{"correction": str, "confidence": float, "resamples": int, "seed": int, "corpora": dict},
    **{"variant": TABLES, "grid": TABLES, "ablation": TABLES, "search": TABLES},
}
CORPUS_KEYS: Kinds = {
    "path": WORDS,
    "split": WORDS,
    "genres": WORDS,
    "input_format": str,
    "model": str,
    "reparse": bool,
}
CHANGE_KEYS: Kinds = {
    "algorithm": str,
    "rules": WORDS,
    "without": WORDS,
    "set": dict,
    "priority": dict,
    "lexicon": str,
    "counts": str,
}
VARIANT_KEYS: Kinds = {"name": str, "of": str, **CHANGE_KEYS, "table": str, "baseline": str, "corpora": WORDS}
GRID_KEYS: Kinds = {**VARIANT_KEYS, "vary": dict}
ABLATION_KEYS: Kinds = {"of": str, "names": WORDS, "table": str, "corpora": WORDS}
SEARCH_KEYS: Kinds = {"of": str, "criteria": list, "choose_on": str, "report_on": str, "table": str}
FIELDS = {"set": "parameters", "priority": "priorities"}


def read_plan(path: str | Path, *, data: str | Path | None = None, limits: Limits | None = None) -> Plan:
    """Corpora are looked for under `data`, by default the file's folder, where rules, lexicons and counts are."""
    top = read_toml(path, VERSION).checked(TOP_KEYS, "an experiment")
    kind = top.choice("task", MEASURES)
    for key, fitting in (("unquoted", "resolution"), ("gold", "centering")):
        if top.get(key) and kind != fitting:
            raise top.error(key, f'{key} goes only with task = "{fitting}"')
    task = Task(kind, top.choice("measure", MEASURES[kind]), top.get("unquoted", False), top.get("gold", False))
    folder = Path(path).parent
    title = top.get("title", Path(path).stem)
    data = folder if data is None else Path(data)
    plan = Plan(
        str(path), title, task, top.choice("correction", CORRECTIONS), _resampling(top), data, _corpora(top, data)
    )
    for name in (name for name, selection in plan.corpora.items() if selection.genres):
        plan.genre_lines[name] = top.table("corpora").table(name).line("genres")
    Expansion(plan, top, folder, limits or Limits()).fill()
    return plan


def _resampling(top: Table) -> Resampling:
    ranges = {"confidence": (0.5, 0.9999), "resamples": (100, MAX_RESAMPLES), "seed": (0, 2**32 - 1)}
    for key, (least, most) in ranges.items():
        if not least <= top.get(key, least) <= most:
            raise top.error(key, f"{key} should be from {least:,} to {most:,}")
    return Resampling(**{key: top.get(key) for key in ranges if top.get(key) is not None})


def _corpora(top: Table, data: Path) -> dict[str, Selection]:
    named = top.table("corpora")
    if not named.content:
        raise top.error("corpora", 'an experiment needs [corpora], with a line such as dev = { path = "gum" }')
    corpora = {}
    for name, value in named.content.items():
        if isinstance(value, dict):
            table = named.table(name).checked(CORPUS_KEYS, "a corpus")
            genres = tuple(genre.lower() for genre in table.words("genres"))
            corpora[name] = Selection(
                tuple(table.words("path")),
                tuple(dict.fromkeys(table.words("split"))),
                genres,
                table.get("input_format") and table.choice("input_format", tuple(FORMATS)),
                table.get("model", Selection.model),
                table.get("reparse", False),
            )
        else:
            corpora[name] = Selection(tuple(named.words(name)), (), ())
        if not corpora[name].paths:
            raise named.error(name, f"the corpus {name} needs a path")
    return corpora


class Expansion:
    """Fills a plan with the variants, rows and searches of a file."""

    def __init__(self, plan: Plan, top: Table, folder: Path, limits: Limits) -> None:
        self._plan, self._top, self._folder, self._limits = plan, top, folder, limits

    def fill(self) -> None:
        rows: list[tuple[Table, str]] = []
        for kind, table in self._top.tables_in_order("variant", "grid"):
            if kind == "grid":
                rows += [(table, name) for name in self._grid(table.checked(GRID_KEYS, "a grid"))]
            else:
                rows.append((table, self._variant(table.checked(VARIANT_KEYS, "a variant"))))
        if not rows:
            raise self._top.error(None, "an experiment needs at least one [[variant]] or [[grid]]")
        overall = self._top.get("baseline") and self._named(self._top, "baseline")
        firsts: dict[str, str] = {}
        for table, name in rows:
            title = table.get("table", MAIN_TABLE)
            baseline = self._named(table, "baseline", overall or firsts.setdefault(title, name))
            self._plan.entries.append(Entry(title, name, baseline, self._corpora_of(table)))
        for table in self._top.tables("ablation"):
            self._ablation(table.checked(ABLATION_KEYS, "an ablation"), self._named(table, "of", overall or rows[0][1]))
        for table in self._top.tables("search"):
            self._search(table.checked(SEARCH_KEYS, "a search"), self._named(table, "of", overall or rows[0][1]))

    def _named(self, table: Table, key: str, default: str = "") -> str:
        name: str = table.get(key, default)
        if name not in self._plan.variants:
            hint = suggestion(name, self._plan.variants) if self._plan.variants else "it must come earlier in the file"
            raise table.error(key, f"there is no variant {name}; {hint}")
        return name

    def _corpora_of(self, table: Table, key: str = "corpora") -> tuple[str, ...]:
        for name in table.words(key):
            if name not in self._plan.corpora:
                raise table.error(key, f"there is no corpus {name}; {suggestion(name, self._plan.corpora)}")
        return tuple(dict.fromkeys(table.words(key) or self._plan.corpora))

    def _make_room(self, table: Table, key: str, count: int) -> None:
        if len(self._plan.variants) + count > MAX_VARIANTS:
            raise table.error(key, f"this makes {count:,} variants; the limit is {MAX_VARIANTS:,} an experiment")

    def _add(self, variant: Variant, table: Table) -> str:
        known = self._plan.variants.setdefault(variant.name, variant)
        if known != variant:
            raise table.error("name", f"two different variants are named {variant.name}; give one another name")
        if variant.name not in self._plan.resolvers:
            try:
                centering = self._plan.task.kind == "centering"
                self._plan.resolvers[variant.name] = variant.resolver(self._folder, self._limits, centering=centering)
            except AnaphoraError as error:
                if error.line:
                    raise
                cause = error.cause if (error.file or "-").startswith("-") else str(error)
                raise _located(cause, table) from None
            self._note_files(variant)
        return variant.name

    def _note_files(self, variant: Variant) -> None:
        """Now, since they may be edited while the experiment runs."""
        plan = self._plan
        for name in (file.name for file in plan.resolvers[variant.name].rulebook.files):
            if name not in plan.rule_files and name != "--priority" and not Path(name).is_relative_to(RULES):
                plan.rule_files[name] = read_text(name)
        counts = None if variant.counts == BUILT_IN else variant.counts
        for hashes, file in ((plan.lexicon_files, variant.lexicon), (plan.counts_files, counts)):
            if file and file not in hashes:
                hashes[file] = fingerprints.of_file(self._folder / file)

    def _base(self, table: Table) -> Variant:
        start = self._plan.variants[self._named(table, "of")] if table.get("of") is not None else Variant()
        changes: dict[str, Any] = {}
        for key, kind in CHANGE_KEYS.items():
            if table.get(key) is not None and kind is dict:
                inner = table.table(key)
                changes[FIELDS[key]] = {name: _word(inner, name, value) for name, value in inner.content.items()}
            elif table.get(key) is not None:
                changes[key] = table.words(key) if kind == WORDS else table.get(key)
        variant = start.changed("", **changes)
        return variant.changed(table.get("name") or variant.options.removeprefix("-a "))

    def _variant(self, table: Table) -> str:
        self._make_room(table, "name", 1)
        return self._add(self._base(table), table)

    def _grid(self, table: Table) -> Iterator[str]:
        base, axes = self._base(table), list(_axes(table.table("vary")))
        if not axes:
            raise table.error("vary", 'a grid needs something to vary, as in vary.cf_order = ["surface", "random"]')
        self._make_room(table, "vary", math.prod(map(len, axes)))
        for cell in product(*axes):
            variant = base
            for _, changes in cell:
                variant = variant.changed("", **changes)
            name = ", ".join(filter(None, [table.get("name"), *(label for label, _ in cell)])) or base.name
            yield self._add(variant.changed(name), table)

    def _ablation(self, table: Table, of: str) -> None:
        rulebook = self._plan.resolvers[of].rulebook
        in_use = {
            name for each in rulebook.live for name in each.named("reject", "skip", "cost", "reading_cost", "feature")
        }
        known = [
            name
            for name in (*rulebook.filters, *rulebook.criteria, *rulebook.features)
            if name not in (*rulebook.without, "pinned")
        ]
        names = dict.fromkeys(table.words("names") or (name for name in known if name in in_use))
        self._make_room(table, "of", len(names))
        for name in names:
            added = self._add(self._plan.variants[of].changed(f"{of} without {name}", without=[name]), table)
            self._plan.entries.append(
                Entry(table.get("table", f"Ablation of {of}"), added, of, self._corpora_of(table))
            )

    def _search(self, table: Table, of: str) -> None:
        if self._plan.task.kind != "resolution":
            raise table.error(None, 'a search goes only with task = "resolution"')
        if not (table.get("choose_on") and table.get("report_on") and len(set(table.words("criteria"))) > 1):
            raise table.error(None, "a search needs two or more criteria, a corpus to choose_on and one to report_on")
        (choose_on,), (report_on,) = (self._corpora_of(table, key) for key in ("choose_on", "report_on"))
        earlier = self._plan.searches
        if {choose_on, *(each.choose_on for each in earlier)} & {report_on, *(each.report_on for each in earlier)}:
            raise table.error("report_on", "a corpus that a search chooses on cannot also be reported on")
        priorities = self._priorities(table, of)
        self._make_room(table, "criteria", math.factorial(len(priorities)))
        orderings = []
        for order in permutations(priorities):
            moved = dict(zip(order, map(str, priorities.values()), strict=True))
            variant = self._plan.variants[of].changed(f"{of}: {' > '.join(order)}", priorities=moved)
            orderings.append(self._add(variant, table))
        earlier.append(Search(table.get("table", f"Orderings of {of}"), of, tuple(orderings), choose_on, report_on))

    def _priorities(self, table: Table, of: str) -> dict[str, int]:
        """Those of the criteria to order, the highest first."""
        entries = catalogue(self._plan.resolvers[of].rulebook)
        held = {each.name: int(each.value) for each in entries if each.kind == "criterion" and each.value.isdigit()}
        for name in table.words("criteria"):
            if name not in held:
                raise table.error("criteria", f"{of} has no criterion {name}; {suggestion(name, held)}")
        chosen = {name: priority for name, priority in held.items() if name in table.words("criteria")}
        if len(set(chosen.values())) < len(chosen):
            raise table.error(
                "criteria", f"some of these share a priority in {of}; give them different ones to exchange"
            )
        return chosen


def _located(cause: str, table: Table) -> InputError:
    """At the key whose name or value the cause speaks of first."""
    said = cause.partition(";")[0]

    def places(within: Table) -> Iterator[tuple[Table, str]]:
        for key, value in within.content.items():
            if isinstance(value, dict):
                yield from places(within.table(key))
            elif key.lower() not in ("name", "table", "of", "baseline", "corpora"):
                words = map(str, value if isinstance(value, list) else [value])
                if any(word and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", said) for word in (key, *words)):
                    yield within, key

    within, key = next(places(table), (table, None))
    return within.error(key, cause)


def _word(table: Table, key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int):
        raise table.error(key, f"a value of {key} should be text in quotes or a whole number")
    return str(value)


def _axes(vary: Table) -> Iterator[list[tuple[str, dict[str, Any]]]]:
    """For each thing that is varied, each value's label and the changes that it makes."""
    for written in vary.content:
        key = written.lower()
        if key in FIELDS:
            inner = vary.table(written)
            yield from (_settings(inner, name, FIELDS[key]) for name in inner.content)
        elif key not in CHANGE_KEYS:
            yield _settings(vary, written, "parameters")
        else:
            yield [_cell(vary, key, value) for value in _values(vary, written)]


def _values(table: Table, key: str) -> list[Any]:
    values = table.get(key)
    if not isinstance(values, list) or not values:
        raise table.error(key, f"{key} should be a list of the values to try, in square brackets")
    return values


def _settings(table: Table, name: str, field: str) -> list[tuple[str, dict[str, Any]]]:
    words = [_word(table, name, value) for value in _values(table, name)]
    return [(f"{name}{'=' if field == 'parameters' else ' at '}{word}", {field: {name: word}}) for word in words]


def _cell(vary: Table, key: str, value: object) -> tuple[str, dict[str, Any]]:
    if CHANGE_KEYS[key] != WORDS:
        return _word(vary, key, value), {key: _word(vary, key, value)}
    words = [word for item in (value if isinstance(value, list) else [value]) if (word := _word(vary, key, item))]
    return f"{'without' if key == 'without' else 'with'} {' and '.join(words)}" if words else "", {key: words}
