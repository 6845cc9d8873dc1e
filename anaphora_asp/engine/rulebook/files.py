"""Rule files as statements, with their includes followed."""

import logging
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from clingo import ast
from clingo.ast import AST, ASTType

from anaphora_asp.engine.rulebook.lexing import scan, syntax_error
from anaphora_asp.engine.rulebook.syntax import Rule, Term, parsed, rules_of, term_of
from anaphora_asp.evidence.source import Signature
from anaphora_asp.files.text import read_text
from anaphora_asp.languages import ENGLISH, LANGUAGES, MAIN_FILE, Language
from anaphora_asp.model.errors import RuleError, nearest, suggestion
from anaphora_asp.model.wording import PLACEHOLDER
from anaphora_asp.resources import RULES

MAX_RULE_FILE_CHARACTERS = 2_000_000
# An include that begins so loads the file of that name from each of the language's folders that has one.
OF_THE_LANGUAGE = "language/"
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
    extent: tuple[int, int] = field(compare=False)
    comment: str = field(compare=False)
    rules: tuple[Rule, ...] = field(compare=False)
    defines: frozenset[Signature] = field(compare=False)
    reads: frozenset[Signature] = field(compare=False)
    names: tuple[tuple[str, str | None], ...] = field(compare=False)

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
        return self._marked(">")

    @property
    def contrast(self) -> str:
        """The `%>>` lines above it: how an explanation says that one candidate beats another on it."""
        return self._marked(">>")

    @property
    def blanks(self) -> list[tuple[str, str]]:
        """Those of its wording and contrast: the predicate to look up, if any, and the variable."""
        return PLACEHOLDER.findall(self.wording + self.contrast) if "{" in self.comment else []

    @property
    def lookups(self) -> set[Signature]:
        return {(predicate, 2) for predicate, _ in self.blanks if predicate}

    def _marked(self, mark: str) -> str:
        lines = (line.removeprefix(mark) for line in self.comment.split("\n") if line.startswith(mark))
        return " ".join(line.strip() for line in lines if not line.startswith(">"))

    @property
    def is_constraint(self) -> bool:
        return self.kind == "Rule" and not self.defines

    def named(self, *predicates: str) -> list[str]:
        return [name for predicate, name in self.names if name and predicate in predicates]

    def heads(self, *predicates: Signature) -> list[Term]:
        return [rule.head for rule in self.rules if rule.head and rule.head.signature in predicates]

    def terms(self) -> Iterator[Term]:
        return (term for rule in self.rules for term in rule.terms())

    def rewritten(self, text: str) -> Statement:
        return _statement(parsed(text), self.file, self.line, self.extent, self.comment)


@dataclass(frozen=True)
class RuleFile:
    """`source` is the text without its includes, as bytes, which is how clingo counts columns.

    Whether it `is_added` by a user says whom to warn or blame, and has no bearing on how it is solved.
    """

    name: str
    source: bytes
    statements: tuple[Statement, ...]
    includes: tuple[tuple[str, int], ...]
    is_added: bool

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


def load(path: Path, seen: set[Path], language: Language = ENGLISH) -> Iterator[RuleFile]:
    """The files that `path` includes, then itself. Each is loaded once."""
    resolved = path.resolve()
    if resolved in seen:
        return
    seen.add(resolved)
    is_added = not resolved.is_relative_to(RULES)
    confinement = CONFINEMENT.get()
    texts = confinement.texts if confinement else {}
    unsaved = texts.get(resolved)
    file = parse(read_text(path) if unsaved is None else unsaved, str(path if is_added else resolved), is_added)
    for name, line in file.includes:
        if _is_of_the_language(name, path, is_added):
            for own in language.files(name.removeprefix(OF_THE_LANGUAGE), texts):
                yield from load(own, seen, language)
            continue
        places = [*[path.parent / name] * is_added, RULES / name, RULES / name.removeprefix("rules/")]
        found = next((place for place in places if place.is_file() or place.resolve() in texts), None)
        if any(each.suffix.lower() != ".lp" for each in (Path(name), (found or places[0]).resolve())):
            raise RuleError(f"only .lp files can be included, and {name} is none", file.name, line)
        if confinement and not confinement.permits(found or places[0]):
            raise RuleError(f"{name} is outside the built-in rules and the working folder", file.name, line)
        if found is None:
            parts = [part.relative_to(RULES).as_posix() for part in RULES.rglob("*.lp")]
            raise RuleError(f"there is no file {name} to include; {suggestion(name, parts)}", file.name, line)
        yield from load(found, seen, language)
    yield file


def warn_of_idle_files(language: Language) -> None:
    """Those of the user's folder that no algorithm would load."""
    if not (folder := language.own_folder) or not (own := sorted(folder.rglob("*.lp"))):
        return
    named = {(path.parent / name).resolve() for path in own for name, _ in _includes_of(path)}
    for path in own:
        name = path.relative_to(folder).as_posix()
        if name == MAIN_FILE or path.resolve() in named or _is_asked_for(name) or language.files(name)[1:]:
            continue
        shared = (each.relative_to(RULES).as_posix() for each in RULES.glob("*/*.lp"))
        meant = nearest(name, [*filter(_is_asked_for, shared)], 0.8) or f"to include it in {MAIN_FILE}"
        logging.getLogger(__name__).warning("%s: nothing loads this file; did you mean %s?", path, meant)


def _includes_of(path: Path) -> Iterable[tuple[str, int]]:
    return parse(read_text(path), str(path), not path.is_relative_to(RULES)).includes if path.is_file() else ()


def _is_asked_for(name: str) -> bool:
    """By the shared file of that name."""
    return any(each == OF_THE_LANGUAGE + name for each, _ in _includes_of(RULES / name))


def _is_of_the_language(name: str, includer: Path, is_added: bool) -> bool:
    """For a user's file it must be one that some language has, and none of their own."""
    if not name.startswith(OF_THE_LANGUAGE) or not is_added:
        return name.startswith(OF_THE_LANGUAGE)
    known = {path.relative_to(LANGUAGES).parts[1:] for path in LANGUAGES.rglob("*.lp")}
    return Path(name).parts[1:] in known and not (includer.parent / name).exists()


@lru_cache(maxsize=256)
def parse(text: str, name: str, is_added: bool = False) -> RuleFile:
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
    for node in nodes[1:]:
        begin, end = node.location
        if node.ast_type == ASTType.Program and node.name != "base":
            raise RuleError("#program parts are never grounded here; remove this line", name, begin.line)
        extent = offsets[begin.line - 1] + begin.column - 1, offsets[end.line - 1] + end.column - 1
        statements.append(statement := _statement(node, name, begin.line, extent, _comment_above(lines, begin.line)))
        if "@" in statement.text and any(term.name[:1] == "@" for term in _terms_of(node, statement)):
            raise RuleError("@ calls a script's function, and a rule file may not run code", name, begin.line)
    return RuleFile(name, source, tuple(statements), tuple(includes), is_added)


def _terms_of(node: AST, statement: Statement) -> Iterator[Term]:
    return term_of(node.value).within() if statement.kind == "Definition" else statement.terms()


def _statement(node: AST, file: str, line: int, extent: tuple[int, int], comment: str) -> Statement:
    kind, text = node.ast_type, str(node)
    rules = tuple(rules_of(node, text))
    heads = [rule.head for rule in rules if rule.head]
    defines = {(node.name, node.arity)} if kind == ASTType.Defined else {head.signature for head in heads}
    names = [
        (head.name, head.parts[NAME_POSITION[head.signature]].label)
        for head in heads
        if head.signature in NAME_POSITION
    ]
    names += [("#const", node.name)] if kind == ASTType.Definition else []
    reads = frozenset[Signature]().union(*(literal.reads for rule in rules for literal in rule.body))
    return Statement(
        kind.name, text, file, line, extent, comment, rules, frozenset(defines), reads, tuple(dict.fromkeys(names))
    )


def _comment_above(lines: list[bytes], line: int) -> str:
    first = line - 1
    while first > 0 and lines[first - 1].lstrip().startswith(b"%"):
        first -= 1
    return b"\n".join(text.strip()[1:] for text in lines[first : line - 1]).decode()
