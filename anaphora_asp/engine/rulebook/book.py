"""An algorithm with the user's changes applied, and the programs made from it."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

from anaphora_asp.engine.facts.vocabulary import DECLARATIONS, SHAPES, SOMETIMES, VALUES, quote
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.files import RuleFile, Statement, load, parse, warn_of_idle_files
from anaphora_asp.engine.rulebook.lexing import tidied
from anaphora_asp.engine.rulebook.parameters import is_constant, parameter_values
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.pruning import able_to_fire, relevant
from anaphora_asp.engine.rulebook.routing import (
    contradictions,
    points_alone_decide,
    reading_judges,
    routes,
    under_name,
    weighs,
)
from anaphora_asp.evidence.source import Shape, Signature, Source
from anaphora_asp.files.naming import without_absolute_paths
from anaphora_asp.installing import LM_MODULES, is_installed
from anaphora_asp.languages import ENGLISH, MAIN_FILE, Language
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.resources import RULES
lazy from anaphora_asp.engine.rulebook.sorts import Sorts

SELECTION = RULES / "filters" / "selection.lp"
SUPPORT = RULES / "support" / "blocks.lp", RULES / "support" / "confidence.lp"
FOREGONE = RULES / "support" / "foregone.lp"
CHAINS = RULES / "chains"
WEIGHTS_VERSION = 1
# The checks that are run beside an added rule for any of these.
CHECKS = {
    "cost_mistakes.lp": {core.COST, core.READING_COST, ("criterion", 2)},
    "centering_mistakes.lp": {core.RANK_BY, core.TRANSITION_COST},
    "weight_mistakes.lp": {*core.FEATURES, core.WEIGHT, core.LEARNED_WEIGHT, ("preset_weight", 2)},
}


def algorithm_names(*, with_model: bool = True) -> list[str]:
    """The name of one that needs the language model ends in -lm."""
    names = sorted(path.stem for path in (RULES / "algorithms").glob("*.lp"))
    return [name for name in names if with_model or not name.endswith("-lm")]


def algorithms() -> list[str]:
    """The built-in ones that this installation can run."""
    return algorithm_names(with_model=is_installed(*LM_MODULES))


def algorithm_path(algorithm: str | Path) -> Path:
    name = str(algorithm)
    if name.lower() in algorithm_names():
        return RULES / "algorithms" / f"{name.lower()}.lp"
    if name.lower().endswith(".lp") or Path(name).is_file():
        return Path(name)
    raise RuleError(f"there is no algorithm {name}; {suggestion(name, algorithm_names())}")


def rule_path(name: str | Path, folder: Path = Path()) -> Path:
    """A user's file, or else the built-in one of that name, as for an include."""
    built_in = RULES / Path(name).as_posix().removeprefix("rules/")
    return built_in if built_in.is_file() and not (folder / name).exists() else folder / name


def load_files(
    algorithm: str | Path,
    rules: Iterable[str | Path],
    priorities: Mapping[str, int | str],
    *,
    selecting: bool = False,
    language: Language = ENGLISH,
) -> list[RuleFile]:
    """The selection filter if it is wanted and missing, the core, the algorithm, the user's files, new priorities."""
    seen: set[Path] = set()
    warn_of_idle_files(language)
    paths = [
        *sorted((RULES / "core").glob("*.lp")),
        *(folder / MAIN_FILE for folder in language.folders),
        algorithm_path(algorithm),
        *map(rule_path, rules),
    ]
    files = [file for path in paths for file in load(path, seen, language)]
    if selecting and not any("selection" in each.named("criterion") for file in files for each in file.statements):
        files[:0] = load(SELECTION, seen)
    added = {name for file in files if file.is_added for each in file.statements for name in each.defines}
    files += [file for name, heads in CHECKS.items() if added & heads for file in load(RULES / "support" / name, seen)]
    return with_priorities(files, priorities)


def with_priorities(given: Sequence[RuleFile], priorities: Mapping[str, int | str]) -> list[RuleFile]:
    files = list(given)
    statements = [statement for file in files for statement in file.statements]
    criteria = [name for statement in statements for name in statement.named("criterion")]
    for name, priority in priorities.items():
        if name not in criteria and any(name in statement.named("feature") for statement in statements):
            raise RuleError(
                f"{name} is a feature, which has no priority; did you mean to give it a weight?", "--priority"
            )
        if name not in criteria and not _may_be_derived(name, statements):
            raise RuleError(f"there is no criterion {name}; {suggestion(name, criteria)}", "--priority")
        if not (str(priority).strip().isdecimal() and len(str(priority).strip()) < 3):
            raise RuleError(f"a priority is a whole number from 0 to 99, not {priority}", "--priority")
        term = name if is_constant(name) else quote(name)
        terms = [term, *(f"{term}({','.join('ABC'[:arity])})" for arity in (1, 2, 3) if term == name), quote(name)]
        moves = [f"moved({each}, {int(priority)}) :- criterion({each}, _)." for each in dict.fromkeys(terms)]
        files.append(parse("\n".join(moves), "--priority"))
    return files


def _may_be_derived(name: str, statements: Sequence[Statement]) -> bool:
    """Where a rule takes a name from a variable, any word of the rules may be that name."""
    if all(given for each in statements for _, given in each.names):
        return False
    words = {term.label for each in statements for term in each.terms() if term.kind == "symbol"}
    return name in words.union(*VALUES.values())


class Rulebook:
    def __init__(
        self,
        files: Sequence[RuleFile],
        without: Iterable[str] = (),
        settings: Mapping[str, str | int] | None = None,
        sources: Sequence[Source] = (),
        dropped: Iterable[Statement] = (),
    ) -> None:
        self.files, self.sources = files, sources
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
        self.parameters = parameter_values([each for each in self.written if each not in self._dropped], self._given)
        self.statements = self._in_force()
        self.added = [statement for file in files if file.is_added for statement in file.statements]
        self.wide_reach = max(int(self.parameters["wide_reach"]), 0)
        # How much text has been solved under it.
        self.work = 0
        self._programs: dict[frozenset[Signature], Program] = {}

    def variant(
        self,
        *,
        parts: Iterable[str] = (),
        without: Iterable[str] = (),
        dropping: Iterable[Statement] = (),
        **settings: int,
    ) -> Rulebook:
        """With more built-in files, more names switched off, other parameters, or some statements left out."""
        seen = {Path(file.name) for file in self.files}
        added = [file for part in parts for file in load(RULES / part, seen)]
        return Rulebook(
            [*added, *self.files],
            {*self.without, *without},
            self._given | settings,
            self.sources,
            {*self._dropped, *dropping},
        )

    def followed_by(self, file: RuleFile) -> Rulebook:
        return Rulebook([*self.files, file], self.without, self._given, self.sources, self._dropped)

    def drawing_on(self, sources: Sequence[Source]) -> Rulebook:
        return Rulebook(self.files, self.without, self._given, sources, self._dropped)

    @property
    def weighs_segments(self) -> bool:
        return self.parameters["reading_scope"] == "segment"

    @cached_property
    def gives_confidence(self) -> bool:
        return weighs(self.statements) and "salience" not in self.without

    @cached_property
    def is_wide(self) -> bool:
        """Whether it is a pass of a scope wider than the default."""
        return any(Path(file.name).parent == CHAINS for file in self.files)

    @property
    def searches(self) -> bool:
        return self.parameters["candidates_from"] == "utterances"

    @cached_property
    def is_foregone(self) -> bool:
        """Whether the option with most points is sure to win. Where candidates are searched for, that saves little."""
        criteria = {name for each in self.live for head, name in each.names if head == "criterion"}
        return (
            not self.searches
            and criteria == {"salience"}
            and points_alone_decide([self.renamed.get(each, each) for each in self.live])
        )

    def has_name(self, name: str) -> bool:
        return name in {*self.filters, *self.criteria, *self.features} or _may_be_derived(name, self.written)

    def with_centers(self) -> Rulebook:
        has_them = any(("cb", 2) in statement.defines for statement in self.written)
        return self if has_them else self.variant(parts=["centering/centers.lp"])

    @cached_property
    def with_measures(self) -> Rulebook:
        """With the rules that corpus studies count by, on top of the user's own centering if they have one."""
        centering = self.with_centers()
        has_rule_1 = any(("breaks_rule_1", 2) in statement.defines for statement in centering.written)
        return centering.variant(
            parts=["support/measures.lp", "support/naming.lp", *["centering/pronominal.lp"] * (not has_rule_1)]
        )

    def declares(self, name: str) -> bool:
        """Whether a statement in force says this, as in `walks_tree.`"""
        return any(name == defined for statement in self.statements for defined, _ in statement.defines)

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
        replaced = (each for each in self.written if each.defines & {core.LEARNED_WEIGHT, core.WEIGHTS_VERSION})
        gone = self._dropped | {each for each in replaced if each.rules and self._order(each) < self._learned_at}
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

    @cached_property
    def _learned_at(self) -> int:
        """The last file of learned weights, which is known by its version line, replaces all before it."""
        return max((self._order(each) for each in self.written if each.heads(core.WEIGHTS_VERSION)), default=-1)

    def _order(self, statement: Statement) -> int:
        return next(at for at, file in enumerate(self.files) if file.name == statement.file)

    @property
    def settings(self) -> list[str]:
        switches = [quote(name) for name in self.without] + [name for name in self.without if is_constant(name)]
        return [
            *(f"#const {name} = {value}." for name, value in self.parameters.items()),
            *(f"off({name})." for name in sorted(switches)),
        ]

    @cached_property
    def routed(self) -> dict[Statement, Statement]:
        """Where features are summed: each filter and feature that reads links, and how it is renamed."""
        return routes(self.statements)

    @cached_property
    def renamed(self) -> dict[Statement, Statement]:
        """Those, and any learned weight that is copied into a later file, where it counts as set by hand."""
        learned = (each for each in self.statements if each.defines == {core.LEARNED_WEIGHT} and each.rules)
        copied = (each for each in learned if 0 <= self._learned_at < self._order(each))
        return self.routed | {each: under_name(each, core.WEIGHT[0]) for each in copied}

    @cached_property
    def _facts(self) -> dict[Signature, Shape]:
        has_pins = any("pinned" in statement.named("reject") for statement in self.written)
        given = SHAPES | SOMETIMES | {name: shape for source in self.sources for name, shape in source.shapes.items()}
        absent = {core.OFF: not self.without, core.PINNED: not has_pins}
        return {name: shape for name, shape in given.items() if not absent.get(name)}

    @cached_property
    def live(self) -> list[Statement]:
        """The statements in force, less those that the parameters keep from ever firing."""
        derived = (name for each in self.renamed.values() for name in each.defines)
        return able_to_fire(self.statements, self.parameters, {*self._facts, *derived, ("judges_readings", 1)})

    @cached_property
    def sorts(self) -> Sorts:
        return self.sorts_with(())

    def sorts_with(self, idle: Iterable[Statement]) -> Sorts:
        """Also of these statements, which may be unable to fire."""
        return Sorts([*dict.fromkeys([*self.live, *idle])], self._facts, self.parameters)

    def program(
        self,
        shown: Iterable[Signature],
        reports: Iterable[Signature] = (),
        extra: Sequence[Statement] = (),
        waived: Collection[Statement] = (),
    ) -> Program:
        """The rules, of these and the extra ones, that can bear on the links or on what is shown or reported."""
        wanted = frozenset({*shown, core.RAN_OUT})
        reported = frozenset({*reports, core.MISTAKE})
        if wanted | reported in self._programs and not extra:
            return self._programs[wanted | reported]
        rules = [self.renamed.get(each, each) for each in self.live]
        rules += [*reading_judges(self.live), *contradictions(self.live)]
        support = [*SUPPORT, *[FOREGONE] * self.is_foregone]
        rules += [each for path in support for file in load(path, set()) for each in file.statements]
        kept = relevant([*(each for each in rules if each.rules), *extra], wanted | reported)
        program = Program(kept, self.settings, self.parameters, self._facts, wanted, reported, (), waived)
        return program if extra else self._programs.setdefault(wanted | reported, program)

    def deriving(self, shown: Iterable[Signature], part: str = "", dropping: Container[Statement] = ()) -> Program:
        """Only the rules that these predicates rest on, to be run over facts that the caller gives."""
        more = [each for file in load(RULES / part, set()) for each in file.statements] if part else []
        return Program(
            [each for each in self.statements if each not in dropping], self.settings, self.parameters
        ).deriving({*shown}, more)

    def readable(self) -> str:
        """Every rule in force as it was written, comments and all."""
        in_force = set(self.statements)
        shareable = without_absolute_paths((file.short_name for file in self.files), [Path()])
        sections, judges = [], [each.text for each in reading_judges(self.live)]
        for file in self.files:
            source = bytearray(file.source)
            for statement in reversed(file.statements):
                start, end = statement.extent
                if statement in self.renamed:
                    (old, _), (new, _) = min(statement.defines), min(self.renamed[statement].defines)
                    source[start : start + len(old)] = new.encode()
                elif statement not in in_force and statement.kind != "Minimize":
                    source[start:end] = b"%* " + statement.text.replace("%", "").encode() + b" *%"
            text = tidied(source.decode())
            sections.append(f"%%%% {quote(shareable(file.short_name))}\n\n{text}\n")
        return "\n".join([*sections, "%%%% Settings\n", *self.settings, *judges, DECLARATIONS])
