"""What holds of any tree, any word and any text."""

import csv
import io
import json
import re
import unicodedata
from functools import cache
from html.parser import HTMLParser

import clingo
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from nltk import Tree
from rich.console import Console
from trees import clause, document, random_sentences

from anaphora_asp import Explainer, Resolver, from_nltk, parse_trees, read
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.sheets import Column, Sheet
from anaphora_asp.writers import conll, jsonl, sheets
from anaphora_asp.writers.figures.shapes import shown
from anaphora_asp.writers.html import Part, page
from anaphora_asp.writers.link_table import HEADER, link_rows
from anaphora_asp.writers.spreadsheets import csv_lines
from anaphora_asp.writers.terminal import resolution_lines
from anaphora_asp.writers.terminal_explanations import explanation_parts

resolver = cache(Resolver)
explainer = cache(lambda: Explainer(resolver("hobbs")))

# What means something in one format or another.
MARKUP = [
    *"\"'\\%#&$_{}[]()<>^~|*`=+-@,;:.!?/ \t\r\n",
    *("%*", "*%", "not", "#include", "a).b(", "{M}", "(s)", "[bold]", "[/]", ":smile:", "\x1b[2J", "\x07", "\u202e"),
    *("<script>", "</p>", "<!--", "&amp;", "{{ 1 }}", "=1+1", "\\end{table*}", "^^M", "--", "''", "é", "日本", "🙂"),
]
# No reader lets a NUL in, and a tree's word is never blank.
LETTERS = st.characters(exclude_categories=["Cs"], exclude_characters="\0")
WORDS = st.lists(st.sampled_from(MARKUP) | LETTERS, min_size=1, max_size=5).map("".join).filter(str.strip)
TOKENS = WORDS.map(lambda word: "".join(word.split()))


def trees(words):
    tags = st.sampled_from(["NN", "NNP", "PRP", "PRP$", "VBD", "IN", "CC", "POS", ",", "``", "-LRB-", "#", "$"])
    labels = st.sampled_from(["S", "NP", "NP-SBJ", "VP", "PP-LOC-PRD", "SBAR", "NML"])

    def phrases(parts):
        return st.builds(Tree, labels, st.lists(parts, min_size=1, max_size=3))

    leaves = st.builds(Tree, tags, st.lists(words, min_size=1, max_size=1))
    return st.lists(phrases(st.recursive(leaves, phrases, max_leaves=8)), min_size=1, max_size=3)


def as_nltk(text):
    def converted(node):
        return Tree(
            "-".join([node.label, *node.functions]), [node.word] if node.word else map(converted, node.children)
        )

    return [converted(sentence.tree) for sentence in text.sentences]


def bracketed(tree, space):
    if isinstance(tree, str):
        return tree.replace("(", "-LRB-").replace(")", "-RRB-")
    return f"({tree.label()}{space}{space.join(bracketed(child, space) for child in tree)})"


@given(trees(TOKENS), st.sampled_from([" ", "\t", "\n  ", "\r\n "]), st.sampled_from(["{}", "( {} )", "(ROOT {})"]))
def test_trees_come_back_from_brackets_and_from_nltk(sentences, space, wrapper):
    assert as_nltk(from_nltk(sentences)) == sentences
    assert as_nltk(parse_trees("\n".join(wrapper.format(bracketed(tree, space)) for tree in sentences))) == sentences


@given(trees(TOKENS.filter(lambda word: printable(word) == word)))
def test_trees_come_back_from_conll(write, sentences):
    text = resolver("recent").describe(from_nltk(sentences))
    written = "".join(conll.filled([conll.chained("conll", text, resolver("recent").resolve(text))]))
    (back,) = read(write("trees.conll", written))
    assert as_nltk(back) == sentences


def story(word):
    """The word is the document's name too, and the antecedent of "it"."""
    named = Tree("S", [Tree("NP", [Tree("NN", [word])]), Tree("VP", [Tree("VBD", ["sank"])])])
    return from_nltk([named, Tree.fromstring("(S (NP (NP (PRP$ Its) (NN mast))) (VP (VBD broke)))")], name=word)


def resolved(word):
    resolution = resolver("hobbs", without=("gender", "number")).resolve(story(word))
    assert resolution.links[0].antecedent.text == word
    return resolution


def facts_of(word):
    control = clingo.Control()
    control.add(resolver("hobbs").facts(story(word)))
    control.ground([("base", [])])
    return [each.symbol for each in control.symbolic_atoms]


@given(WORDS)
def test_any_word_is_a_word_in_the_printed_facts(word):
    facts = facts_of(word)
    assert clingo.Function("word", [clingo.Number(0), clingo.String(printable(word.lower()))]) in facts
    assert sum(fact.name == "span" for fact in facts) == 3


def on_screen(parts):
    screen = Console(file=io.StringIO(), width=400, force_terminal=True, color_system=None)
    screen.print(*parts, sep="\n")
    shown = screen.file.getvalue()
    assert not [char for char in shown if unicodedata.category(char) == "Cc" and char != "\n"]
    return shown


@given(WORDS)
@example("a\nb")
def test_any_word_is_a_word_in_the_terminal(word):
    lines = on_screen(resolution_lines(resolved(word))).split("\n")
    assert len(lines) == len(on_screen(resolution_lines(resolved("boat"))).split("\n"))
    shown = " ".join(printable(word).split())
    assert " ".join(lines[1].split()) == f"0 {shown} sank"
    (explanation,) = explainer().explain(story(word))
    assert shown in " ".join(on_screen(explanation_parts(explanation, details=True, derive=False)).split())


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags |= {tag, *((tag, name) for name, _ in attributes)}

    def handle_data(self, text):
        self.texts.append(text)


@cache
def pages(word):
    resolution, text = resolved(word), resolver("hobbs").describe(story(word))
    whole = "".join(page(word, [Part.of(text, resolution, explainer().explain(text))]))
    return Page(whole), Page(resolution._repr_html_())


@given(WORDS)
def test_any_word_is_a_word_in_html(word):
    for found, plain in zip(pages(word), pages("boat"), strict=True):
        assert shown(word).replace("\xa0", " ") in found.texts
        assert {each for each in found.tags if isinstance(each, str)} <= plain.tags
        assert not [each for each in found.tags - plain.tags if not each[1].startswith("stroke")]  # if unresolved


@given(WORDS)
def test_any_word_is_a_word_in_csv_and_json(word):
    resolution = resolved(word)
    (row,) = csv.DictReader(io.StringIO(csv_lines([HEADER, *link_rows(resolution)]), newline=""))
    for cell, wanted in ((row["document"], word), (row["antecedent"], " ".join(word.split()))):
        assert cell in (printable(wanted), f"'{printable(wanted)}")
        assert not cell.lstrip().startswith(tuple("=+-@"))
    (line,) = jsonl.lines(jsonl.resolution_rows(resolution)).splitlines()
    assert json.loads(line)["antecedent"]["text"] == word


# Each piece of LaTeX that stands for one character, or a character that stands for itself.
LATEX_PIECE = re.compile(r"\\text(\w+)\{\}|\\([&%$#_{}])|\{([\[\]*`,'-])\}|([^\\&%$#_{}\[\]*`~^<>|\n])")
LATEX_NAMES = {"backslash": "\\", "asciitilde": "~", "asciicircum": "^", "less": "<", "greater": ">", "bar": "|"}


@given(WORDS)
@example("a--b,,c''d")
def test_any_word_is_a_word_in_latex(word):
    table = sheets.latex(Sheet("", [Column("word", "Word")], [{"word": word}]))
    (cell,) = re.findall(r"\\midrule\n    (.*) \\\\\n    \\bottomrule", table)
    assert not LATEX_PIECE.sub("", cell)
    assert not re.search("--|,,|''", cell)  # ligatures
    typeset = LATEX_PIECE.sub(lambda piece: LATEX_NAMES[piece[1]] if piece[1] else piece[piece.lastindex], cell)
    assert typeset.split() == printable(word).split()


def test_latex_has_a_stand_in_for_each_letter_beyond_ascii():
    assert re.findall(r"\\def\\csname u8:\\detokenize\{(.)\}.*U\+(\w+)", sheets.latex_stand_ins("λ, λ")) == [
        ("λ", "03BB")
    ]


# Later mentions that could tell more about an earlier one, and quotations that stay open.
TELLING = [
    *(clause(name, "left") for name in ("Berg", "Ida Berg", "Mr. Berg", "Mrs. Berg", "Berg Co.", "Kim", "Kim Berg")),
    "[S [NP [NP Berg] , [NP a widow] ,] [VP left]]",
    "[S `` [NP I] [VP saw [NP him]]]",
    "[S [NP she] [VP saw [NP me]] '']",
    "[S [S `` [NP he] [VP left] ''] [NP Ida] [VP said]]",
    clause("it", "was", "[ADJP clear]"),
    clause("they", "hurt", "[NP themselves]"),
]
SENTENCES = st.integers(0, 10**6).map(lambda seed: random_sentences(seed, 1)[0]) | st.sampled_from(TELLING)


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
@settings(max_examples=settings.default.max_examples // 4)
@given(st.lists(SENTENCES, min_size=5, max_size=8))
def test_later_sentences_never_change_earlier_links(algorithm, sentences):
    whole = resolver(algorithm).resolve(document(*sentences)).links
    for count in range(1, len(sentences)):
        links = resolver(algorithm).resolve(document(*sentences[:count])).links
        assert links == whole[: len(links)]
