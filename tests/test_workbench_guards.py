"""Who may reach the workbench, and what it refuses."""

import http.client
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from browsing import PATIENCE, Server
from starlette.responses import PlainTextResponse

from anaphora_asp import Resolver, RuleError
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.workbench.gate import Gate

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}
RULE = 'skip(P, mine) :- pronoun(P), word(P, "she").\n'


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("served"))
    yield running
    running.stop()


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
