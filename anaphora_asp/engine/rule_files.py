"""Rule files as statements, with their includes followed."""

from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from clingo import ast
from clingo.ast import AST, ASTType

from anaphora_asp.engine.facts import Signature
from anaphora_asp.engine.rule_text import scan, syntax_error
from anaphora_asp.engine.syntax_trees import (
    as_constraint,
    atoms,
    head_and_conditions,
    must_hold,
    names_of,
    signature,
    switches,
)
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.readers.text import read_text
from anaphora_asp.resources import RULES

MAX_RULE_FILE_CHARACTERS = 2_000_000
# Where the name of a filter or criterion stands among a predicate's arguments.
NAME_POSITION = {("reject", 3): 2, ("skip", 2): 1, ("cost", 4): 2, ("reading_cost", 3): 1, ("criterion", 2): 0}
NAME_POSITION |= {("feature", 3): 2, ("feature", 4): 2}


@dataclass(frozen=True)
class Statement:
    """One statement. `names` has the filter, criterion or parameter that each of its heads names."""

    kind: str
    text: str
    file: str
    line: int
    extent: tuple[int, int]
    built_in: bool
    defines: frozenset[Signature]
    reads: frozenset[Signature]
    names: tuple[tuple[str, str | None], ...]
    comment: str
    needs: frozenset[Signature]
    switches: tuple[tuple[str, bool, str], ...]

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def description(self) -> str:
        """The comment above it, without the wording and the indented examples."""
        lines = [line for line in self.comment.split("\n") if not line.startswith((">", "   "))]
        return " ".join(" ".join(lines).split())

    @property
    def wording(self) -> str:
        """The `%>` lines above it: how an explanation words it."""
        return " ".join(line[1:].strip() for line in self.comment.split("\n") if line.startswith(">"))

    @property
    def is_constraint(self) -> bool:
        return self.kind == "Rule" and not self.defines

    def named(self, *predicates: str) -> list[str]:
        return [name for predicate, name in self.names if name and predicate in predicates]


@dataclass(frozen=True)
class RuleFile:
    """`source` is the text without its includes, as bytes, which is how clingo counts columns."""

    name: str
    source: bytes
    statements: tuple[Statement, ...]
    includes: tuple[tuple[str, int], ...]

    @property
    def short_name(self) -> str:
        return shortened(self.name)

    def source_of(self, statement: Statement) -> str:
        return self.source[slice(*statement.extent)].decode(errors="replace")


def shortened(place: str) -> str:
    """A built-in file as `rules/...`, wherever it is installed."""
    return Path(place).relative_to(RULES.parent).as_posix() if Path(place).is_relative_to(RULES) else place


@dataclass(frozen=True)
class Confinement:
    """Includes reach only the built-in rules and `folder`. `texts` stand in for files. Paths are resolved ones."""

    folder: Path
    texts: dict[Path, str]

    def permits(self, path: Path) -> bool:
        return any(map(path.resolve().is_relative_to, (RULES, self.folder)))


CONFINEMENT: ContextVar[Confinement | None] = ContextVar("confinement", default=None)


def load(path: Path, seen: set[Path]) -> Iterator[RuleFile]:
    """The files that `path` includes, then itself. Each is loaded once."""
    if path.resolve() in seen:
        return
    seen.add(path.resolve())
    built_in = path.resolve().is_relative_to(RULES)
    confinement = CONFINEMENT.get()
    unsaved = confinement.texts.get(path.resolve()) if confinement else None
    file = parse(read_text(path) if unsaved is None else unsaved, str(path.resolve() if built_in else path), built_in)
    for name, line in file.includes:
        places = [RULES / name] if built_in else [path.parent / name, RULES / name, RULES / name.removeprefix("rules/")]
        found = next((place for place in places if place.is_file()), None)
        if confinement and not confinement.permits(found or places[0]):
            raise RuleError(f"{name} is outside the built-in rules and the working folder", file.name, line)
        if found is None:
            parts = [part.relative_to(RULES).as_posix() for part in RULES.rglob("*.lp")]
            raise RuleError(f"there is no file {name} to include; {suggestion(name, parts)}", file.name, line)
        yield from load(found, seen)
    yield file


@lru_cache(maxsize=256)
def parse(text: str, name: str, built_in: bool) -> RuleFile:
    if len(text) > MAX_RULE_FILE_CHARACTERS:
        raise RuleError(f"is over the limit of {MAX_RULE_FILE_CHARACTERS:,} characters a rule file", name)
    source, code, includes = scan(text, name)
    nodes: list[AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(code, nodes.append, logger=lambda _, message: messages.append(message))
    except RuntimeError:
        raise syntax_error(messages[0], code, name) from None
    lines = source.split(b"\n")
    offsets = [0]
    for line in lines:
        offsets.append(offsets[-1] + len(line) + 1)
    statements = []
    for node in map(as_constraint, nodes[1:]):
        begin, end = node.location
        if node.ast_type == ASTType.Program and node.name != "base":
            raise RuleError("#program parts are never grounded here; remove this line", name, begin.line)
        extent = offsets[begin.line - 1] + begin.column - 1, offsets[end.line - 1] + end.column - 1
        defines, reads, names = _analyse(node)
        comment = _comment_above(lines, begin.line)
        kind, needs = node.ast_type.name, _needs(node)
        statements.append(
            Statement(kind, str(node), name, begin.line, extent, built_in, defines, reads, names, comment, *needs)
        )
    return RuleFile(name, source, tuple(statements), tuple(includes))


def _analyse(node: AST) -> tuple[frozenset[Signature], frozenset[Signature], tuple[tuple[str, str | None], ...]]:
    kind = node.ast_type
    if kind == ASTType.Definition:
        return frozenset(), frozenset(), (("#const", node.name),)
    if kind == ASTType.Defined:
        return frozenset({(node.name, node.arity)}), frozenset(), ()
    heads: list[AST] = []
    tested: list[AST] = []
    if kind in (ASTType.Rule, ASTType.External):
        heads, tested = head_and_conditions(node.head if kind == ASTType.Rule else node.atom)
    if "body" in node.child_keys:
        tested += [atom for literal in node.body for atom in atoms(literal)]
    names = tuple(
        (head.name, name)
        for head in heads
        if signature(head) in NAME_POSITION
        for name in names_of(head.arguments[NAME_POSITION[signature(head)]])
    )
    return frozenset(map(signature, heads)), frozenset(map(signature, tested)), names


def _needs(node: AST) -> tuple[frozenset[Signature], tuple[tuple[str, bool, str], ...]]:
    """The predicates, and the values of parameters, without which it cannot fire."""
    body = node.body if node.ast_type in (ASTType.Rule, ASTType.Minimize, ASTType.External) else ()
    options = ({signature(atom) for atom in atoms(literal)} for literal in body if must_hold(literal))
    return frozenset(option.pop() for option in options if len(option) == 1), tuple(switches(body))


def _comment_above(lines: list[bytes], line: int) -> str:
    first = line - 1
    while first > 0 and lines[first - 1].lstrip().startswith(b"%"):
        first -= 1
    return b"\n".join(text.strip()[1:] for text in lines[first : line - 1]).decode()
