"""A rule file's text: what must be found before clingo parses it, and its syntax errors in plain words."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby

from anaphora_asp.model.errors import RuleError

MAX_INTEGER = 2**31 - 1
MAX_TERM_NESTING = 100
# clingo would act on these while parsing.
REFUSALS = {
    "#include": 'write an include as #include "file.lp".',
    "#script": "#script is refused: a rule file may not run code",
    "#theory": "#theory is not supported",
}
OPENINGS, DIGITS = bytes.maketrans(b'"%', b"##"), bytes.maketrans(b"123456789", b"0" * 9)
BLANKED = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))
OPERATORS, TERM_ENDS, PLAIN = b"-+*/\\^?&~|", b".,;:", bytes(range(32, 127)) + b"\t\n"
NO_MARKS = bytes(set(range(256)) - {*OPERATORS, *TERM_ENDS, *b"()\n"})


def scan(text: str, name: str) -> tuple[bytes, str, list[tuple[str, int]]]:
    """The source without includes, the same without comments, and the includes with their lines."""
    data = text.encode()
    source, code, bare = bytearray(data), bytearray(data), bytearray(data)
    openings, includes = data.translate(OPENINGS), []
    end = 0

    def refuse(cause: str, at: int) -> RuleError:
        return RuleError(cause, name, data.count(b"\n", 0, at) + 1)

    while (at := openings.find(b"#", end)) >= 0:
        end, blanked = at + 1, []
        if data.startswith(b'"', at):
            end, blanked = _string_end(data, at), [bare]
        elif data.startswith(b"%", at):
            if not (end := _comment_end(data, at)):
                raise refuse("%* opens a comment that no *% closes; did you mean % and a space?", at)
            blanked = [bare, code]
        elif word := next((word for word in REFUSALS if data.startswith(word.encode(), at)), None):
            end = data.find(b".", _string_end(data, max(data.find(b'"', at), at))) + 1
            before, *quoted = data[at:end].decode().split('"')
            if before.rstrip() != "#include" or len(quoted) != 2 or quoted[1].strip() != ".":
                raise refuse(REFUSALS[word], at)
            includes.append((quoted[0], data.count(b"\n", 0, at) + 1))
            blanked = [bare, code, source]
        for each in blanked:
            each[at:end] = data[at:end].translate(BLANKED)
    # clingo dies of any other character, so odd spaces become plain ones.
    for char in dict.fromkeys(bare.translate(None, PLAIN).decode()):
        odd, end = char.encode(), 0
        while (at := bare.find(odd, end)) >= 0:
            if not char.isspace():
                raise refuse(_foreign(char), at)
            end = at + len(odd)
            source[at:end] = code[at:end] = b" " * len(odd)
    if (at := _too_large(bytes(bare))) >= 0:
        raise refuse(f"clingo would turn this number into another; did you mean one of at most {MAX_INTEGER:,}?", at)
    _check_nesting(bytes(bare), name)
    return bytes(source), code.decode(), includes


def _string_end(data: bytes, start: int) -> int:
    """Just after the opening quote, if its line has no closing one."""
    at = start + 1
    while at < len(data) and data[at] not in b'"\n':
        at += 2 if data[at] == ord("\\") else 1
    return at + 1 if data.startswith(b'"', at) else start + 1


def _comment_end(data: bytes, at: int) -> int:
    """0 for a block comment that is never closed. They may be nested."""
    if not data.startswith(b"%*", at):
        return end if (end := data.find(b"\n", at)) >= 0 else len(data)
    depth, at = 1, at + 2
    while depth and (end := data.find(b"*%", at)) >= 0:
        depth, at = depth + data.count(b"%*", at, end) - 1, end + 2
    return 0 if depth else at


def _too_large(bare: bytes) -> int:
    digits, end = bare.translate(DIGITS), 0
    while (at := digits.find(b"0" * 10, end)) >= 0:
        end = next((after for after in range(at, len(digits)) if digits[after] != ord("0")), len(digits))
        if not _is_in_word(chr(bare[at - 1]) if at else " ") and (end - at > 10 or int(bare[at:end]) > MAX_INTEGER):
            break
    return at


def _check_nesting(bare: bytes, name: str) -> None:
    """clingo's parser dies of a term that is very deep. Each operator of a sum or the like is a level too."""
    # For each open bracket, the deepest of its terms so far, and the one that is being read.
    levels, line = [[0, 0]], 1
    for mark in bare.replace(b"..", b"+").replace(b":-", b":").translate(None, NO_MARKS):
        if mark in TERM_ENDS:
            levels[-1] = [max(levels[-1]), 0]
        elif mark == ord("("):
            levels.append([0, 0])
        elif mark == ord(")") and len(levels) > 1:
            inner = max(levels.pop())
            levels[-1][1] += inner + 1
        else:
            levels[-1][1] += mark in OPERATORS
            line += mark == ord("\n")
        if len(levels) > MAX_TERM_NESTING + 1 or levels[-1][1] > MAX_TERM_NESTING:
            cause = f"this term is nested over the limit of {MAX_TERM_NESTING} levels of brackets and operators"
            raise RuleError(cause, name, line)


def _foreign(char: str) -> str:
    if char in "“”„‘’«»":
        return f'{char} is a curly quote; did you mean a straight " ?'
    described = unicodedata.name(char, f"the character U+{ord(char):04X}").lower()
    return f'{described} may stand only in a comment or a string; did you mean to put the word in "quotes"?'


def _is_in_word(char: str) -> bool:
    return char.isalnum() or char in "_'"


def tokens(code: str) -> Iterator[str]:
    """Its strings, its words and the runs of characters between them."""
    rest = code.encode()
    while rest:
        start = at if (at := rest.find(b'"')) >= 0 else len(rest)
        end = _string_end(rest, start)
        yield from ("".join(run) for _, run in groupby(rest[:start].decode(), _is_in_word))
        yield from filter(None, [rest[start:end].decode()])
        rest = rest[end:]


def tidied(text: str) -> str:
    """With no more than one empty line in a row."""
    runs = groupby(text.strip().split("\n"), lambda line: bool(line.strip()))
    return "\n\n".join("\n".join(lines) for has_text, lines in runs if has_text)


def located(message: str) -> tuple[int, int, str]:
    """The line and column that one of clingo's messages is about, or zeros, and what it says."""
    words = message.split()
    places = [word.replace("-", ":").split(":") for word in words if word.startswith(("<string>:", "<block>:"))]
    said = (word for word in words if not word.startswith(("<string>:", "<block>:", "error:", "info:", "note:")))
    return *((int(places[0][1]), int(places[0][2])) if places else (0, 0)), " ".join(said)


def syntax_error(message: str, code: str, name: str) -> RuleError:
    line, column, cause = located(message)
    if not line:
        return RuleError(cause, name)
    lines = code.encode().split(b"\n")
    own = b"".join(lines[line - 1 : line])
    rest = own[column - 1 :].decode(errors="replace")
    before = b"\n".join([*lines[: line - 1], own[: column - 1]]).decode(errors="replace")
    last_line = before.rstrip().count("\n") + 1
    statement = before.replace("\n", " ").rpartition(". ")[2]
    found = rest.split()[0] if rest.strip() else "the end of the file"
    if not rest.strip():
        line = last_line
    if before[-1:].isdigit() and rest.startswith(".") and rest[1:2].isdigit():
        hint = "a whole number, since there are no others"
    elif statement.count("(") > statement.count(")") and rest[:1] in ("", ".", ":"):
        hint = "to close a bracket"
    elif before.rstrip().endswith(","):
        hint = "to leave out the comma before it"
    elif last_line < line or not rest.strip():
        line, hint = last_line, "to end this line with a full stop, or with a comma if the rule goes on"
    elif rest.startswith(("'", '"')):
        hint = 'to put the word between "double quotes"'
    elif rest.startswith("(") and ["", *tokens(statement)][-1][:1].isupper():
        hint = "to start the predicate's name with a small letter"
    else:
        hint = 'a rule of the form "head :- condition, condition."'
    return RuleError(f"syntax error at {found}; did you mean {hint}?", name, line)
