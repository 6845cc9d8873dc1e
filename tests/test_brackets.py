import pytest
from lark import Lark
from nltk import Tree

from anaphora_asp import InputError, from_nltk, parse_trees, read
from anaphora_asp.readers.bracket_lexer import BATCH_CHARACTERS, MAX_TREE_CHARACTERS, Batch
from anaphora_asp.readers.brackets import parser
from anaphora_asp.readers.building import MAX_NESTING, MAX_SENTENCE_TOKENS
from anaphora_asp.resources import EXAMPLES, GRAMMAR

FIRST = "(S (NP (NNP Zoë)) (VP (VBD left)) (. .))"
SECOND = "(S (NP (PRP She)) (VP (VBD ran)))"
CLEAN = f"{FIRST}\n{SECOND}\n"


def shape(node):
    return (node.label, node.functions, node.start, node.end, node.word or [shape(child) for child in node.children])


def shapes(document):
    return [shape(sentence.tree) for sentence in document.sentences]


@pytest.mark.parametrize(
    "saved",
    [
        f"( {FIRST} )\n({SECOND})",
        f"(ROOT {FIRST})\n\n(TOP{SECOND})",
        f"( (S (NP (NNP Zoë)) (VP (VBD left))) (. .) ) {SECOND}",
        FIRST + SECOND,
        CLEAN.replace(" (", "\n\t(").replace("(NNP ", "( NNP  ").replace("left)", "left )"),
        CLEAN.replace(" (", "("),
        CLEAN.replace(" (", "\n\u00a0\u00a0 ("),
        f"*x* a header (with brackets *x*\n*x*x*\n\n{CLEAN}",
        f"# first\n{FIRST}\n# second\n{SECOND}",
        f"( (CODE <TURN>))\n{CLEAN}",
        CLEAN.replace("(VBD left)", "(VBD left) (NP-1 (-NONE- *T*-1)) (CODE {cough})").replace("(NP (P", "(NP=2 (P"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved, write):
    (document,) = read(write("saved.mrg", saved))
    assert shapes(document) == shapes(parse_trees(CLEAN))
    assert document.words == ["Zoë", "left", ".", "She", "ran"]


@pytest.mark.parametrize(
    "word", ['"', "\\", "%*", "not", "a).b(", "f(x)", "[bold]", "=1+1", "5\u2009000", "#", "a\u00a0b"]
)
def test_a_word_stays_one_word(word):
    assert parse_trees(f"(S (NP (NN {word})) (NN {word}) (VP (VBD left)))").words == [word, word, "left"]


def test_brackets_as_words():
    assert parse_trees("(NP (-LRB- -LRB-) (NN a-RRB-) (-LRB- () (-RRB- )))").words == ["(", "a)", "(", ")"]


@pytest.mark.parametrize("word", [r":\)", r":\(", r"\(x", r"\(x\)", r"\)\)"])
@pytest.mark.parametrize("wrap", ["{}", "( {} )"])
def test_a_bracket_after_a_backslash_is_read_as_nltk_reads_it(word, wrap):
    tree = wrap.format(f"(S (NP (SYM {word})) (VP (VBD left) (SYM {word})))")
    document = parse_trees(f"{FIRST}\n{tree}\n(NP (SYM \\))\n")
    assert document.words[3:] == [*Tree.fromstring(tree).leaves(), "\\"]


def test_an_empty_leaf_is_named():
    with pytest.raises(InputError, match=r"^2: the brackets \(HYPH \) are empty"):
        parse_trees("(S (NP (NN a)\n (HYPH ) (NN b)))")


def test_function_tags_are_kept_and_indices_dropped():
    subject = parse_trees("(S (NP-SBJ-1 (NN x)) (VP=2 (VBD y)))").sentences[0].tree.children[0]
    assert (subject.label, subject.functions) == ("NP", ("SBJ",))


BAD_TREES = {
    "(S (NP Ida Berg) (VP left))": "part-of-speech tags",
    "(S (NP Ida) (VP left))": "part-of-speech tags",
    "(S (NP-SBJ He) (VP (VBD ran)))": "part-of-speech tags",
    "(())": "empty",
    "()": "empty",
    "(S (NP) (VP (VBD left)))": "empty",
    "(S (NP (NNP Ida)\n  (VP (VBD left))": "never closed",
    "( (S (NP (NNP Ida))": "never closed",
    "(S (NP (NNP Ida)))\n  (VP (VBD left)))": "too many",
    "Ida left.": "outside any tree",
    "(S " * (MAX_NESTING + 1) + "(NN x)" + ")" * (MAX_NESTING + 1): "nested over the limit",
    "(S " + "(NN x) " * (MAX_SENTENCE_TOKENS + 1) + ")": "over the limit of 2,000 words",
    "(S " * 100_000: "nested over the limit",
    "(S (NN " + "x" * MAX_TREE_CHARACTERS + "))": "over the limit of 1,000,000 characters",
    "(" * 100_000: "never closed",
}


@pytest.mark.parametrize(("tree", "cause"), BAD_TREES.items(), ids=range(len(BAD_TREES)))
@pytest.mark.parametrize("wrap", ["{}", "( {})"])
def test_a_bad_tree_is_refused_with_its_line_or_skipped(tree, cause, wrap):
    text = f"{wrap.format(FIRST)}\n\n{tree}\n{wrap.format(SECOND)}\n"
    with pytest.raises(InputError, match=cause) as refusal:
        parse_trees(text, file="f.mrg")
    assert str(refusal.value).startswith("f.mrg:3: ")
    skipped = []
    assert shapes(parse_trees(text, on_error=skipped.append)) == shapes(parse_trees(CLEAN))
    assert [error.line for error in skipped] == [3]


@pytest.mark.parametrize(
    ("opening", "piece", "cause"),
    [("", "(", "never closed"), ("", "(S ", "nested"), ("(S ", "(NN word) ", "characters"), ("", "()\n", "empty")],
)
def test_a_runaway_text_is_refused_from_its_beginning(opening, piece, cause, monkeypatch):
    batches = []
    monkeypatch.setattr(
        "anaphora_asp.readers.brackets.Batch", lambda *given: batches.append(Batch(*given)) or batches[-1]
    )
    with pytest.raises(InputError, match=f"^1: .*{cause}"):
        parse_trees(opening + piece * 1_000_000)
    assert sum(len(batch.tree_starts) for batch in batches) < BATCH_CHARACTERS


@pytest.mark.parametrize("before", range(BATCH_CHARACTERS - 45, BATCH_CHARACTERS + 5, 4))
def test_errors_keep_their_lines_and_their_trees_where_a_batch_ends(before):
    padding = "#" * (before - len(FIRST))
    text = f"{FIRST}\n{padding}\n(S (NP (NNP Ida)))\n  (VP (VBD left)))\n(S (NP (NN x))\n  (VP left))\n{SECOND}"
    skipped = []
    assert shapes(parse_trees(text, on_error=skipped.append)) == shapes(parse_trees(CLEAN))
    assert [error.line for error in skipped] == [3, 6]


def test_the_lexer_finds_the_tokens_that_larks_own_does():
    text = (EXAMPLES / "lighthouse.mrg").read_text() + "( (NP (NN f(x)) (-LRB- () (NP) (NP a b) (-RRB- ))) ) (NN y)"
    stock = Lark.open(GRAMMAR / "treebank.lark", parser="lalr").parse_interactive(text)
    ours = parser().parse_interactive(Batch(text, 0, len(text)))
    expected = [token.type for token in stock.iter_parse() if token.type != "HEADER"]
    assert [token.type for token in ours.iter_parse()] == expected
    assert set(expected) == {"ROOT", "OPEN", "CLOSE", "FLAT", "LEAF", "WORD"}


def test_nltk_trees_read_like_brackets():
    trees = [Tree.fromstring(f"( {FIRST})"), Tree.fromstring(SECOND)]
    assert shapes(from_nltk(trees)) == shapes(parse_trees(CLEAN))
    assert from_nltk(trees[1]).words == ["She", "ran"]
    with pytest.raises(InputError, match=r"tree 2: .*part-of-speech"):
        from_nltk([trees[0], Tree.fromstring("(S (NP Ida Berg))")])
