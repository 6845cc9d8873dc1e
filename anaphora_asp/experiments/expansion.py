"""Spelling out an experiment file's variants, grids, ablations and searches."""

import math
import re
from collections.abc import Iterator
from itertools import permutations, product
from pathlib import Path

from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.evidence.counts.files import BUILT_IN
from anaphora_asp.experiments.plan import Entry, Plan, Search
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.experiments.written_changes import CHANGE_KEYS, axes_of, changes_in
from anaphora_asp.files.text import read_text
from anaphora_asp.files.toml import WORDS, Kinds, Table
from anaphora_asp.languages import ENGLISH
from anaphora_asp.model.errors import AnaphoraError, InputError, suggestion
from anaphora_asp.readers.outputs import of_file
from anaphora_asp.resources import RULES

MAX_VARIANTS = 2_000
MAIN_TABLE = "Variants"
VARIANT_KEYS: Kinds = {"name": str, "of": str, **CHANGE_KEYS, "table": str, "baseline": str, "corpora": WORDS}
GRID_KEYS: Kinds = {**VARIANT_KEYS, "vary": dict}
ABLATION_KEYS: Kinds = {"of": str, "names": WORDS, "table": str, "corpora": WORDS}
SEARCH_KEYS: Kinds = {"of": str, "criteria": list, "choose_on": str, "report_on": str, "table": str}


class Expansion:
    """Fills a plan with the variants, rows and searches of a file."""

    def __init__(self, plan: Plan, top: Table, folder: Path, limits: Limits | None) -> None:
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
        for name in (file.name for each in plan.resolvers[variant.name].passes for file in each.rulebook.files):
            if name not in plan.rule_files and name != "--priority" and not Path(name).is_relative_to(RULES):
                plan.rule_files[name] = read_text(name)
        counts = None if variant.counts == BUILT_IN else variant.counts
        for hashes, file in ((plan.lexicon_files, variant.lexicon), (plan.counts_files, counts)):
            if file and file not in hashes:
                hashes[file] = of_file(self._folder / file)

    def _base(self, table: Table) -> Variant:
        plain = Variant(language=self._plan.language.name)
        start = self._plan.variants[self._named(table, "of")] if table.get("of") is not None else plain
        variant = start.changed("", **changes_in(table))
        own_options = variant.changed("", language=ENGLISH.name).options
        return variant.changed(table.get("name") or own_options.removeprefix("-a "))

    def _variant(self, table: Table) -> str:
        self._make_room(table, "name", 1)
        return self._add(self._base(table), table)

    def _grid(self, table: Table) -> Iterator[str]:
        base, axes = self._base(table), list(axes_of(table.table("vary")))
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
        in_use = (name for each in self._plan.resolvers[of].passes for name in _in_use(each.rulebook))
        names = dict.fromkeys(table.words("names") or in_use)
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


def _in_use(rulebook: Rulebook) -> list[str]:
    """The filters, criteria and features that can fire."""
    live = {name for each in rulebook.live for name in each.named("reject", "skip", "cost", "reading_cost", "feature")}
    known = (*rulebook.filters, *rulebook.criteria, *rulebook.features)
    return [name for name in known if name in live and name not in (*rulebook.without, "pinned")]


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
