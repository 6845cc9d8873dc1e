"""An algorithm with the user's changes applied, and the programs made from it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

from anaphora_asp.engine.count_facts import COUNT_FACTS
from anaphora_asp.engine.facts.vocabulary import DECLARATIONS, FACTS, VALUES, Signature, quote
from anaphora_asp.engine.mention_places import MentionPlaces
from anaphora_asp.engine.rulebook.files import RuleFile, Statement, load, parse
from anaphora_asp.engine.rulebook.parameters import CONSTANT, parameter_values
from anaphora_asp.engine.rulebook.predicates import ABOUT_LINKS, ANTECEDENT
from anaphora_asp.engine.rulebook.programs import Program, build_program
from anaphora_asp.engine.rulebook.pruning import able_to_fire
from anaphora_asp.engine.rulebook.routing import HEAD, routes
from anaphora_asp.files.naming import without_absolute_paths
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.resources import RULES

SELECTION = RULES / "filters" / "selection.lp"
LANGUAGE = RULES / "languages" / "en" / "language.lp"
WEIGHTS_VERSION = 1
LEARNED = {("learned_weight", 2), ("weights_version", 1)}
MISTAKE = ("mistake", 3)
OFF, PINNED = ("off", 1), ("pinned", 2)
# What `DocumentSolver` may add to the facts of a text. A rule that needs anything else is left out.
SUPPLIED = {("settled", 1), ANTECEDENT, ("entity", 2), ("first_in_view", 1), ("in_block", 1)}
SUPPLIED |= {("only_links", 0), ("asked", 2), ("bridge", 2), ("gold", 2), ("left_unlinked", 1), *COUNT_FACTS}


def algorithms() -> list[str]:
    return sorted(path.stem for path in (RULES / "algorithms").glob("*.lp"))


def algorithm_path(algorithm: str | Path) -> Path:
    name = str(algorithm)
    if name.lower() in algorithms():
        return RULES / "algorithms" / f"{name.lower()}.lp"
    if name.lower().endswith(".lp") or Path(name).is_file():
        return Path(name)
    raise RuleError(f"there is no algorithm {name}; {suggestion(name, algorithms())}")


def is_whole_algorithm(path: Path) -> bool:
    """A file that is or includes an algorithm, a search or the agreement filters. Any other adds to one."""
    files = list(load(path, set()))
    names = [file.short_name for file in files]
    declared = {name for statement in files[-1].statements for name in statement.named("reject", "cost")}
    starts = (
        "rules/algorithms/",
        "rules/search/distance",
        "rules/search/fallbacks",
        "rules/search/weighing",
        "rules/filters/standard",
        "rules/filters/agreement",
    )
    if path.resolve().is_relative_to(RULES):
        return names[-1].startswith(starts[0])
    return any(name.startswith(starts) for name in names) or {"gender", "number"} <= declared


def load_files(
    algorithm: str | Path, rules: Iterable[str | Path], priorities: Mapping[str, int | str], *, selecting: bool = False
) -> list[RuleFile]:
    """The selection filter if it is wanted and missing, the core, the algorithm, the user's files, new priorities."""
    seen: set[Path] = set()
    paths = [*sorted((RULES / "core").glob("*.lp")), LANGUAGE, algorithm_path(algorithm), *map(Path, rules)]
    files = [file for path in paths for file in load(path, seen)]
    if selecting and not any("selection" in each.named("criterion") for file in files for each in file.statements):
        files[:0] = load(SELECTION, seen)
    statements = [statement for file in files for statement in file.statements]
    if not all(statement.built_in for statement in statements):
        files += load(RULES / "support" / "mistakes.lp", seen)
    criteria = [name for statement in statements for name in statement.named("criterion")]
    for name, priority in priorities.items():
        if name not in criteria and any(name in statement.named("feature") for statement in statements):
            raise RuleError(
                f"{name} is a feature, which has no priority; did you mean to give it a weight?", "--priority"
            )
        if name not in criteria and not _may_be_derived(name, statements):
            raise RuleError(f"there is no criterion {name}; {suggestion(name, criteria)}", "--priority")
        if not re.fullmatch(r"[0-9]{1,2}", str(priority).strip()):
            raise RuleError(f"a priority is a whole number from 0 to 99, not {priority}", "--priority")
        term = name if CONSTANT.fullmatch(name) else quote(name)
        terms = [term, *(f"{term}({','.join('ABC'[:arity])})" for arity in (1, 2, 3) if term == name), quote(name)]
        moves = [f"moved({each}, {int(priority)}) :- criterion({each}, _)." for each in dict.fromkeys(terms)]
        files.append(parse("\n".join(moves), "--priority", True))
    return files


def _may_be_derived(name: str, statements: Sequence[Statement]) -> bool:
    """Where a user's rule takes a name from a variable, any word of their rules may be that name."""
    own = [statement for statement in statements if not statement.built_in]
    has_unnamed = any(each is None for statement in own for _, each in statement.names)
    words = " ".join([*(statement.text for statement in own), *(word for values in VALUES.values() for word in values)])
    return has_unnamed and bool(re.search(rf"\b{re.escape(name)}\b(?!\()", words))


class Rulebook:
    def __init__(
        self,
        files: Sequence[RuleFile],
        without: Iterable[str] = (),
        settings: Mapping[str, str | int] | None = None,
        dropped: Iterable[Statement] = (),
    ) -> None:
        self.files = files
        self.without = frozenset(without)
        self._given = dict(settings or {})
        self._dropped = frozenset(dropped)
        self.written = [statement for file in files for statement in file.statements]
        self.filters = self.first_naming("reject", "skip")
        self.criteria = self.first_naming("criterion")
        self.features = self.first_naming("feature")
        for name in sorted(filterfalse(self.has_name, self.without)):
            known = [*self.filters, *self.criteria, *self.features]
            raise RuleError(f"there is no filter, criterion or feature {name}; {suggestion(name, known)}", "--without")
        self.parameters = parameter_values(self.written, self._given)
        self.statements = self._in_force()
        self.has_user_rules = not all(statement.built_in for statement in self.written)
        self.wide_reach = max(int(self.parameters["wide_reach"]), 0)
        self._programs: dict[frozenset[Signature], Program] = {}

    def variant(
        self, *, parts: Iterable[str] = (), without: Iterable[str] = (), dropping: Iterable[Statement] = ()
    ) -> Rulebook:
        """With more built-in files, more names switched off, or some statements left out."""
        seen = {Path(file.name) for file in self.files}
        added = [file for part in parts for file in load(RULES / part, seen)]
        return Rulebook([*added, *self.files], {*self.without, *without}, self._given, {*self._dropped, *dropping})

    def followed_by(self, file: RuleFile) -> Rulebook:
        return Rulebook([*self.files, file], self.without, self._given, self._dropped)

    @property
    def weighs_segments(self) -> bool:
        return self.parameters["reading_scope"] == "segment"

    def has_name(self, name: str) -> bool:
        return name in {*self.filters, *self.criteria, *self.features} or _may_be_derived(name, self.written)

    @cached_property
    def looks_everywhere(self) -> bool:
        """Whether a user's rule may ask about mentions other than those of a search."""
        places = MentionPlaces(self.written)
        return not all(statement.built_in or places.is_local(statement) for statement in self.written)

    def with_centers(self) -> Rulebook:
        has_them = any(("cb", 2) in statement.defines for statement in self.written)
        return self if has_them else self.variant(parts=["centering/centers.lp"])

    @cached_property
    def with_measures(self) -> Rulebook:
        """With the rules that corpus studies count by, on top of the user's own centering if they have one."""
        centering = self.with_centers()
        has_rule_1 = any(("breaks_rule_1", 2) in statement.defines for statement in centering.written)
        return centering.variant(parts=["support/measures.lp", *["centering/pronominal.lp"] * (not has_rule_1)])

    def first_naming(self, *predicates: str) -> dict[str, Statement]:
        """Each name that heads with these predicates give, and where it first stands."""
        first: dict[str, Statement] = {}
        for statement in self.written:
            for name in statement.named(*predicates):
                first.setdefault(name, statement)
        return first

    def _in_force(self) -> list[Statement]:
        """Without what is switched off, what a later file ranks or weighs anew, and output directives."""
        ranked_in = {name: statement.file for statement in self.written for name in statement.named("criterion")}
        learned = [statement for statement in self.written if statement.defines & LEARNED and statement.kind == "Rule"]
        gone = self._dropped | {statement for statement in learned if statement.file != learned[-1].file}
        kept = []
        for statement in self.written:
            if statement.kind in ("Definition", "Program", "ShowSignature", "ShowTerm") or statement in gone:
                continue
            if len(statement.names) == 1:
                predicate, name = statement.names[0]
                if name in self.without or (name and predicate == "criterion" and ranked_in[name] != statement.file):
                    continue
            kept.append(statement)
        return kept

    def _settings(self) -> list[str]:
        switches = [quote(name) for name in self.without] + [name for name in self.without if CONSTANT.fullmatch(name)]
        return [
            *(f"#const {name} = {value}." for name, value in self.parameters.items()),
            *(f"off({name})." for name in sorted(switches)),
        ]

    @cached_property
    def routed(self) -> dict[Statement, Statement]:
        """Where features are summed: each filter and feature that reads links, and how it is renamed."""
        return routes(self.statements)

    @cached_property
    def live(self) -> list[Statement]:
        """The statements in force, less the built-in ones that the parameters keep from ever firing."""
        renamed = (name for statement in self.routed.values() for name in statement.defines)
        return able_to_fire(self.statements, self.parameters, {*self._supplied, *renamed})

    @cached_property
    def _supplied(self) -> set[Signature]:
        has_pins = any("pinned" in statement.named("reject") for statement in self.written)
        return {*FACTS, *SUPPLIED, *[OFF] * bool(self.without), *[PINNED] * has_pins}

    @cached_property
    def may_renumber(self) -> bool:
        """Whether a program may count mentions from anywhere, and hold several documents."""
        keeps_numbers = any(("keeps_numbers", 0) in statement.defines for statement in self.live)
        return not (keeps_numbers or self.has_user_rules or self.weighs_segments)

    def program(self, shown: Iterable[Signature], extra: Sequence[Statement] = ()) -> Program:
        """The rules, of these and the extra ones, that can bear on the links or on the shown predicates."""
        key = frozenset(shown) | ({MISTAKE} if self.has_user_rules else set())
        if key in self._programs and not extra:
            return self._programs[key]
        rules = [*(self.routed.get(each, each) for each in self.live), *extra]
        only_links = self.may_renumber and not extra and key <= ABOUT_LINKS
        program = build_program(rules, self._settings(), key, self._supplied, only_links=only_links)
        return program if extra else self._programs.setdefault(key, program)

    def deriving(self, shown: Iterable[Signature]) -> Program:
        """Only the rules that these predicates rest on, to be run over facts that the caller gives."""
        needed = set(shown)
        lines = [*self._settings(), *(f"#show {name}/{arity}." for name, arity in sorted(needed))]
        rules = [each for each in self.statements if each.kind == "Rule"]
        while fresh := {name for each in rules if each.defines & needed for name in each.reads} - needed:
            needed |= fresh
        kept = tuple(each for each in rules if each.defines & needed)
        return Program("\n".join([*(each.text for each in kept), *lines]), kept, frozenset(needed))

    def readable(self) -> str:
        """Every rule in force as it was written, comments and all."""
        in_force = set(self.statements)
        shareable = without_absolute_paths((file.short_name for file in self.files), [Path()])
        sections = []
        for file in self.files:
            source = bytearray(file.source)
            for statement in reversed(file.statements):
                start, end = statement.extent
                if statement in self.routed:
                    ((name, _),) = self.routed[statement].defines
                    source[start:end] = HEAD.sub(name, file.source_of(statement)).encode()
                elif statement not in in_force and statement.kind != "Minimize":
                    source[start:end] = b"%* " + statement.text.replace("%", "").encode() + b" *%"
            text = re.sub(r"\n\s*\n", "\n\n", source.decode().strip())
            sections.append(f"%%%% {quote(shareable(file.short_name))}\n\n{text}\n")
        return "\n".join([*sections, "%%%% Settings\n", *self._settings(), DECLARATIONS])
