"""Commands that add to this installation, for messages."""

import os
import shlex
import sys

DISTRIBUTION = "anaphora-asp"


def python_command(module: str, *arguments: str) -> str:
    import subprocess

    words = [sys.executable, "-m", module, *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def install_command(extra: str) -> str:
    """It names what the extra requires, which works wherever this package itself came from."""
    from importlib.metadata import requires

    listed = (line.partition(";") for line in requires(DISTRIBUTION) or ())
    needed = [name.strip() for name, _, marker in listed if f"extra == '{extra}'" in marker.replace('"', "'")]
    return python_command("pip", "install", *needed)
