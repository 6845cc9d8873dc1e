"""An algorithm with the user's changes applied, and the programs made from it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from anaphora_asp.engine.facts import DECLARATIONS, FACTS, FactSource, Signature, quote
from anaphora_asp.engine.rule_files import RuleFile, Statement, load
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.resources import RULES

DEFAULT_ALGORITHM = "hobbs"
CHOICES = re.compile(r"One of: (.*)\.")
CONSTANT = re.compile(r"[a-z]\w*", re.ASCII)
MAX_NUMBER = 1_000_000


def algorithms() -> list[str]:
    return sorted(path.stem for path in (RULES / "algorithms").glob("*.lp"))


def algorithm_path(algorithm: str | Path) -> Path:
    name = str(algorithm)
    if name.lower() in algorithms():
        return RULES / "algorithms" / f"{name.lower()}.lp"
    if name.lower().endswith(".lp") or Path(name).is_file():
        return Path(name)
    raise RuleError(f"there is no algorithm {name}; {suggestion(name, algorithms())}")


@dataclass(frozen=True)
class Program:
    """Rules ready for clingo: line N of `text` is `statements[N - 1]`."""

    text: str
    statements: tuple[Statement, ...]


class Rulebook:
    def __init__(
        self,
        algorithm: str | Path = DEFAULT_ALGORITHM,
        rules: Iterable[str | Path] = (),
        without: Iterable[str] = (),
        parameters: Mapping[str, str | int] | None = None,
        parts: Iterable[str] = (),
    ) -> None:
        """`parts` are built-in files to add, whether or not the algorithm includes them."""
        core = sorted((RULES / "core").glob("*.lp"))
        paths = [*core, *(RULES / part for part in parts), algorithm_path(algorithm), *map(Path, rules)]
        seen: set[Path] = set()
        self.files: list[RuleFile] = [file for path in paths for file in load(path, seen)]
        self.written = [statement for file in self.files for statement in file.statements]
        self.filters = self._first_naming("reject", "skip")
        self.criteria = self._first_naming("criterion")
        self.declared_parameters = self._first_naming("#const")
        self.without = frozenset(without)
        known = [*self.filters, *self.criteria]
        for name in sorted(self.without - set(known)):
            raise RuleError(f"--without: there is no filter or criterion {name}; {suggestion(name, known)}")
        self.parameters = self._parameters(parameters or {})
        self.statements = self._in_force()
        self.has_user_rules = not all(statement.built_in for statement in self.written)
        self.wide_reach = max(int(self.parameters["wide_reach"]), 0)
        self._programs: dict[frozenset[Signature], Program] = {}

    def _first_naming(self, *predicates: str) -> dict[str, Statement]:
        first: dict[str, Statement] = {}
        for statement in self.written:
            for name in statement.named(*predicates):
                first.setdefault(name, statement)
        return first

    def _parameters(self, given: Mapping[str, str | int]) -> dict[str, str]:
        """The last `#const` of a name wins, and a value given by the caller wins over that."""
        values: dict[str, str] = {}
        for statement in self.written:
            for name in statement.named("#const"):
                value = statement.text.partition(" = ")[2].removesuffix(" [override]").removesuffix(".")
                self._check_value(name, value, values.get(name), statement)
                values[name] = value
        for name, setting in given.items():
            if name not in values:
                raise RuleError(f"--set: there is no parameter {name}; {suggestion(name, values)}")
            value = str(setting).strip()
            value = quote(value.strip('"')) if values[name].startswith('"') else value.lower()
            self._check_value(name, value, values[name], None)
            values[name] = value
        return values

    def _check_value(self, name: str, value: str, earlier: str | None, statement: Statement | None) -> None:
        place = (statement.file, statement.line) if statement else ("--set", None)
        listed = CHOICES.search(self.declared_parameters[name].comment)
        if listed and value not in (choices := listed[1].split(", ")):
            raise RuleError(f"{name} cannot be {value}; {suggestion(value, choices)}", *place)
        if earlier is None or value.startswith('"'):
            return
        is_number = bool(re.fullmatch(r"-?[0-9]{1,7}", value)) and abs(int(value)) <= MAX_NUMBER
        if earlier.lstrip("-").isdigit() and not is_number:
            raise RuleError(f"{name} must be a whole number up to {MAX_NUMBER:,}, not {value}", *place)
        if statement is None and not is_number and (value == "not" or not CONSTANT.fullmatch(value)):
            raise RuleError(f"{name} must be a word or a whole number, not {value}", *place)

    def _in_force(self) -> list[Statement]:
        """Without what is switched off, criteria that a later file ranks anew, and output directives."""
        ranked_in = {name: statement.file for statement in self.written for name in statement.named("criterion")}
        kept = []
        for statement in self.written:
            if statement.kind in ("Definition", "Program", "ShowSignature", "ShowTerm"):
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

    def program(self, shown: Iterable[Signature]) -> Program:
        """The rules that can bear on the links or on the shown predicates."""
        key = frozenset(shown)
        if key not in self._programs:
            statements, reads = _relevant(self.statements, key)
            given = [FactSource.rule(signature) for signature in FACTS if signature in reads]
            shows = [f"#show {name}/{arity}." for name, arity in sorted(key)]
            lines = [*(statement.text for statement in statements), *self._settings(), *given, *shows]
            self._programs[key] = Program("\n".join(lines), tuple(statements))
        return self._programs[key]

    def readable(self) -> str:
        """Every rule in force as it was written, comments and all."""
        in_force = set(self.statements)
        sections = []
        for file in self.files:
            source = bytearray(file.source)
            for statement in reversed(file.statements):
                if statement not in in_force:
                    start, end = statement.extent
                    source[start:end] = b"%* " + statement.text.replace("%", "").encode() + b" *%"
            name = Path(file.name).relative_to(RULES) if Path(file.name).is_relative_to(RULES) else file.name
            text = re.sub(r"\n\s*\n", "\n\n", source.decode().strip())
            sections.append(f"%%%% {quote(str(name))}\n\n{text}\n")
        return "\n".join([*sections, "%%%% Settings\n", *self._settings(), DECLARATIONS])


def _relevant(
    statements: Sequence[Statement], shown: frozenset[Signature]
) -> tuple[list[Statement], frozenset[Signature]]:
    """Leave out the built-in definitions that nothing reads. A user's rules always stay."""
    needed = set(shown)
    kept: set[int] = set()
    while fresh := [
        at
        for at, statement in enumerate(statements)
        if at not in kept and (not statement.built_in or not statement.defines or statement.defines & needed)
    ]:
        kept.update(fresh)
        needed.update(*(statements[at].reads for at in fresh))
    return [statements[at] for at in sorted(kept)], frozenset(needed)
