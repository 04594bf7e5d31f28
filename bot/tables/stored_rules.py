"""The stored form of house rules, which several kinds of record hold."""

import json
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from bot.tables.house_rules import HouseRules, TableOptions
from sabacc import VARIANTS
from sabacc.saves.format import Format, Record


def _complete(rules: Record) -> Record:
    rules["chosen"] = VARIANTS[rules["variant"]].options.completed(rules["chosen"])
    rules["table"] = TableOptions.completed(rules["table"])
    return rules


def _from_changes(rules: Record) -> None:
    """Format 1 named only the options that the host had changed."""
    rules["chosen"] = rules.pop("changes")


_Completed: Any = Annotated[HouseRules, BeforeValidator(_complete)]
RULES: Format[HouseRules] = Format("set of house rules", _Completed, [_from_changes])


def _read(record: Record) -> HouseRules:
    rules = RULES.read(record)
    record["format"] = RULES.number  # It was upgraded in place, and the outer format checks it too.
    return rules


# Within another record, house rules keep their own format number.
StoredRules = Annotated[
    HouseRules, PlainValidator(_read), PlainSerializer(lambda rules: json.loads(RULES.dumps(rules)))
]
