"""Rule files as statements, with their includes followed."""

from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.lexing import check_nesting, scan, syntax_error
from anaphora_asp.engine.rulebook.syntax import (
    Switch,
    as_constraint,
    condition,
    descendants,
    head_and_conditions,
    names_of,
    signature,
)
from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.resources import RULES

MAX_RULE_FILE_CHARACTERS = 2_000_000
# Where the name of a filter or criterion stands among a predicate's arguments.
NAME_POSITION = {("reject", 3): 2, ("skip", 2): 1, ("cost", 4): 2, ("reading_cost", 3): 1, ("criterion", 2): 0}
NAME_POSITION |= {("feature", 3): 2, ("feature", 4): 2}


@dataclass(frozen=True)
class Statement:
    """One statement. `names` has the filter, criterion or parameter that each of its heads names.

    It cannot fire without the predicates in `needs` and the parameters' values in `switches`.
    """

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
    switches: tuple[Switch, ...]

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


@lru_cache(maxsize=4096)
def shortened(place: str) -> str:
    """A built-in file as `rules/...`, wherever it is installed."""
    return Path(place).relative_to(RULES.parent).as_posix() if Path(place).is_relative_to(RULES) else place


@dataclass(frozen=True)
class Confinement:
    """Includes reach only the built-in rules and `folder`, if any. `texts` stand in for files, by resolved paths."""

    folder: Path | None
    texts: dict[Path, str]

    def permits(self, path: Path) -> bool:
        return not self.folder or any(map(path.resolve().is_relative_to, (RULES, self.folder)))


CONFINEMENT: ContextVar[Confinement | None] = ContextVar("confinement", default=None)


def load(path: Path, seen: set[Path]) -> Iterator[RuleFile]:
    """The files that `path` includes, then itself. Each is loaded once."""
    resolved = path.resolve()
    if resolved in seen:
        return
    seen.add(resolved)
    built_in = resolved.is_relative_to(RULES)
    confinement = CONFINEMENT.get()
    texts = confinement.texts if confinement else {}
    unsaved = texts.get(resolved)
    file = parse(read_text(path) if unsaved is None else unsaved, str(resolved if built_in else path), built_in)
    for name, line in file.includes:
        places = [RULES / name] if built_in else [path.parent / name, RULES / name, RULES / name.removeprefix("rules/")]
        found = next((place for place in places if place.is_file() or place.resolve() in texts), None)
        if any(each.suffix.lower() != ".lp" for each in (Path(name), (found or places[0]).resolve())):
            raise RuleError(f"only .lp files can be included, and {name} is none", file.name, line)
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
    if not built_in:
        check_nesting(code, name)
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
    for node in nodes[1:]:
        begin, end = node.location
        if node.ast_type == ASTType.Program and node.name != "base":
            raise RuleError("#program parts are never grounded here; remove this line", name, begin.line)
        if b"@" in b"".join(lines[begin.line - 1 : end.line]) and not built_in and _calls_out(node):
            raise RuleError("@ calls a script's function, and a rule file may not run code", name, begin.line)
        extent = offsets[begin.line - 1] + begin.column - 1, offsets[end.line - 1] + end.column - 1
        statements.append(_statement(node, name, begin.line, extent, built_in, _comment_above(lines, begin.line)))
    return RuleFile(name, source, tuple(statements), tuple(includes))


def _calls_out(node: AST) -> bool:
    """As `@f(X)` and a bare `@f` do, unlike the `1@level` of a cost."""
    return any(each.ast_type == ASTType.Function and each.external for each in descendants(node))


def _statement(node: AST, file: str, line: int, extent: tuple[int, int], built_in: bool, comment: str) -> Statement:
    kind, text = node.ast_type, str(node)
    if text.startswith("not ") and node.head.ast_type == ASTType.Literal and node.head.sign == Sign.Negation:
        node = as_constraint(node)
        text = str(node)
    defines, tested, names = _head(node)
    body = [condition(literal) for literal in getattr(node, "body", ())]
    required = body if kind in (ASTType.Rule, ASTType.Minimize, ASTType.External) else ()
    return Statement(
        kind.name,
        text,
        file,
        line,
        extent,
        built_in,
        frozenset(defines),
        frozenset(tested).union(*(each.reads for each in body)),
        tuple(names),
        comment,
        frozenset(each.needs for each in required if each.needs),
        tuple(each.switch for each in required if each.switch),
    )


def _head(node: AST) -> tuple[list[Signature], list[Signature], list[tuple[str, str | None]]]:
    """The predicates that a statement defines, those that its head only tests, and the names that it gives."""
    kind = node.ast_type
    if kind == ASTType.Definition:
        return [], [], [("#const", node.name)]
    if kind == ASTType.Defined:
        return [(node.name, node.arity)], [], []
    if kind not in (ASTType.Rule, ASTType.External):
        return [], [], []
    heads, tested = head_and_conditions(node.head if kind == ASTType.Rule else node.atom)
    defines = list(map(signature, heads))
    names = [
        (predicate[0], name)
        for head, predicate in zip(heads, defines, strict=True)
        if predicate in NAME_POSITION
        for name in names_of(head.arguments[NAME_POSITION[predicate]])
    ]
    return defines, list(map(signature, tested)), names


def _comment_above(lines: list[bytes], line: int) -> str:
    first = line - 1
    while first > 0 and lines[first - 1].lstrip().startswith(b"%"):
        first -= 1
    return b"\n".join(text.strip()[1:] for text in lines[first : line - 1]).decode()
