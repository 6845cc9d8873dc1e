"""Saving a document's marks in the working folder. Only what was saved from them before is ever replaced."""

import re
import shlex
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.editing.examples import SUFFIX, VERSION
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.files.writing import written_whole
from anaphora_asp.model.errors import InputError
from anaphora_asp.workbench import transcribing
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.commands import program
from anaphora_asp.workbench.files import is_in_folder, one_name, unused_name
from anaphora_asp.workbench.library import Item
from anaphora_asp.workbench.reports import Linked

MAX_STEM = 60


class Exported(NamedTuple):
    file: str
    command: str


def _content(name: str) -> str | None:
    return Path(name).read_bytes().decode(errors="surrogateescape") if Path(name).exists() else None


def _write(item: Item, name: str, content: str, own_part: str) -> None:
    with written_whole(name) as stream:
        stream.write(content.encode(errors="surrogateescape"))
    item.marks.exported[name] = own_part
    item.marks.keep()


async def save_marked_text(bench: Bench) -> Exported:
    item = bench.item
    text = await bench.solving.reader.run(transcribing.as_marked_text, item.source, item.marks.entities.spans())
    stem = re.sub(r"\W+", "-", item.label).strip("-")[:MAX_STEM] or "text"
    own = (
        name
        for name, was in item.marks.exported.items()
        if name.endswith(".marked") and is_in_folder(name) and _content(name) == was
    )
    name = next(own, None) or unused_name(f"{stem}.marked", ())
    _write(item, name, text, text)
    return Exported(name, f"{shlex.join([program(), 'evaluate', name])} {bench.draft.setup.variant.options}")


async def save_example(bench: Bench) -> Exported:
    """It is added to the examples of the user's rule file, which must have been saved."""
    item, variant, rules = bench.item, bench.draft.setup.variant, bench.draft.own_file
    links = _expected(item, bench.own.linked(item))
    example = await bench.solving.reader.run(transcribing.as_example, item.source, item.label, variant, links)
    name = str(Path(rules).with_name(Path(rules).stem + SUFFIX))
    if not Path(name).resolve().parent.samefile(Path(rules).parent):
        raise InputError("is a link to another folder, and is left as it is", name)
    before, earlier = _content(name) or f"version = {VERSION}\n", item.marks.exported.get(name, "")
    content = before.replace(earlier, example, 1) if earlier and earlier in before else f"{before}\n{example}"
    try:
        tomllib.loads(content.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"cannot take another example ({error}), and is left as it is", name) from None
    if bench.draft.buffers[rules].saved is None:  # a new file with no rule in it yet
        bench.draft.buffers[rules].write()
    _write(item, name, content, example)
    others = tuple(file for file in variant.rules if one_name(file) != rules)
    rest = replace(variant, algorithm="", rules=others, without=(), parameters={}, scope=Variant().scope)
    return Exported(name, f"{shlex.join([program(), 'rules', 'test', rules])} {rest.options}".strip())


def _expected(item: Item, linked: Linked | None) -> dict[int, int | None]:
    """An example wants one mention, so a link that is right through another mention of the entity is kept."""
    expected = {}
    for pronoun, antecedent in item.marks.all:
        link = linked.link_at(pronoun.head) if linked and linked.right.get(pronoun.head) else None
        phrase = link.antecedent if link else antecedent
        expected[pronoun.head] = phrase.head if phrase else None
    return expected
