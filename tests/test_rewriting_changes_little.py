"""Rewriting changes pronouns and the verbs that agree with them, and nothing else. Another parser is the judge."""

import re
from pathlib import Path

import pytest
from effort import slow_case
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from anaphora_asp import Resolver, parse_text
from anaphora_asp.writers.rewriting import Rewriter

HOME = Path(__file__).parent.parent
PRONOUN = r"(?:he|him|his|she|hers?|its?|they|them|theirs?)(?:(?:['’]|&#39;)(?:re|ve|ll|d))*"
SENTENCES = [
    *("Eva sold her boat.", "The courier rang. They deliver and they're late.", "Tom met Acme Inc. He likes it."),
    *("The `a|b` pump leaks, so mend it.", "The 2*3 [old] grid broke. It sank.", "Ida left. She&#39;d won 😀 her cup."),
    *("See [her page](her 'her'), <https://x.org/it> and [it].", "Type `it`, ``her ` it`` or <code>it</code>."),
    *(
        "THE BOY LOST HIS CAP.",
        "my sons said they've lost their way",
        "The lamp fell. **It** broke, and *its* oil ran.",
    ),
]
FRAMES = [
    *("{}", "# {}", "- {}", "1. {}\n   - It sank.", "> {}", "Ida: {}", "[10:32] Tom: {}", "```\n{}\n```", "    {}"),
    *("| a | b |\n|--|--|\n| {} | It sank. |", "<div>\n{}\n</div>", "[it]: /it '{}'", "<!-- {} -->"),
]


def skeleton(text):
    """All that a CommonMark parser finds but the words of prose. Headings keep theirs, which links lead to."""
    found, tokens = [], MarkdownIt().enable("table").parse(text)
    for before, token in zip([None, *tokens], tokens, strict=False):
        for each in token.children or [token]:
            if each.type not in ("text", "text_special", "inline") or before.type == "heading_open":
                found.append((each.type, each.markup, each.attrs, each.content * (each.type != "image"), token.map))
    return found


def checked(text):
    """The number of edits."""
    resolver = Resolver("lrc")  # which links whatever it can
    described = resolver.describe(parse_text(text, markdown=True))
    rewriter = Rewriter(described, resolver.resolve(described))
    edits, result = rewriter.edits(), rewriter.whole()
    plurals = [at for at, end, _ in edits if text[at:end].lower().startswith("they")]
    verbs = {span for span, tag in zip(described.document.offsets, described.document.tags, strict=True) if "VB" in tag}
    for start, end, _ in edits:
        assert re.fullmatch(PRONOUN, text[start:end], re.IGNORECASE) or ((start, end) in verbs and plurals)
    cuts = [0, *(at for start, end, _ in edits for at in (start, end)), len(text)]
    assert cuts == sorted(cuts)
    kept = [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    assert result == "".join(before + new for before, new in zip(kept, [*(new for *_, new in edits), ""], strict=True))
    assert skeleton(result) == skeleton(text)
    assert result.count("..") == text.count("..")
    return len(edits)


@settings(max_examples=settings().max_examples * 2)
@given(
    st.lists(st.tuples(st.sampled_from(FRAMES), st.sampled_from(SENTENCES)), min_size=1, max_size=6),
    st.sampled_from(["\n\n", "\n", "\r\n\r\n"]),
)
def test_any_mixture_of_prose_and_markup(model, blocks, gap):
    assert checked("Nora lost her cap.\n\n" + gap.join(frame.format(sentence) for frame, sentence in blocks))


@pytest.mark.parametrize("pattern", ["README.md", "docs/*/*.md", slow_case("docs/*.md")])
def test_the_manual(pattern, model):
    assert sum(checked(page.read_text(encoding="utf-8")) for page in sorted(HOME.glob(pattern)))
