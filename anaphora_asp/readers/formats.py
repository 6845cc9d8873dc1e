"""Telling a file's format from its name and its opening."""

import re
from pathlib import Path

from anaphora_asp.files.tables import find_table
from anaphora_asp.readers import conll2012
from anaphora_asp.readers.marks import is_marked
from anaphora_asp.readers.records import GAP_COLUMNS

FORMATS = ("text", "markdown", "marked", "jsonl", "trees", "conll", "conllu", "gap")
OPENING_CHARACTERS = 16_384
BY_SUFFIX = {
    **dict.fromkeys((".mrg", ".ptb", ".tree", ".trees", ".parse"), "trees"),
    **dict.fromkeys((".jsonl", ".ndjson", ".jsonlines"), "jsonl"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".marked": "marked",
    ".conllu": "conllu",
}
# These say less than the content does.
BY_LOOSE_SUFFIX = dict.fromkeys((".txt", ".text", ".eml", ".srt", ".vtt"), "text")
TABLE_SUFFIXES = (".tsv", ".csv")
# What is not text, or is mostly markup.
UNREADABLE_SUFFIXES = (".doc", ".docx", ".odt", ".pdf", ".rtf", ".epub", ".html", ".htm", ".xml", ".xlsx", ".lp")

TREE = r"\(\s*(?:[A-Z][-\w=]*\s*)?\(\s*(?:[()]|[^\s()a-z]+[\s(]|[A-Z][A-Za-z]?\Z)"
COMMENTS = r"\s*(?:(?:#|\*x\*|;;).*\n\s*)*"
NUMBERED_ROW = r"\S+[ \t]+\d+[ \t]+\d+[ \t]+\S+(?:[ \t]+\S+)*?[ \t]+(?:[-_]|\(\d\S*|\d+\))[ \t]*(?=\n|\Z)"
BY_CONTENT = {
    "conllu": re.compile(
        r"^ *1(?:\t[^\t\n]*){5}\t(?:\d+|_)\t|^ *1(?: +\S+){5} +(?:\d+|_)(?: +\S+){3} *$|^# ?newdoc\b", re.M
    ),
    "trees": re.compile(rf"\A{COMMENTS}(?:{TREE}|\((?:S|NP|ROOT|TOP)\s)"),
    "conll": re.compile(
        rf"\A{COMMENTS}(?:\S+(?:[ \t]+\S+){{4}}[ \t]+\(\S*\*|{NUMBERED_ROW}(?:\n\s*{NUMBERED_ROW}|\s*\Z))"
    ),
    "jsonl": re.compile(r'\A\s*\[?\s*\{\s*"'),
}


def recognized(file: str, opening: str) -> str | None:
    """None where neither the name nor the content says. The opening's lines end in line feeds."""
    suffix = Path(file).suffix.lower()
    if suffix in BY_SUFFIX:
        return BY_SUFFIX[suffix]
    if conll2012.BEGIN.search(opening):
        return "conll"
    for name, pattern in BY_CONTENT.items():
        if pattern.search(opening) and not (name == "jsonl" and suffix == ".json"):
            return name
    if find_table(opening, GAP_COLUMNS, file):
        return "gap"
    return "conll" if suffix.endswith("conll") else BY_LOOSE_SUFFIX.get(suffix)


def format_of(file: str, opening: str) -> str:
    """For a file that was asked for by name, and so has to be read as something."""
    suffix = Path(file).suffix.lower()
    found = recognized(file, opening)
    if found in (None, "text") and len(re.findall(rf"^{TREE}", opening, re.MULTILINE)) > (found == "text"):
        return "trees"  # under a title, which the reader will point out
    if found in (None, "text") and suffix != ".json" and is_marked(opening):
        return "marked"
    return found or ("gap" if suffix in TABLE_SUFFIXES else "jsonl" if suffix == ".json" else "text")
