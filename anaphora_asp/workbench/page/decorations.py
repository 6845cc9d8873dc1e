"""What the editor draws over a rule file's text."""

from collections.abc import Sequence
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

STYLES = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Name.Variable: "variable",
    Token.Literal: "literal",
}
MAX_HIGHLIGHTED_CHARACTERS = 100_000
Decoration = dict[str, object]


def decorations(text: str, notes: Sequence[tuple[str, int, str]], cited: int | None) -> list[Decoration]:
    """A note is an attribute that the style sheet prints. As an element, the browser could take it for typed text."""
    found, last = _highlights(text), text.count("\n") + 1
    said: dict[int, list[str]] = {}
    for kind, line, cause in notes:
        found.append({"kind": "line", "line": min(line, last), "class": f"{kind}-line"})
        said.setdefault(min(line, last), []).append(f"{kind}: {cause}")
    found += [{"kind": "line", "line": at, "attributes": {"data-note": "\n".join(each)}} for at, each in said.items()]
    if cited and cited <= last:
        found.append({"kind": "line", "line": cited, "class": "cited-line"})
    return found


@cache
def _lexer() -> Lexer:
    return get_lexer_by_name("clingo")


def _highlights(text: str) -> list[Decoration]:
    return [
        {"kind": "mark", "from": start, "to": start + len(lexeme), "class": f"asp-{style}"}
        for start, token, lexeme in _lexer().get_tokens_unprocessed(text[:MAX_HIGHLIGHTED_CHARACTERS])
        for family, style in STYLES.items()
        if lexeme and is_token_subtype(token, family)
    ]
