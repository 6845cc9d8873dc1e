"""One of a thing is not written as many."""

from anaphora_asp.model.plurals import counted
from anaphora_asp.resources import EXAMPLES


def test_a_number_with_its_noun():
    assert [counted(number, "more word") for number in (0, 1, 1.0, 1.5, 1_200_000)] == [
        "0 more words",
        "1 more word",
        "1 more word",
        "1.5 more words",
        "1,200,000 more words",
    ]


def test_reports_of_one_document(run, write):
    corpus = write("a.conll", (EXAMPLES / "lighthouse.conll").read_text())
    study = write("study.toml", 'version = 1\n[corpora]\na = "a.conll"\n[[grid]]\nvary.algorithm = ["hobbs", "lrc"]\n')
    report = run("experiment", study, "--format", "markdown").stdout
    assert "in 1 document;" in report and "over 1 test." in report
    assert "in 1 document," in run("learn", corpus).stdout
