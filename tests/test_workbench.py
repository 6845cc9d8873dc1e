"""The workbench's guards, drafts and saving, without a browser."""

import http.client
import os
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from browsing import PATIENCE, Server
from starlette.responses import PlainTextResponse

from anaphora_asp import Mention, Resolver, RuleError, read
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.workbench import saving, switches
from anaphora_asp.workbench.draft import STARTER, Draft
from anaphora_asp.workbench.gate import Gate
from anaphora_asp.workbench.page.views import nickname
from anaphora_asp.workbench.reports import Text

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
RULE = 'skip(P, mine) :- pronoun(P), word(P, "she").\n'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("served"))
    yield running
    running.stop()


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def status(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    try:
        connection.request("GET", path.replace("TOKEN", server.address.partition("token=")[2]), headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_the_page_and_the_socket_need_the_token(server):
    assert status(server, "/?token=TOKEN") == 200
    assert status(server, f"/TOKEN{SOCKET}", **UPGRADE) == 101
    polling = SOCKET.replace("websocket", "polling")
    for path in ("/", "/?token=", "/?token=TOKENx", "/?token=%C3%A9", "/?ticket=", "/favicon.ico", "/docs", polling):
        assert status(server, path) == 403
    assert status(server, SOCKET, **UPGRADE) == status(server, f"/wrong{SOCKET}", **UPGRADE) == 403


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.test"},
        *({"Origin": each} for each in ("http://elsewhere.test", "null", "http://127.0.0.1:1")),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, header):
    assert status(server, "/?token=TOKEN", **header) == status(server, f"/TOKEN{SOCKET}", **UPGRADE, **header) == 403


def test_it_listens_on_loopback_only(server):
    sockets = [each for process in server.family() for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_the_address_given_to_a_browser_works_once():
    gate = Gate(PlainTextResponse("in"), 1234)
    query = urlsplit(gate.address_for_one_use).query.encode()
    scope = {"type": "http", "path": "/", "query_string": query, "headers": [(b"host", b"localhost:1234")]}
    assert gate._route(scope).headers["location"] == gate.address
    assert gate._route(scope).status_code == 403


def test_bad_usage_is_refused_before_serving(run, write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot listen" in run("workbench", "--port", taken.getsockname()[1], status=2).stderr
    for arguments, said in (
        (["missing.mrg"], "no such file"),
        ([write("empty.mrg", "")], "holds no bracketed trees"),
        (["-a", "hobs"], "did you mean hobbs?"),
        (["--without", "gendr"], "did you mean gender?"),
        (["--rules", "missing.lp"], "missing.lp: cannot be read"),
    ):
        assert said in run("workbench", *arguments, status=2).stderr


def test_without_the_extra_it_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "nicegui", None)
    assert "pip install 'filelock>=4.7' 'nicegui" in run("workbench", status=2).stderr


def test_other_commands_do_not_import_it():
    code = (
        "import sys; from anaphora_asp.cli.commands import anaphora; list(anaphora.commands.values());"
        "print([each for each in sys.modules if 'workbench' in each])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['anaphora_asp.cli.workbench']\n"


@pytest.mark.parametrize(
    "name", ["../out.lp", "{outside}", "link.lp", "filters/../../tests/stored/v1/mine.lp", "../missing.lp"]
)
def test_includes_are_confined(name, write, tmp_path):
    outside, file = write("out.lp", RULE), write("folder/mine.lp", "")
    file.with_name("link.lp").symlink_to(outside)
    texts = {file: f'#include "filters/standard.lp".\n#include "{name.format(outside=outside)}".'}
    before = CONFINEMENT.set(Confinement(file.parent, texts))
    try:
        with pytest.raises(RuleError, match=r"mine.lp:2: .*(outside the built-in rules|there is no file)"):
            Resolver("hobbs", rules=[file])
    finally:
        CONFINEMENT.reset(before)


def restarted(draft, launched=None):
    draft.keep()
    draft._lock.release()
    return Draft(launched)


def test_unsaved_text_is_taken_up_whatever_the_options():
    draft = Draft(None)
    draft.buffers["mine.lp"].text = RULE
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    copy = draft.copy_algorithm()
    setup = draft.setup
    draft = restarted(draft)
    assert draft.setup == setup
    draft = restarted(draft, Variant(algorithm="lrc"))
    assert (draft.setup.variant.options, draft.buffers["mine.lp"].text) == ("-a lrc --rules mine.lp", RULE)
    draft.choose(copy)
    assert draft.setup == setup


@pytest.mark.parametrize(
    ("launched", "options"),
    [
        (Variant(rules=("mine.lp",)), "-a salience --rules mine.lp"),
        (Variant(algorithm="mine.lp"), "-a mine.lp"),
        (None, "-a salience --without gender"),
    ],
)
def test_a_new_file_that_was_never_used_does_not_hide_a_real_one(write, launched, options):
    draft = Draft(None)
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    write("mine.lp", RULE)
    draft = restarted(draft, launched)
    assert draft.setup.variant.options == options
    assert dict(draft.setup.texts) == ({"mine.lp": RULE} if launched else {})
    assert draft.own_file == ("mine.lp" if launched and launched.rules else "mine-2.lp")


def test_a_new_file_can_be_written_in_another_editor(write, tmp_path_factory):
    draft = Draft(None)
    outside = tmp_path_factory.mktemp("outside") / "theirs.lp"
    outside.write_text(RULE)
    Path("mine.lp").symlink_to(outside)
    draft.follow_disk()
    assert draft.used == []
    Path("mine.lp").unlink()
    write("mine.lp", RULE)
    draft.follow_disk()
    assert (draft.setup.variant.rules, draft.setup.texts) == (("mine.lp",), (("mine.lp", RULE),))


def test_a_saved_copy_keeps_its_switches_over_many_starts():
    draft = Draft(None)
    copy = draft.copy_algorithm()
    draft.variant = switches.switched(draft.variant, "gender", on=False)
    saving.save(draft, "anaphora")
    draft.choose("hobbs")
    assert restarted(restarted(draft)).shelved[copy].without == ("gender",)


@pytest.mark.parametrize(
    ("phrase", "head", "shown"),
    [
        ("the old boat", 2, "the old boat"),
        ("the very old boat", 3, "boat"),
        ("old Nora and young Felix", 2, "Nora and young"),
        ("Nora , 42 , and Felix", 4, "Nora … and Felix"),
    ],
)
def test_short_names_of_antecedents(phrase, head, shown):
    words = phrase.split()
    text = Text(None, words, [True] * len(words), [], False)
    assert nickname(text, Mention(0, len(words), head, phrase)) == shown


def test_the_example_in_a_new_file_changes_a_link(write):
    rule = write("mine.lp", STARTER.partition("\n")[2].replace("%", ""))
    (document,) = read(EXAMPLES / "lighthouse.conll")
    assert Resolver(rules=[rule]).resolve(document).links != Resolver().resolve(document).links


def test_two_workbenches_in_a_folder_keep_apart():
    first, second = Draft(None), Draft(None)
    first.buffers["mine.lp"].text, second.buffers["mine.lp"].text = "% First.", "% Second."
    assert saving.save(first, "anaphora") == []
    assert [each.name for each in saving.save(second, "anaphora")] == ["mine.lp"]
    assert restarted(second).buffers["mine.lp"].text == "% Second."


@pytest.mark.parametrize("damage", [lambda text: text[:50], lambda text: text.replace("mine.lp", "../mine.lp")])
def test_a_damaged_draft_or_one_that_would_write_elsewhere_is_set_aside(damage):
    draft = Draft(None)
    draft.buffers["mine.lp"].text = RULE
    draft.keep()
    draft._lock.release()
    damaged = damage(draft._path.read_text())
    draft._path.write_text(damaged)
    assert Draft(None).used == []
    assert draft._path.with_suffix(".old").read_text() == damaged


def test_only_what_was_seen_is_overwritten(write):
    file = write("rules.lp", b"% One.\r\n")
    draft = Draft(Variant(rules=("./rules.lp",)))
    draft.buffers["rules.lp"].text = RULE
    stamp = file.stat().st_mtime_ns
    file.write_bytes(b"% Two.\r\n")
    os.utime(file, ns=(stamp, stamp))
    draft = restarted(draft)
    seen = saving.save(draft, "anaphora")
    file.write_bytes(b"% Three.\r\n")
    (latest,) = saving.save(draft, "anaphora", seen)
    assert (latest.on_disk, Path("rules.sh").exists()) == ("% Three.\n", False)
    assert saving.save(draft, "anaphora", [latest]) == []
    assert file.read_bytes() == RULE.replace("\n", "\r\n").encode()


def test_files_that_were_there_are_left_alone(write):
    theirs = [write(name, "theirs") for name in ("mine.lp", "mine-2.sh")]
    draft = Draft(None)
    draft.buffers[draft.own_file].text = RULE
    assert saving.save(draft, "anaphora") == []
    assert [file.read_text() for file in (*theirs, Path("mine-2.lp"))] == ["theirs", "theirs", RULE]


def test_the_command_names_the_program_so_that_a_shell_finds_it(write, monkeypatch):
    script = write(".venv/bin/anaphora", "")
    script.chmod(0o755)
    monkeypatch.setattr(saving, "get_path", lambda _: str(script.parent.resolve()))
    assert saving.program() == ".venv/bin/anaphora"
    monkeypatch.chdir(script.parent)
    assert saving.program() == str(script.resolve())
    monkeypatch.setenv("PATH", str(script.parent))
    assert saving.program() == "anaphora"


def test_moving_criteria():
    def move(variant, name, step):
        return switches.moved(variant, catalogue(variant.resolver(Path(), None).rulebook), name, step)

    hobbs, rap = Variant(algorithm="hobbs"), Variant(algorithm="rap")
    assert move(hobbs, "distance", 1) == hobbs
    assert move(move(hobbs, "step", 1), "step", 1).priorities == {"step": "80", "distance": "70", "climb": "65"}
    assert move(replace(hobbs, without=("climb",)), "step", 1).priorities == {"step": "80", "distance": "65"}
    assert move(rap, "parallelism", 1).priorities == {"parallelism": "51"}
    passed = move(rap, "cooccurrence", -1).priorities
    assert passed["subject_emphasis"] == passed["parallelism"] > passed["cooccurrence"]
