"""What is no word: emoji, entities, tags and marks of emphasis."""

import re
from html import unescape

lazy import regex

# Takes the place of a character and belongs to the one before it, as an accent does.
GLUE = "\u034f"
# What the parser is shown for a piece of code in a sentence.
CODE_WORD = "XML"
MAX_CODE_WORD = 200

TAG = (
    r"</?(?:a|b|blockquote|br|code|div|em|h[1-6]|i|img|li|ol|p|span|strong|sub|sup|u|ul)"
    r"(?:\s++[\w-]++=(?:\"[^\"<>]*+\"|'[^'<>]*+'|[^\s\"'<>]++))*+\s*+/?>"
)
CONTROLS = r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff]"
EMPHASIS = r"(?<![\w*])[_*]{1,3}(?=[^\W_])|(?<=[^\s_*])[_*]{1,3}(?![\w*])"
SMILEY = r"(?<![^\s.,!?]):[a-z][a-z0-9_+-]{1,30}:(?!\w)|(?:(?<!\S)(?:[:;]-?[()DP]|<3)|:-?\))(?![^\s.,!?])"
MARKS = re.compile(rf"(?=[^a-zA-Z ])(?:(?i:{TAG})|{CONTROLS}|{EMPHASIS}|{SMILEY})")
PICTURE = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]"
EMOJI = rf"[\d#*]\ufe0f?\u20e3|{PICTURE}[\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]*"
# Scraped text is often escaped twice.
ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,30});")
# HTML's code, and the fields of a template.
CODE = re.compile(
    r"<(code|kbd|samp|tt|var)\b[^<>]*+>(?:(?!</?\1\b|\n *\n).)*+</\1>"
    r"|<(pre|script|style)\b[^<>]*+>(?:(?!</?\2\b).)*+</\2>"
    r"|\{%-? *(highlight|raw|comment)\b(?:(?!\{%-? *(?:end)?\3).)*+\{%-? *end\3 *-?%\}"
    r"|\{[{%#](?:(?!\{[{%#])[^\n]){0,300}?[%}#]\}",
    re.IGNORECASE | re.DOTALL,
)
INSIDE_WORD = re.compile(r"\*{1,3}|</?(?:b|i|u|em|strong|span)>", re.IGNORECASE)
NOT_LINE_END = re.compile(".+")


def blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def hidden(text: str, start: int, end: int) -> str:
    """What stands for these characters: spaces and their line ends, unless they only set off part of a word."""
    if (
        start
        and text[start - 1].isalpha()
        and text[end : end + 1].isalpha()
        and INSIDE_WORD.fullmatch(text, start, end)
    ):
        return GLUE * (end - start)
    return NOT_LINE_END.sub(blank, text[start:end])


def as_one_word(code: str) -> str:
    return CODE_WORD.ljust(len(code), GLUE) if len(code) <= MAX_CODE_WORD else " " * len(code)


def _decoded(entity: re.Match[str]) -> str:
    meant = unescape(written := f"&{entity[1]};")
    if meant == written or len(meant) > 2:
        return entity[0]
    return meant.ljust(len(entity[0]), GLUE) if meant.isprintable() and meant.strip() else blank(entity)


def without_debris(text: str) -> str:
    text = MARKS.sub(lambda mark: hidden(mark.string, *mark.span()), text)
    text = ENTITY.sub(_decoded, text)
    return text if text.isascii() else str(regex.sub(f"(?:{EMOJI}){GLUE}*", blank, text))
