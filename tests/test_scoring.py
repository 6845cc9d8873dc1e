from trees import clause, document

from anaphora_asp import Resolver, evaluate


def annotated():
    text = document(
        clause("Tom", "met", "[NP Ben]"),  # tokens 0-2
        clause("he", "lost", "[NP his oar]"),  # 3-6: both mean Ben
        clause("it", "was", "[ADJP old] `` [PP for [NP them]] ''"),  # 7-13: the oar, and no one mentioned
    )
    text.gold = {(0, 1): "tom", (2, 3): "ben", (3, 4): "ben", (5, 6): "ben", (5, 7): "oar", (7, 8): "oar"}
    return text


def test_measures():
    """LRC takes Tom for "he", so "his" is right by location but not grounded."""
    (result,) = evaluate([Resolver("lrc", without=["number"])], [annotated()])
    score = result.overall
    assert score.anaphoric == 3
    assert [round(share) for share in (score.accuracy, score.grounded, score.precision, score.f1)] == [67, 33, 50, 57]
    assert {value: part.accuracy for value, part in result.by["location"].items()} == {
        "within sentence": 100,
        "across sentences": 50,
    }
    assert result.by["pronoun"]["he"].accuracy == 0


def test_unquoted_only():
    (result,) = evaluate([Resolver("lrc", without=["number"])], [annotated()], unquoted=True)
    assert round(result.overall.precision) == 67
