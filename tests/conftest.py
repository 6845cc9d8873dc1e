import gc
import os
import runpy
import signal
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
lazy from huggingface_hub import try_to_load_from_cache

from anaphora_asp import Resolver, read
from anaphora_asp.cli.commands import anaphora
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL

# Every run tries the same few examples. To look for new faults, give pytest --hypothesis-profile=searching.
settings.register_profile(
    "seeded", derandomize=True, max_examples=25, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("searching", settings.get_profile("seeded"), derandomize=False, max_examples=400)
settings.load_profile("seeded")

gc.set_threshold(200_000)  # as in the command
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # every core has tests of its own

STARTUP = Path(__file__).parent / "startup"
runpy.run_path(STARTUP / "sitecustomize.py")
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(STARTUP), os.environ.get("PYTHONPATH")]))

# A run in the background ignores Ctrl-C, and so would the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def folder_from(setting):
    if not os.environ.get(setting):
        pytest.skip(f"set {setting} to run this test")
    return Path(os.environ[setting])


@pytest.fixture(scope="session")
def corpora():
    return folder_from("ANAPHORA_CORPORA")


@pytest.fixture
def slow():
    if not os.environ.get("ANAPHORA_SLOW"):
        pytest.skip("set ANAPHORA_SLOW=1 to run this test")


@pytest.fixture(scope="session")
def wsj():
    return folder_from("ANAPHORA_WSJ")


@pytest.fixture(scope="session")
def gum_dev(corpora):
    return list(read(corpora / "gum-conll" / "dev"))


def installed(name):
    """Tests of plain text need spaCy's model. ANAPHORA_NEEDS_MODEL makes its absence a failure."""
    if not find_spec(name) and not os.environ.get("ANAPHORA_NEEDS_MODEL"):
        pytest.skip(f"run python -m spacy download {name} to run this test")
    return name


@pytest.fixture(scope="session")
def model():
    return installed(DEFAULT_MODEL)


@pytest.fixture(scope="session")
def french_model():
    return installed("fr_core_news_md")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["ANAPHORA_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def encoder():
    """Tests of `salience-lm` need its encoder, and fetch it only with ANAPHORA_NEEDS_MODEL."""
    name = Resolver("salience-lm").language_model.name
    if not (os.environ.get("ANAPHORA_NEEDS_MODEL") or try_to_load_from_cache(name, "model.safetensors")):
        pytest.skip("run anaphora resolve examples/lighthouse.mrg -a salience-lm to run this test")
    return name


@pytest.fixture
def write(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def run():
    def run_command(*arguments, stdin=None, status=0):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(anaphora, words, input=stdin, catch_exceptions=False, env={"COLUMNS": "120"})
        assert result.exit_code == status, result.output
        return result

    return run_command
