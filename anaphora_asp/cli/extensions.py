"""What an output's extension says that it holds."""

import os
from collections.abc import Sequence
from logging import getLogger
from pathlib import Path

from anaphora_asp.model.errors import AnaphoraError

# The formats that each extension may hold. With no --format, it gets the first that the command has.
HELD = {
    ".txt": ("text", "terminal"),
    ".md": ("text", "markdown"),
    ".markdown": ("text", "markdown"),
    ".marked": ("marked",),
    ".jsonl": ("jsonl", "records"),
    ".ndjson": ("jsonl", "records"),
    ".jsonlines": ("jsonl", "records"),
    ".json": ("json",),
    ".csv": ("csv",),
    ".tsv": ("gap",),
    ".conll": ("conll",),
    ".conllu": ("conllu",),
    ".html": ("html",),
    ".htm": ("html",),
    ".svg": ("svg",),
    ".tex": ("latex",),
    ".lp": ("lp",),
    ".sqlite": ("sqlite",),
    ".db": ("sqlite",),
}
# What no command writes with --output.
FOREIGN = """
    .pdf .png .jpg .jpeg .gif .webp .bmp .tif .tiff .eps .ps .svgz .doc .docx .odt .rtf .epub .xls .xlsx .ods
    .ppt .pptx .odp .xml .xhtml .ipynb .parquet .zip .gz .bz2 .xz .zst .tar
""".split()  # noqa: SIM905
# No program could open these if they held anything else, so not even --format may say otherwise.
STRICT = (".html", ".htm", ".svg", ".tex", ".sqlite", ".db", *FOREIGN)
# These say nothing of the format.
NEUTRAL = ("", ".txt", ".text", ".log", ".out", ".tmp", ".dat")
# Near enough, when they are asked for.
ALSO_HELD = {".json": ("jsonl", "records"), ".conll": ("conllu",), ".md": ("marked",), ".markdown": ("marked",)}
MAX_EXTENSION_LETTERS = 6


def extension_of(output: str) -> str:
    """A date, a version or the end of a temporary file's name is none."""
    suffix = Path(output).suffix.lower()
    is_word = suffix[1:].isalpha() and len(suffix[1:]) <= MAX_EXTENSION_LETTERS
    return suffix if is_word or suffix in HELD or suffix in FOREIGN else ""


def format_for(output: str, command: str, formats: Sequence[str], asked: str | None) -> str:
    """Of the command's `formats`, whose first is its default, the one to write. `asked` is that of --format."""
    extension = extension_of(output)
    fitting = [each for each in HELD.get(extension, ()) if each in formats]
    if asked is None:
        if fitting or extension in NEUTRAL:
            return (*fitting, formats[0])[0]
        advice = "" if extension in STRICT else "; to keep this name, give --format"
        raise AnaphoraError(_cannot_write(command, extension, formats) + advice, output)
    if asked == "text" and "records" in fitting:
        return "records"
    if asked in (*fitting, *ALSO_HELD.get(extension, ())) or extension in NEUTRAL:
        return asked
    if extension in STRICT:
        if not fitting:
            raise AnaphoraError(_cannot_write(command, extension, formats), output)
        cause = f"--format {asked} does not make a {extension} file; leave it out, or end the name in {_usual(asked)}"
        raise AnaphoraError(cause, output)
    if extension in HELD:
        getLogger(__name__).warning("%s: is written as --format %s, whatever its extension says", output, asked)
    return asked


def refuse_other_kind(output: str, command: str, own: str) -> None:
    """For a command that writes one format only, under any name that does not promise another."""
    extension = extension_of(output)
    if extension in FOREIGN or (extension not in NEUTRAL and own not in HELD.get(extension, [own])):
        raise AnaphoraError(_cannot_write(command, extension, [own]), output)


def refuse_file_for_folder(output: str, command: str) -> None:
    """A folder may still have such a name, if it exists or is typed with a slash."""
    if extension_of(output) in (*HELD, *FOREIGN) and not (output.endswith(("/", os.sep)) or Path(output).is_dir()):
        cause = f"`{command}` writes a folder, with a file for each format; for one file, redirect --format instead"
        raise AnaphoraError(cause, output)


def _usual(output_format: str) -> str:
    return next((extension for extension, held in HELD.items() if output_format in held), ".txt")


def _cannot_write(command: str, extension: str, formats: Sequence[str]) -> str:
    return f"`{command}` cannot write a {extension} file; it writes {', '.join(dict.fromkeys(map(_usual, formats)))}"
