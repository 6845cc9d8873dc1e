"""The benchmarks still run, and print their rows. No time is checked."""

import io
import json
import runpy
import time
from contextlib import redirect_stdout
from itertools import islice

import pytest
import spacy
from click.testing import CliRunner

from anaphora_asp import Resolver, parse_trees, read
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.evaluation.scoring import Gold
from benchmarks import measuring
from benchmarks.__main__ import main
from benchmarks.corpora import TWO_SENTENCES
from benchmarks.parts import experiments, interfaces, peers, scale, scopes, starting, text, trees
from benchmarks.synthetic import crowded, first_tokens, varied_copies


@pytest.fixture
def gum(tmp_path, write):
    write("gum/splits.md", "## dev\n GUM_news_a\n## train\n GUM_news_b\n")
    for name in ("GUM_news_a", "GUM_news_b"):
        write(f"gum/const/{name}.ptb", TWO_SENTENCES["brackets"].read_bytes())
        write(f"gum/dep/{name}.conllu", TWO_SENTENCES["CoNLL-U"].read_bytes())
    return tmp_path / "gum"


@pytest.fixture
def rows(gum, write):
    def rows_of(part):
        wsj = write("wsj/a.mrg", TWO_SENTENCES["brackets"].read_bytes()).parent
        paths = "--gum", gum, "--wsj", wsj, "--novel", write("novel.txt", "Ida rowed. She sang.\n\n" * 500)
        arguments = (
            part,
            *paths,
            "--gap",
            TWO_SENTENCES["GAP"],
            "--share",
            0.002 if part in ("text", "scopes") else 0.0001,
        )
        result = CliRunner().invoke(main, [*map(str, arguments), "--repeats", "1"], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        tables = [block.splitlines() for block in result.stdout.split("\n\n") if block.startswith("|")]
        assert all(len({line.count("|") for line in table}) == 1 for table in tables)
        return [line.strip("| ").split(" | ") for table in tables for line in table[2:]]

    return rows_of


@pytest.fixture
def in_process(run, monkeypatch):
    """Starting a hundred interpreters would take minutes, so the same commands run in this one."""

    def run_here(command, output=None, **_):
        flag, module, *arguments = map(str, command[1:])
        start, printed = time.perf_counter(), io.StringIO()
        if module == "anaphora_asp":
            printed.write(run(*arguments).stdout)
        elif flag == "-m":
            monkeypatch.setattr("sys.argv", [module, *arguments])
            with redirect_stdout(printed):
                runpy.run_path(measuring.HOME.parent / f"{module.replace('.', '/')}.py", run_name="__main__")
        else:
            exec(module, {})
        if output:
            output.write_text(printed.getvalue(), encoding="utf-8")
        seconds = time.perf_counter() - start
        return measuring.Cost(seconds, seconds, [0])

    for module in (measuring, experiments, interfaces, scale, starting, text, trees):
        monkeypatch.setattr(module, "run", run_here)


@pytest.mark.parametrize(
    ("part", "count"),
    [
        ("yardsticks", 5),
        ("start-up", 19),
        ("processes", 2),
        ("commands", 21 + len(algorithm_names(with_model=False))),
        ("formats", 6),
        ("prose", 3),
        ("explaining", 5),
        ("own-rules", 2),
        ("counts", 4),
        ("experiments", 3),
        ("scale", 9),
    ],
)
def test_a_part_prints_its_rows(part, count, rows, in_process):
    assert len(rows(part)) == count


def test_the_text_part(model, rows, in_process, monkeypatch):
    nlp = spacy.load(model)
    monkeypatch.setattr(spacy, "load", lambda *_, **__: nlp)
    runs = [row[1] for row in rows("text")]
    assert (len(runs), runs.count("spaCy alone"), runs.count("the spaCy component")) == (20, 4, 1)


def test_the_scopes_part(model, rows, in_process, monkeypatch):
    monkeypatch.setattr(scopes, "ALGORITHMS", ["lrc"])
    monkeypatch.setattr(scopes, "run", lambda *given, **_: measuring.run(*given)._replace(megabytes=[1]))
    assert [len(row) for row in rows("scopes")] == [3, 3, 3]


def test_the_profile_part(rows, monkeypatch):
    monkeypatch.setattr("benchmarks.parts.profile.MAIN_ALGORITHMS", ["hobbs"])
    ((_, _, *shares),) = rows("profile")
    assert sum(int(share.rstrip("%")) for share in shares) == pytest.approx(100, abs=5)


def test_the_profile_finds_every_phase_of_the_engine(tmp_path):
    output = tmp_path / "phases.json"
    measuring.run(measuring.driver("phases", "hobbs", TWO_SENTENCES["brackets"]), output=output)
    phases = json.loads(output.read_text())
    assert {name for name, seconds in phases.items() if not seconds} <= {"Collecting garbage"}


def test_memory_is_that_of_the_largest_descendant():
    child = "import time; held = b'x' * 200_000_000; time.sleep(1)"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert 200 < max(measuring.run(measuring.python("-c", parent), memory=True).megabytes) < 300


def test_cpu_time_includes_a_descendant_that_nobody_waits_for():
    child = "import time\nwhile time.process_time() < 0.5: pass"
    parent = f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {child!r}])"
    assert measuring.run(measuring.python("-c", parent)).cpu >= 0.5


def test_a_failed_run_gives_no_time():
    with pytest.raises(measuring.Failed, match="no oar"):
        measuring.run(measuring.python("-c", "raise SystemExit('no ' + 'oar')"))


def test_a_missing_corpus_is_named_and_sets_the_status():
    result = CliRunner().invoke(main, ["yardsticks", "peers"])
    assert result.exit_code == 1
    assert "needs --gum" in result.stderr and "needs --peers" in result.stderr


def test_peers_get_no_gold_and_are_scored_as_we_are(gum, run, write):
    given = peers.for_peers(TWO_SENTENCES["brackets"], TWO_SENTENCES["CoNLL-U"])
    assert '"heads": [2, 0, 4, 2, 2]' in given and "person" not in given
    golds = {document.id: Gold(document) for document in read(gum)}
    links = run("resolve", gum, "-a", "hobbs", "--format", "jsonl").stdout.splitlines()
    assert peers.accuracy(write("links.jsonl", "\n".join(links[:3])), golds) == 0.75


def test_copies_differ_in_rare_words_and_in_order(write):
    folder = write("trees/a.ptb", TWO_SENTENCES["brackets"].read_bytes()).parent
    write("trees/b.ptb", "(S (NP (NNP Ida)) (VP (VBD found) (NP (NNS nets))))")
    copies = [" ".join(parse_trees("".join(each), "copy").words) for each in islice(varied_copies(folder), 0, 5, 2)]
    assert copies == [
        "Ida lost an oar . She found it .",
        "She found it . Ida lbost an obar .",
        "Ida lcost an ocar . She found it .",
    ]
    assert first_tokens(varied_copies(folder), 20)[1] == 21


def test_the_crowded_sentence_has_20_pronouns_and_40_noun_phrases():
    described = Resolver("bfp").describe(parse_trees(crowded(20), "crowded"))
    _, utterance = described.utterances
    assert (sum(card.type == "pronoun" for card in utterance.cards), len(utterance.cards)) == (20, 60)
