"""Commands that add to this installation, for messages."""

import os
import shlex
import sys
from importlib.util import find_spec
lazy import subprocess
lazy from importlib.metadata import requires

from anaphora_asp.model.errors import AnaphoraError

DISTRIBUTION = "anaphora-asp"
LM_MODULES = "torch", "transformers", "diskcache", "platformdirs"


def python_command(module: str, *arguments: str) -> str:
    words = [sys.executable, "-m", module, *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def install_command(extra: str) -> str:
    """It names what the extra requires, which works wherever this package itself came from."""
    listed = (line.partition(";") for line in requires(DISTRIBUTION) or ())
    needed = [name.strip() for name, _, marker in listed if f"extra == '{extra}'" in marker.replace('"', "'")]
    return python_command("pip", "install", *needed)


def is_installed(*modules: str) -> bool:
    return all(map(find_spec, modules))


def need_extra(extra: str, purpose: str, *modules: str) -> None:
    if not is_installed(*modules):
        raise AnaphoraError(f"{purpose} needs the {extra} extra; install it with: {install_command(extra)}")
