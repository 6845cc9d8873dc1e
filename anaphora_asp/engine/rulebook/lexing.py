"""A rule file's text: what must be found before clingo parses it, and its syntax errors in plain words."""

import re
import unicodedata

from anaphora_asp.model.errors import RuleError

# clingo would act on these while parsing, or die of them, so they are found first.
LEXEMES = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*")
      | (?P<comment>%\*(?:%\*.*?\*%|(?!%\*).)*?\*%|%(?!\*)[^\n]*)
      | (?P<open_comment>%\*)
      | \#include\s*"(?P<include>[^"\n]*)"\s*\.
      | (?P<refused>\#include|\#script|\#theory)
      | (?P<number>(?<![\w'])[0-9]{10,})
      | (?P<space>[^\S \t\n])
      | (?P<foreign>[^\t\n -~])""",
    re.VERBOSE | re.DOTALL,
)
MAX_INTEGER = 2**31 - 1
MAX_TERM_NESTING = 100
TERM_MARKS = re.compile(
    r'"(?:[^"\\\n]|\\.)*"|(?P<open>\()|(?P<close>\))|(?P<operator>\.\.|[-+*/\\^?&~|])|(?P<end>:-|[.,;:])'
)
REFUSALS = {
    "#include": 'write an include as #include "file.lp".',
    "#script": "#script is refused: a rule file may not run code",
    "#theory": "#theory is not supported",
}
BLANKED = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
CLINGO_PLACE = re.compile(r"<(?:string|block)>:(\d+):(\d+)(?:-\d+(?::\d+)?)?: (?:error|info|note|warning): ")


def scan(text: str, name: str) -> tuple[bytes, str, list[tuple[str, int]]]:
    """The source without includes, the same without comments, and the includes with their lines."""
    source, code = bytearray(), bytearray()
    includes = []
    position = 0
    for match in LEXEMES.finditer(text):
        between, lexeme = text[position : match.start()].encode(), match[0].encode()
        kind, position = match.lastgroup, match.end()
        if kind == "number" and len(lexeme) == 10 and int(lexeme) <= MAX_INTEGER:
            kind = "string"
        if kind not in ("string", "comment", "space"):
            line = text.count("\n", 0, match.start()) + 1
            if kind != "include":
                raise RuleError(_refusal(kind, match[0]), name, line)
            includes.append((match["include"], line))
        blank = lexeme.translate(BLANKED)
        source += between + (lexeme if kind in ("string", "comment") else blank)
        code += between + (lexeme if kind == "string" else blank)
    rest = text[position:].encode()
    return bytes(source + rest), (code + rest).decode(), includes


def check_nesting(code: str, name: str) -> None:
    """clingo's parser dies of a term that is very deep. Each operator of a sum or the like is a level too."""
    # For each open bracket, the deepest of its terms so far, and the one that is being read.
    levels = [[0, 0]]
    for match in TERM_MARKS.finditer(code):
        if match.lastgroup == "open":
            levels.append([0, 0])
        elif match.lastgroup == "close" and len(levels) > 1:
            inner = max(levels.pop())
            levels[-1][1] += inner + 1
        elif match.lastgroup == "end":
            levels[-1] = [max(levels[-1]), 0]
        elif match.lastgroup == "operator":
            levels[-1][1] += 1
        if len(levels) > MAX_TERM_NESTING + 1 or levels[-1][1] > MAX_TERM_NESTING:
            cause = f"this term is nested over the limit of {MAX_TERM_NESTING} levels of brackets and operators"
            raise RuleError(cause, name, code.count("\n", 0, match.start()) + 1)


def _refusal(kind: str | None, lexeme: str) -> str:
    if kind == "refused":
        return REFUSALS[lexeme]
    if kind == "number":
        return f"clingo would turn this number into another; did you mean one of at most {MAX_INTEGER:,}?"
    if kind == "open_comment":
        return "%* opens a comment that no *% closes; did you mean % and a space?"
    if lexeme in "“”„‘’«»":
        return f'{lexeme} is a curly quote; did you mean a straight " ?'
    described = unicodedata.name(lexeme, f"the character U+{ord(lexeme):04X}").lower()
    return f'{described} may stand only in a comment or a string; did you mean to put the word in "quotes"?'


def syntax_error(message: str, code: str, name: str) -> RuleError:
    cause = " ".join(CLINGO_PLACE.sub("", message).split())
    place = CLINGO_PLACE.match(message)
    if not place:
        return RuleError(cause, name)
    lines = code.encode().split(b"\n")
    line, column = int(place[1]), int(place[2]) - 1
    rest = b"".join(lines[line - 1 : line])[column:].decode(errors="replace")
    before = b"\n".join([*lines[: line - 1], b"".join(lines[line - 1 : line])[:column]]).decode(errors="replace")
    last_line = before.rstrip().count("\n") + 1
    statement = re.split(r"\.\s", before)[-1]
    found = rest.split()[0] if rest.strip() else "the end of the file"
    if not rest.strip():
        line = last_line
    if re.search(r"\d$", before) and re.match(r"\.\d", rest):
        hint = "a whole number, since there are no others"
    elif statement.count("(") > statement.count(")") and rest[:1] in ("", ".", ":"):
        hint = "to close a bracket"
    elif before.rstrip().endswith(","):
        hint = "to leave out the comma before it"
    elif last_line < line or not rest.strip():
        line, hint = last_line, "to end this line with a full stop, or with a comma if the rule goes on"
    elif rest.startswith(("'", '"')):
        hint = 'to put the word between "double quotes"'
    elif rest.startswith("(") and re.search(r"\b[A-Z]\w*$", before):
        hint = "to start the predicate's name with a small letter"
    else:
        hint = 'a rule of the form "head :- condition, condition."'
    return RuleError(f"syntax error at {found}; did you mean {hint}?", name, line)
