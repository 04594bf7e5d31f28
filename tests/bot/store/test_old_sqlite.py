"""The bot's SQL must run on SQLite 3.34, which is Debian 11's and Red Hat 9's."""

import ast
import re
from pathlib import Path

import pytest

BOT = Path(__file__).parents[3] / "bot"
# A keyword in capitals, or a placeholder, as in a condition that is joined to a statement later.
SQL = re.compile(
    r"\b(SELECT|INSERT|REPLACE|UPDATE|DELETE|CREATE|ALTER|DROP|PRAGMA|WHERE|AND|OR|NOT|JOIN"
    r"|CONFLICT|RETURNING)\b|[=<>(,] ?\?"
)

FUNCTIONS = (
    "ceil|ceiling|floor|trunc|ln|log|log2|log10|exp|pow|power|sqrt|mod|pi|sign|unixepoch|format"
    r"|unhex|timediff|octet_length|concat|concat_ws|string_agg|if|unistr|jsonb\w*"
    r"|json\w*"  # built in only from 3.38
)
# Each with an example.
NEWER = {
    r"ON CONFLICT\s+DO UPDATE": "INSERT INTO t VALUES (1) ON CONFLICT DO UPDATE SET a = 1",
    r"ON CONFLICT[^;]*ON CONFLICT": "ON CONFLICT (a) DO NOTHING ON CONFLICT (b) DO NOTHING",
    r"\bRETURNING\b": "DELETE FROM t RETURNING a",
    r"ALTER TABLE \S+ DROP\b": "ALTER TABLE t DROP COLUMN a",
    r"\bMATERIALIZED\b": "WITH a AS MATERIALIZED (SELECT 1) SELECT 1",
    r"[),]\s*STRICT\b": "CREATE TABLE t (a INT) STRICT",
    r"\btable_list\b": "PRAGMA table_list",
    r"->": "SELECT a ->> 'b' FROM t",
    r"\b(RIGHT|FULL)( OUTER)? JOIN\b": "SELECT 1 FROM a FULL JOIN b",
    r"\bIS( NOT)? DISTINCT FROM\b": "SELECT a IS DISTINCT FROM b",
    rf"\b({FUNCTIONS})\(": "SELECT unixepoch()",
}


def too_new(sql):
    return [pattern for pattern in NEWER if re.search(pattern, sql, re.I)]


def strings(module):
    """Its literals but for docstrings. An f-string comes whole, with a word for each field."""
    nodes = list(ast.walk(ast.parse(module.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            yield "".join(p.value if isinstance(p, ast.Constant) else "field" for p in node.values)
        elif isinstance(node, ast.Constant) and node not in docstrings:
            yield str(node.value)


def statements():
    for script in BOT.rglob("*.sql"):
        yield re.sub("--.*", "", script.read_text("utf-8"))
    for module in BOT.rglob("*.py"):
        yield from filter(SQL.search, strings(module))


@pytest.mark.parametrize(("pattern", "example"), NEWER.items())
def test_newer_sql_is_recognised(pattern, example):
    assert pattern in too_new(example)


def test_every_upsert_names_its_target_and_nothing_else_is_newer():
    found = list(statements())
    assert any("DO UPDATE" in sql for sql in found)
    assert any("CREATE TABLE" in sql for sql in found)
    assert "user_id = ?" in found
    assert not [sql for sql in found if too_new(sql)]
