"""The list of targets. It imports nothing of the product, which Atheris must import itself."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
TARGETS = ("moves", "amounts", "times", "zones", "sheets", "buttons", "saves")


def findings(target):
    """The inputs that once showed a fault, by what it was."""
    return json.loads(Path(__file__).with_name("findings.json").read_bytes()).get(target, {})
