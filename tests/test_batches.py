"""Records that keep their fields, and folders that mirror the input."""

import json

import pytest
from trees import EXAMPLE, rows

from anaphora_asp import Resolver, resolve

TEXT, REWRITTEN = "Eva lost her oar.", "Eva lost Eva's oar."

pytestmark = pytest.mark.usefixtures("model")


def test_a_record_keeps_its_fields_as_written(run, write):
    line = f'{{"ID": 7, "price": 1.10, "big": 1e400, "town": "Tromsø", "Body": "{TEXT}" }}'
    printed = run("resolve", write("a.jsonl", f"{line}\n"), "--text-field", "body", "--format", "records").stdout
    assert printed.startswith(line[:-2])
    record = json.loads(printed)
    assert list(record)[-2:] == ["rewritten_Body", "pronoun_links"] and record["rewritten_Body"] == REWRITTEN
    assert [(link["document"], link["referent"]["text"]) for link in record["pronoun_links"]] == [("7", "Eva")]


def test_no_field_is_replaced_and_no_record_left_out(run):
    records = [{"text": TEXT, "pronoun_links": "mine"}, {"text": ""}]
    first, empty = rows(run("resolve", "-", "--format", "records", stdin="\n".join(map(json.dumps, records))))
    assert (first["pronoun_links"], first["_rewritten_text"]) == ("mine", REWRITTEN)
    assert empty == {"text": "", "rewritten_text": "", "pronoun_links": []}


def test_other_input_becomes_records(run, write, tmp_path):
    run("resolve", write("in/a.txt", TEXT), "--format", "text", "-o", tmp_path / "out.jsonl")
    record = json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8"))
    assert (record["id"], record["text"], record["rewritten_text"]) == ("a", TEXT, REWRITTEN)


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("messages", lambda name, text: {"role": name, "content": text}),
        ("messages", lambda name, text: {"role": name, "content": [{"type": "image"}, {"text": text}]}),
        ("conversations", lambda name, text: {"from": name, "value": text}),
        ("Turns", lambda name, text: {"Author": {"name": name}, "Text": text}),
        ("messages", lambda name, text: {"name": "", "role": name, "body": {"content": text}}),
        ("dialog", lambda name, text: text),
    ],
)
def test_a_list_of_messages(field, message, run):
    def listed(*texts):
        return [message(name, text) for name, text in zip("aba", texts, strict=True)]

    said = "My wife rang.\n```\nit", "Can she sign?", TEXT
    line = json.dumps({field: listed(*said)})
    (record,) = rows(run("resolve", "-", "--format", "records", stdin=line))
    assert (record[field], record[f"rewritten_{field}"]) == (listed(*said), listed(*said[:2], REWRITTEN))
    mentions = [link[role] for link in record["pronoun_links"] for role in ("pronoun", "referent")]
    assert [said[each["message"]][each["start_char"] : each["end_char"]] for each in mentions] == [
        *("she", "My wife", "her", "Eva")
    ]


def test_messages_give_speakers_and_tools_are_not_read(run):
    listed = [{"role": "user", "content": "Go."}, {"user": "U2", "files": []}]
    listed += [{"role": "tool", "content": "it"}, {"role": "user", "name": "Ida", "content": "Stop."}]
    facts = run("facts", "-", stdin=json.dumps({"messages": listed})).stdout
    assert 'speaker(0,"user")' in facts and 'speaker(1,"Ida")' in facts and "pronoun(" not in facts
    assert "a message should" in run("resolve", "-", stdin='{"messages": [{"said": "No."}]}', status=2).stderr


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file() and not each.name.startswith("."))
    return {each.relative_to(folder).as_posix(): each.read_text(encoding="utf-8") for each in files}


@pytest.fixture
def folder(write):
    write("in/x/a.md", f"`her` {TEXT}")
    write("in/x/a.txt", "")
    write("in/b.jsonl", json.dumps({"text": TEXT}))
    return write("in/c.mrg", EXAMPLE.read_bytes()).parent


def test_a_folder_is_mirrored(folder, run, tmp_path):
    for _ in range(2):
        run("resolve", folder, "-o", f"{folder}/out/")
        found = contents(folder / "out")
        assert found.keys() == {"x/a.md", "x/a.txt", "b.jsonl", "c.txt"}
    assert (found["x/a.md"], found["x/a.txt"]) == (f"`her` {REWRITTEN}", "")
    assert json.loads(found["b.jsonl"])["rewritten_text"] == REWRITTEN
    run("resolve", folder / "x" / "a.md", folder / "x" / "a.txt", folder / "c.mrg", "-o", tmp_path, "--format", "csv")
    tables = {name: text for name, text in contents(tmp_path).items() if name.endswith(".csv")}
    assert tables.keys() == {"x/a.md.csv", "x/a.txt.csv", "c.csv"}
    assert all(text.startswith('"document",') for text in tables.values())


def test_a_mirror_replaces_nothing_of_the_users(folder, run, write):
    before, mine = contents(folder), write("out/x/a.md", "Mine.")
    assert "is read by this command" in run("resolve", folder, "-o", folder, "--force", status=2).stderr
    assert "--force" in run("resolve", folder, "-o", mine.parents[1], status=2).stderr
    assert (contents(folder), contents(mine.parents[1])) == (before, {"x/a.md": "Mine."})
    run("resolve", folder, "-o", mine.parents[1], "--force")
    assert REWRITTEN in mine.read_text(encoding="utf-8")
    assert "only `resolve`" in run("explain", folder, "-o", mine.parent, status=2).stderr


def test_a_file_with_a_bad_record_leaves_its_older_mirror(folder, run, write, tmp_path):
    run("resolve", folder, "-o", f"{tmp_path}/out/")
    before = contents(tmp_path / "out")
    write("in/b.jsonl", '{"text": "Rain fell."}\n{"text": 3}')
    run("resolve", folder, "-o", f"{tmp_path}/out/", status=2)
    after = contents(tmp_path / "out")
    assert "Rain fell." in after.pop("b.partial.jsonl") and after == before


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-be"), ("", "cp1252")]
)
def test_every_other_byte_of_markdown_is_kept(mark, encoding, run, write, tmp_path):
    def saved(text):
        return f"{mark}# Café\r\n\r\n{text}  \r".encode(encoding) + b"\x9d" * (encoding == "cp1252")

    path = write("in/a.md", saved(TEXT))
    run("resolve", path, "-o", f"{tmp_path}/out/")
    assert (tmp_path / "out" / "a.md").read_bytes() == saved(REWRITTEN)
    assert run("resolve", path, "--format", "text").stdout_bytes == saved(REWRITTEN)


def test_one_call():
    found = resolve(f"{TEXT}\n\n    She left.", markdown=True)
    assert found.rewritten == f"{REWRITTEN}\n\n    She left."
    assert [link.antecedent.text for link in found.links] == ["Eva"]
    assert [[(each.text, each.start_char) for each in chain] for chain in found.chains] == [[("Eva", 0), ("her", 9)]]
    assert resolve(TEXT, Resolver(min_confidence=1)).rewritten == TEXT
    assert resolve("").links == []
