"""JSON, with an error for whatever keeps it from being read."""

import json
from typing import Any

from anaphora_asp.model.errors import InputError


def parse_json(text: str, file: str | None = None) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg} at column {error.colno}", file, error.lineno) from None
    except RecursionError:
        raise InputError("this JSON is nested too deeply to be read", file) from None
    except ValueError:
        raise InputError("this JSON holds a number that is too long to be read", file) from None
