"""JSON Lines with the tokens and clusters that other resolvers write."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anaphora_asp import InputError, read

pytestmark = pytest.mark.usefixtures("model")

TEXT = "Eva met her co-pilot.  She waved."
SENTENCES = [["Eva", "met", "her", "co-pilot", "."], ["She", "waved", "."]]
TOKENS = [token for sentence in SENTENCES for token in sentence]
INCLUSIVE, EXCLUSIVE = [[[0, 0], [2, 2]], [[2, 3], [5, 5]]], [[[0, 1], [2, 3]], [[2, 4], [5, 6]]]
CHARACTERS = [[[0, 3], [8, 11]], [[8, 20], [23, 26]]]
WORDS = [["Eva", "her"], ["her co-pilot", "She"]]
RECORDS = {
    "e2e-coref": {"doc_key": "a", "sentences": SENTENCES, "clusters": INCLUSIVE, "predicted_clusters": []},
    "SpanBERT": {
        "sentences": [["[CLS]", "E", "##va", "met", "her", "co", "-", "pilot", ".", "[SEP]"], ["[CLS]", *SENTENCES[1]]],
        "subtoken_map": [0, 0, 0, 1, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7],
        "sentence_map": [0] * 10 + [1] * 4,
        "clusters": [[[1, 2], [4, 4]], [[4, 7], [11, 11]]],
    },
    "AllenNLP": {"document": [*SENTENCES[0], "\n", *SENTENCES[1]], "clusters": [INCLUSIVE[0], [[2, 3], [6, 6]]]},
    "Maverick": {"tokens": TOKENS, "clusters_token_offsets": INCLUSIVE, "clusters_text_mentions": WORDS},
    "wl-coref": {"cased_words": TOKENS, "sent_id": [0] * 5 + [1] * 3, "span_clusters": EXCLUSIVE},
    "PreCo": {"sentences": SENTENCES, "mention_clusters": [[[0, 0, 1], [0, 2, 3]], [[0, 2, 4], [1, 0, 1]]]},
    "exclusive tokens": {"tokens": TOKENS, "clusters": EXCLUSIVE},
    "text and tokens": {"text": TEXT, "tokens": TOKENS, "clusters": INCLUSIVE},
    "characters beside tokens": {"text": TEXT, "tokens": TOKENS, "clusters": CHARACTERS},
    "fastcoref": {"text": TEXT, "clusters": CHARACTERS, "clusters_strings": WORDS},
    "characters": {"text": TEXT, "Clusters": CHARACTERS},
    "objects and saved numbers": {"text": TEXT, "clusters": [[{"start": 0, "end": 3}, [8.0, "11"]], CHARACTERS[1]]},
    "inclusive characters": {"text": TEXT, "clusters": [[[0, 2], [8, 10]], [[8, 19], [23, 25]]]},
}


@pytest.fixture
def saved(write):
    return lambda *records: write("a.jsonl", "".join(f"{json.dumps(record)}\n" for record in records))


def entities(document):
    found = {}
    for span, entity in document.gold.items():
        found.setdefault(entity, []).append(document.text(*span).replace(" - ", "-"))
    return list(found.values())


@pytest.mark.parametrize("name", RECORDS)
def test_each_way_of_counting_gives_the_same_gold(name, saved):
    record = RECORDS[name]
    (document,) = read(saved(record))
    assert entities(document) == WORDS and len(document.sentences) == 2
    assert document.original == record.get("text")
    assert (document.words == TOKENS) == ("text" not in record or "tokens" in record)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"text": TEXT, "clusters": INCLUSIVE}, 'cuts a word. Offsets that count tokens need the field "tokens"'),
        ({"text": TEXT, "clusters": [[[0, 3], [23, 260]]]}, "[23, 260] lies outside the 33 characters"),
        ({"text": TEXT, "clusters": CHARACTERS, "clusters_strings": WORDS[::-1]}, 'is "Eva", not "her co-pilot"'),
        ({"text": TEXT, "clusters": WORDS}, 'but has "Eva"'),
        ({"text": TEXT, "clusters": "sport"}, "should be lists of [start, end]"),
        ({"text": TEXT, "clusters": [[None]]}, "but has null"),
        ({"text": TEXT, "tokens": ["a", "b"], "clusters": INCLUSIVE}, "give --text-field tokens"),
        ({"messages": [TEXT], "clusters": CHARACTERS}, "cannot point into a list of messages"),
        (
            {"tokens": TOKENS, "clusters": [[[0, 1]], [[2, 3]]]},
            "may count tokens with exclusive ends, or tokens with in",
        ),
        ({"tokens": TOKENS, "clusters": [[[0, 0], [-1, 2]]]}, "[-1, 2] lies outside the 8 tokens"),
        ({"tokens": TOKENS, "clusters": [[[1, 1], [3, 3]], [[3, 4], [6, 6]]]}, 'no noun phrases, such as "met"'),
    ],
)
def test_clusters_that_do_not_fit_stop_only_what_needs_gold(record, cause, saved, run):
    path = saved(RECORDS["fastcoref"], record)
    said = run("evaluate", path, "-a", "recent", status=2).stderr
    assert f"{path}:2: " in said and cause in said
    assert len(run("resolve", path, "-a", "recent", "--format", "jsonl").stdout.splitlines()) == 4


def test_ids_speakers_and_treebank_spellings(saved):
    sentences = [["Hi", "/."], [], ["-LRB-", "Eva", "left", "-RRB-"]]
    first, second, third = read(
        saved(
            {"doc_key": "nw/a_0", "sentences": sentences, "speakers": [["Tom"] * 2, [], ["-"] * 4], "clusters": []},
            {"document_id": "b", "part_id": 1, "cased_words": ["Go", "Stay"], "speaker": ["Tom", "Eva"]},
            {"document": TOKENS},
        )
    )
    assert (first.id, first.words, first.gold) == ("nw/a_0", ["Hi", ".", "(", "Eva", "left", ")"], {})
    assert [each.speaker for each in first.sentences + second.sentences] == ["Tom", "", "Tom", "Eva"]
    assert (second.id, third.id, third.gold) == ("b_1", "a-3", None)


def test_clusters_that_share_a_mention_are_one(saved):
    (document,) = read(saved({"tokens": TOKENS, "clusters": [[[0, 0], [2, 2]], [[5, 5], [2, 2]]]}))
    assert entities(document) == [["Eva", "her", "She"]]


def test_a_mention_that_is_a_speakers_label_is_left_out(saved):
    (document,) = read(saved({"text": "Eva: I row.\nTom: You do.", "clusters": [[[0, 3], [5, 6], [17, 20]]]}))
    assert entities(document) == [["I", "You"]]


ATOMS = st.sampled_from([None, True, -1, 0, 1, 3, 10**30, 0.5, "", " ", "She", "[CLS]", "##s", "\ud800", "\0", {}])
VALUES = st.recursive(ATOMS, lambda inner: st.lists(inner, max_size=3) | st.lists(inner, min_size=8, max_size=8))
FIELDS = sorted({field for record in RECORDS.values() for field in record} | {"speakers", "part_id"})


@given(st.sampled_from(sorted(RECORDS)), st.dictionaries(st.sampled_from(FIELDS), VALUES, min_size=1, max_size=2))
def test_a_mangled_record_is_read_or_refused(saved, name, changes):
    try:
        (document,) = read(saved(RECORDS[name] | changes))
    except InputError as error:
        assert error.line == 1
    else:
        assert all(0 <= start < end <= len(document.words) for start, end in document.gold or ())


def test_a_long_run_of_tokens_is_cut_after_a_stop(saved):
    (document,) = read(saved({"tokens": ["Eva", "lost", "her", "old", "oar", "today", "."] * 300}))
    assert len(document.words) == 2100 and 1995 in {start for start, _ in document.sentence_spans}


def test_records_are_still_rewritten(saved, run):
    records = [RECORDS[name] for name in ("e2e-coref", "text and tokens", "fastcoref")]
    lines = run("resolve", saved(*records), "-a", "hobbs", "--format", "records").stdout.splitlines()
    written = list(map(json.loads, lines))
    assert all(record.items() <= each.items() for record, each in zip(records, written, strict=True))
    assert [each["rewritten_text"] for each in written] == [
        "Eva met Eva's co-pilot.\nEva waved.\n",
        *["Eva met Eva's co-pilot.  Eva waved."] * 2,
    ]


def test_the_texts_of_records_may_be_marked(saved, run):
    path = saved({"text": "[Eva]_1 lost [her]_1 oar."}, {"text": "[Tom]_1 lost [his]_1 cap."})
    assert "--input-format marked" in run("resolve", path, "-a", "recent").stderr
    marked = path, "-a", "hobbs", "--input-format", "marked", "--format"
    assert json.loads(run("evaluate", *marked, "jsonl").stdout)["anaphoric"] == 2
    assert '"rewritten_text": "Eva lost Eva\'s oar."' in run("resolve", *marked, "records").stdout
