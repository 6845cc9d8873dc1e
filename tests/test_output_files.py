import csv
import io
import re
import subprocess

import pytest
import udapi
from parses import STORY
from processes import COMMAND
from test_corpus_files import ROWS, groups, part
from test_plain_text import TEXT
from trees import EXAMPLE, brackets, clause, rows
from udtools import Validator

from anaphora_asp import Resolver, parse_trees, read


def udapi_chains(path):
    document = udapi.Document()
    document.from_conllu_string(path.read_text())
    entities = document.coref_entities
    return sorted(
        [(" ".join(word.form for word in each.words), each.head.form) for each in entity.mentions]
        for entity in entities
    )


def test_conllu_keeps_all_but_the_gold(run, write):
    source = write("in.conllu", STORY + STORY.replace("harbour", "quay").replace("sent_id = ", "sent_id = q"))
    target = source.with_name("out.conllu")
    run("resolve", source, "-o", target)
    written = target.read_text()

    def without_coreference(text):
        return [
            re.sub(r"\t_$|[\t|](Entity|Bridge|LinkConfidence)=[^|]*", "", line).replace("|", "\t")
            for line in text.split("\n")
        ]

    assert without_coreference(written) == without_coreference(source.read_text())
    assert "Bridge" not in written and "object" not in written
    boat, ida = [("Ida 's boat", "boat"), ("its", "its")], [("Ida 's", "Ida"), ("She", "She")]
    assert udapi_chains(target) == [ida, ida, boat, boat]


@pytest.mark.parametrize("separator", [" ", "\t"])
def test_conll_keeps_all_but_the_gold(separator, run, write):
    saved = part("story", rows=ROWS.replace(" ", separator)) + part("story", 1, ROWS.replace(" ", separator))
    written = run("resolve", write("in.conll", saved), "-a", "hobbs", "--format", "conll").stdout
    assert [line.split(separator)[:11] for line in written.split("\n")] == [
        line.split(separator)[:11] for line in saved.split("\n")
    ]
    (document,) = read(write("out.conll", written))
    assert groups(document) == [[(0, 1), (2, 3), (4, 5)], [(6, 7), (8, 9), (10, 11)]]


def test_conll_with_no_coreference_column_gains_one(run, write):
    bare = "".join(" ".join(line.split()[:6]) + "\n" for line in ROWS.splitlines())
    written = run("resolve", write("in.conll", bare), "-a", "hobbs", "--format", "conll").stdout
    assert written.startswith("#begin document (in); part 000\nstory 0 0 Ida NNP (TOP(S(NP-SBJ*) (1)\n")
    assert written.endswith("(VP*))) -\n\n#end document\n")


@pytest.mark.parametrize("suffix", ["conll", "conllu"])
@pytest.mark.parametrize("name", ["text.txt", "trees.mrg", "rows.conll", "rows.conllu"])
def test_any_input_is_read_back_with_its_links_as_chains(name, suffix, model, run, write):
    content = {
        "text.txt": TEXT + "(So it goes.)",
        "trees.mrg": EXAMPLE.read_text(),
        "rows.conll": ROWS,
        "rows.conllu": STORY,
    }
    source = write(name, content[name])
    target = source.with_name(f"out.{suffix}")
    run("resolve", source, "-o", target)
    (before,), (after,) = read(source), read(target)
    assert (after.id, after.words) == (before.id, before.words)
    links = [link for link in Resolver().resolve(before).links if link.antecedent]
    assert links
    for link in links:
        assert (
            after.gold[link.pronoun.start, link.pronoun.end] == after.gold[link.antecedent.start, link.antecedent.end]
        )
    if suffix == "conllu":
        assert sum(map(len, udapi_chains(target))) == len(after.gold)


@pytest.mark.parametrize("suffix", ["conll", "conllu"])
def test_repeated_ids_are_numbered(suffix, model, run, write):
    records = "".join(f'{{"id": "{name}", "text": "Eva lost her oar."}}\n' for name in ("a", "a_2", "a", "a"))
    result = run("resolve", "-", "-a", "hobbs", "--format", suffix, stdin=records)
    assert [each.id for each in read(write(f"out.{suffix}", result.stdout))] == ["a", "a_2", "a_3", "a_4"]
    assert len(set(re.findall("# sent_id.*", result.stdout))) == 4 * (suffix == "conllu")
    assert result.stderr.count("ids are repeated") == 1


def test_csv_holds_no_formula(run, write):
    path = write("=a.mrg", "(S (NP (NN =1+1)) (VP (VBD lost) (NP (PRP$ its) (NN sign))))")
    (row,) = csv.DictReader(io.StringIO(run("resolve", path, "--format", "csv").stdout))
    assert (row["document"], row["antecedent"], row["pronoun"], row["pronoun_head"]) == ("'=a", "'=1+1", "its", "2")


@pytest.mark.parametrize("command", ["resolve", "explain", "facts", "program"])
def test_output_holds_what_would_be_printed(command, run, tmp_path):
    assert run(command, EXAMPLE, "--output", tmp_path / "out").stdout == ""
    assert (tmp_path / "out").read_text() == run(command, EXAMPLE).stdout


def test_an_asked_format_outweighs_the_extension(run, tmp_path):
    run("resolve", EXAMPLE, "-o", tmp_path / "out.csv", "--format", "jsonl")
    assert (tmp_path / "out.csv").read_text().startswith('{"document"')


def test_a_failure_leaves_the_old_file(run, write):
    target, bad = write("out/links.jsonl", "old"), write("bad.mrg", "(())")
    assert "not written" in run("resolve", bad, "-o", target, status=2).stderr
    assert (target.read_text(), list(target.parent.iterdir())) == ("old", [target])
    assert "No such file" in run("resolve", EXAMPLE, "-o", target.parent / "absent" / "out", status=2).stderr


def test_output_never_replaces_an_input(run, write):
    trees, lexicon = write("in/a.mrg", EXAMPLE.read_text()), write("words.csv", "word,gender\nship,f\n")
    rules, alias = write("mine.lp", "skip(P, mine) :- reflexive(P).\n"), lexicon.with_name("alias")
    alias.symlink_to(trees)
    for target in (trees, alias, lexicon, rules):
        before = target.read_bytes()
        said = run("resolve", trees.parent, "--lexicon", lexicon, "--rules", rules, "-o", target, status=2).stderr
        assert "is read by this command" in said
        assert target.read_bytes() == before


def test_a_notebook_shows_words_as_words():
    document = parse_trees("(S (NP (NN <b>$x$)) (VP (VBD lost) (NP (PRP$ its) (NN oar))))", "<i>")
    html = Resolver().resolve(document)._repr_html_()
    assert "its → &lt;b&gt;$x$" in html and "<i>" not in html and "mathjax_ignore" in html


def test_explanations_of_text_have_offsets(model, run):
    (row,) = rows(run("explain", "-", "--format", "jsonl", stdin="  Eva lost her oar."))
    assert row["candidates"][0]["mention"] == {
        "start": 0,
        "end": 1,
        "head": 0,
        "text": "Eva",
        "start_char": 2,
        "end_char": 5,
    }


@pytest.fixture
def gold(write):
    return [write(f"gold/{name}.conll", part(name)) for name in "abc"]


@pytest.mark.parametrize("command", ["resolve", "explain", "centers", "evaluate", "facts"])
def test_a_forgotten_output_name_destroys_nothing(command, gold, run):
    before = gold[0].read_text()
    assert "--force" in run(command, "-a", "recent", "-o", *gold, status=2).stderr
    assert gold[0].read_text() == before
    if command == "facts":
        assert "cannot write a .conll" in run(command, "--force", "-o", *gold, status=2).stderr
        return
    run(command, "-a", "recent", "--format", "jsonl", "--force", "-o", *gold)
    assert gold[0].read_text() != before


@pytest.mark.parametrize("first", ["other/a.conll", "gold/0.mrg", "gold/0.txt", "gold/0.jsonl"])
def test_nor_in_another_folder_or_format(first, gold, run, write):
    path = write(first, "Mine.")
    if path.suffix == ".conll":
        path.write_text(gold[0].read_text())
    before = path.read_text()
    assert "--force" in run("resolve", "-a", "recent", "-o", path, *gold, status=2).stderr
    assert path.read_text() == before
    run("resolve", *gold, "-a", "recent", "--format", "conll", "-o", path)


@pytest.mark.parametrize("name", ["gold/out.conll", "gold/out.jsonl", "elsewhere/out.conll"])
def test_an_output_of_named_files_may_be_written_again_and_joins_no_input(name, gold, run, write):
    output = write(name, "")
    for _ in range(2):
        run("resolve", "-a", "recent", "-o", output, *gold)
    assert read(gold[0].parent).names() == read(output.parent).names() == ["a", "b", "c"]
    if output.suffix == ".conll":
        assert "output of an earlier run" in run("resolve", *gold, output, "-a", "recent").stderr


def test_a_forgotten_output_name_destroys_no_counts(run, tmp_path):
    stored = [tmp_path / f"{name}.sqlite" for name in "ab"]
    for path in stored:
        run("counts", EXAMPLE, "-o", path)
    assert "--force" in run("counts", "-o", *stored, status=2).stderr


@pytest.mark.parametrize("name", ["out.conll", "out.txt", "deeper/out.jsonl"])
def test_output_in_the_input_folder_is_not_read_as_input(name, gold, run):
    folder, options = gold[0].parent, ("-a", "recent", "--format", "jsonl")
    (folder / "deeper").mkdir()
    before = run("resolve", folder, *options).stdout
    for _ in range(2):
        run("resolve", folder, "-a", "recent", "-o", folder / name)
    after = run("resolve", folder, *options)
    assert after.stdout == before and f"{name}: left out, as the output of an earlier run" in after.stderr


def test_output_that_was_named_or_corrected_is_input(gold, run):
    folder, output = gold[0].parent, gold[0].with_name("out.conll")
    run("resolve", folder, "-a", "recent", "-o", output)
    assert len(read(output).names()) == len(read(folder).names()) == 3
    output.write_text(output.read_text() + "# corrected\n")
    assert len(read(folder).names()) == 6
    assert "is read by this command" in run("resolve", folder, "-o", output, status=2).stderr


def test_a_redirection_into_the_input_folder_is_not_read_as_input(gold):
    folder = gold[0].parent
    with (folder / "out.conll").open("w") as output:
        subprocess.run([*COMMAND, "resolve", folder, "-a", "recent", "--format", "conll"], stdout=output, check=True)
    assert read(folder).names() == read(folder / "out.conll").names() == ["a", "b", "c"]


@pytest.mark.parametrize(
    "command",
    [
        "facts",
        "program",
        "resolve --format csv",
        "centers --format csv",
        "counts --format csv",
        "explain --format html",
    ],
)
def test_no_control_character_reaches_a_terminal(command, run, write):
    path = write("a\x1b[2J.mrg", "(S (NP (NN x\x1b[2J\x07\x9b)) (VP (VBD lost) (NP (PRP$ its) (NN sign))))")
    printed = run(*command.split(), path).stdout
    assert r"\x1b" in printed and not set(printed) & set("\x1b\x07\x9b")


@pytest.mark.parametrize("command", ["explain --derive --format html", "program"])
def test_pages_and_programs_hold_no_absolute_path(command, run, write, tmp_path):
    inner = write("far/inner.lp", 'reject(P, M, mine) :- candidate(P, M), word(M, "berg").')
    options = "-a", write("own.lp", f'#include "algorithms/lrc.lp".\n#include "{inner}".')
    printed = run(*command.split(), EXAMPLE, *options, "--lexicon", write("words.csv", "word,gender\nlamp,f")).stdout
    assert "inner.lp" in printed and str(tmp_path) not in printed and str(EXAMPLE.parents[1]) not in printed


def test_comments_are_kept_and_a_bare_newdoc_stays_bare(run, write):
    bare = STORY.replace(" id = harbour", "")
    source = write("in.conllu", f"# From our archive.\n\n{bare}# The second.\n{bare}")
    written = run("resolve", source, "-a", "recent", "--format", "conllu").stdout
    assert re.findall("#.*", written) == re.findall("#.*", source.read_text())
    source = write("in.conll", f"# From our archive.\n\n{part('a')}# The second.\n{part('b')}")
    written = run("resolve", source, "-a", "recent", "--format", "conll").stdout
    assert re.findall("#.*", written) == re.findall("#.*", source.read_text())


def ud_errors(path):
    said = io.StringIO()
    state = Validator(lang="en", output=said).validate_files([str(path)])
    return "" if state else said.getvalue()


@pytest.mark.parametrize("name", ["text.txt", "trees.mrg", "rows.conll"])
def test_conllu_passes_uds_validator_whatever_the_id(name, model, run, write):
    content = {
        "text.txt": TEXT + "\n\nIda and Tom were given a boat by the town, so they'll row it to the lighthouse.",
        "trees.mrg": EXAMPLE.read_text(),
        "rows.conll": part("bc/cnn/00/cnn_0001"),
    }
    source = write(name, content[name])
    run("resolve", source, "-a", "lrc", "-o", target := source.with_name("out.conllu"))
    assert ud_errors(target) == ""
    assert udapi_chains(target) and next(iter(read(target))).id == next(iter(read(source))).id


def test_dependencies_are_read_off_a_tree(run, write):
    sentences = (
        "[S [NP [NP Ida] and [NP Tom]] [VP had [VP sold/VBN [NP the boat] [PP in [NP May]]]]]",
        clause("they", "were/VBD", "[ADJP angry]"),
    )
    path = write("a.mrg", "\n".join(map(brackets, sentences)))
    run("resolve", path, "-a", "lrc", "-o", target := path.with_suffix(".conllu"))
    words = (line.split("\t") for line in target.read_text().splitlines() if line[:1].isdigit())
    assert " ".join(f"{word[1]}/{word[6]}/{word[7]}" for word in words) == (
        "Ida/5/nsubj and/3/cc Tom/1/conj had/5/aux sold/0/root the/7/det boat/5/obj in/9/case May/5/obl "
        "they/3/nsubj were/3/cop angry/0/root"
    )
    assert udapi_chains(target) == [[("Ida and Tom", "Ida"), ("they", "they")]]
