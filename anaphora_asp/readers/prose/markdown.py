"""The prose of Markdown, by pulldown-cmark's events and their places in the source."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

lazy import pyromark

from anaphora_asp.lexicon.endings import OPTIONAL_PLURAL
from anaphora_asp.model.document import Span
from anaphora_asp.readers.prose.debris import as_one_word, blank, hidden

FRONT_MATTER = re.compile(r"\A\s*+(---|\+\+\+) *\n(?! *\n).*?^(?:\1|\.\.\.) *$", re.MULTILINE | re.DOTALL)
LOOKS_LIKE_CODE = rf"\w\((?!{OPTIONAL_PLURAL}\))[^ ]| [-+:=]?= |[{{}}]| --?[a-z]"
OPENS_LIKE_CODE = r"[#>]|\$ |//"
# Text that does not say what it is counts as Markdown if it has, line by line: a fence, heading, comment or link's
# definition; a table's rule or a heading's underline; front matter or indented code; inline code or a link.
SIGNS = re.compile(
    r": ```[^`\n]*$|^ {0,3}(?:> ?)*+(?:```[^`\n]*$|~~~ ?\w* *$|#{1,6} +\S|<!--|\[[^\[\]\n]+\]: +\S*[/#.]\w)"
    r"|^ {0,3}\|? *+:?-++:? *+\|[-:| ]*+$|\S *\n={3,} *$"
    rf"|\A\s*(?:---|\+\+\+) *\n\w+ ?[:=]|(?:\A|\n *\n)(?:    |\t)[ \t]*+(?:{OPENS_LIKE_CODE}|.*?(?:{LOOKS_LIKE_CODE}))"
    r"|(?<![`\w])`[^`'\n]++(?<! )`(?!`)|(?<![`\w])`[^`\n(=]*+[(=][^`\n]*+(?<! )`|\]\([^\s()]++(?:[()]| \")",
    re.MULTILINE,
)
ENDS_LIKE_PROSE = re.compile(r"[^\W\d](?:(?P<stop>[.!?]+)|[,:—])[\"'”’]?\Z")
CLOSED_FENCE = re.compile(r"~~~.*\n *\S(?s:.*)~~~\s*\Z")
# In a chat a fence may follow a label. Mail has two hyphens above a signature, which make no heading.
FENCE_AFTER_LABEL = re.compile(r": (?=```[^`\n]*$)", re.MULTILINE)
SIGNATURE_MARK = re.compile("^--(?= *$)", re.MULTILINE)
BLOCKS = frozenset({"Paragraph", "Heading", "Item", "TableCell", "CodeBlock", "HtmlBlock", "FootnoteDefinition"})
# Their text is their target, or its name.
OWN_TARGETS = ("Autolink", "Email", "Collapsed", "Shortcut")


@dataclass
class Markup:
    """`seen` has all but the prose hidden. No unit crosses one of `cuts`, and nothing in `fixed` may change."""

    seen: str
    cuts: list[int] = field(default_factory=list)
    headings: list[Span] = field(default_factory=list)
    fixed: list[Span] = field(default_factory=list)


def _events(source: str) -> Iterator[tuple[str, Any, int, int]]:
    """Each one's kind, content and characters. The library counts bytes."""
    options = pyromark.Options
    extensions = options.ENABLE_TABLES | options.ENABLE_FOOTNOTES | options.ENABLE_STRIKETHROUGH | options.ENABLE_GFM
    extensions |= options.ENABLE_TASKLISTS | options.ENABLE_MATH | options.ENABLE_WIKILINKS
    later_bytes = [found.start() for found in re.finditer(rb"[\x80-\xbf]", source.encode())]
    for event, place in pyromark.events_with_range(source, options=extensions | options.ENABLE_HEADING_ATTRIBUTES):
        start, end = place["start"], place["end"]
        yield *_named(event), start - bisect_left(later_bytes, start), end - bisect_left(later_bytes, end)


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def read_markdown(source: str, *, is_certain: bool) -> Markup:
    """Unless it `is_certain` to be Markdown, a block of code with no backticks that reads like prose is prose."""
    front = FRONT_MATTER.match(source)
    source = "\n" * front.end() + source[front.end() :] if front else source
    if not is_certain:
        source = SIGNATURE_MARK.sub(blank, FENCE_AFTER_LABEL.sub(":\n", source))
    markup, pieces, done, code_end, runs_on = Markup(""), [], 0, 0, None
    for kind, content, start, end in _events(source):
        if kind in ("Text", "Code", "InlineMath", "DisplayMath") and start >= max(done, code_end):
            pieces += [hidden(source, done, start)] * (done < start)
            pieces.append(source[start:end] if kind == "Text" else as_one_word(source[start:end]))
            done = end
        elif kind == "End" and _named(content)[0] in BLOCKS and end != runs_on:
            markup.cuts.append(end)
        elif kind == "Start":
            tag, details = _named(content)
            markup.cuts += [start] * (tag in BLOCKS and start != runs_on)
            if tag == "CodeBlock" and not is_certain and _is_prose(source, start, end):
                runs_on = end
            elif tag == "CodeBlock":
                code_end = end
            elif tag == "Heading":  # links lead to it by its words
                markup.headings.append((start, end))
                markup.fixed.append((start, end))
            elif tag in ("Link", "Image") and _is_own_target(details["link_type"]):
                markup.fixed.append((start, end))
    markup.seen = "".join([*pieces, re.sub(".+", blank, source[done:])])
    return markup


def _is_own_target(link_type: Any) -> bool:
    return link_type in OWN_TARGETS or link_type == {"WikiLink": {"has_pothole": False}}


def _is_prose(source: str, start: int, end: int) -> bool:
    """A quotation that is set off, a paragraph's indented first line, or what follows the scene break "~~~"."""
    block = source[start:end].strip("~ \n")
    if (
        not block
        or re.match(f"```|{OPENS_LIKE_CODE}", block)
        or " # " in block
        or CLOSED_FENCE.match(source, start, end)
    ):
        return False
    ending = ENDS_LIKE_PROSE.search(block[-20:])
    may_be = ending or (source[start] != "~" and source[end : end + 1].isalpha())
    return bool((ending and ending["stop"]) or (may_be and not re.search(LOOKS_LIKE_CODE, block)))
