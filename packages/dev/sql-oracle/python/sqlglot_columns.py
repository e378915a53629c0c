"""Reads cases as JSON, and prints the sources that sqlglot finds for each output, with the time that it took."""

import json
import logging
import sys
import time

from sqlglot import exp
from sqlglot.lineage import lineage

logging.disable(logging.CRITICAL)


def sources_of(root):
    leaves = [node for node in root.walk() if isinstance(node.expression, exp.Table)]
    return [
        {
            "table": [part.name for part in leaf.expression.parts],
            "column": leaf.name.rsplit(".", 1)[-1].strip('"'),
        }
        for leaf in leaves
    ]


def answer(case):
    start = time.perf_counter()
    try:
        roots = lineage(None, case["sql"], case["schema"], dialect="postgres")
    except Exception:
        roots = None
    ms = (time.perf_counter() - start) * 1000
    if roots is None:
        return {"ms": ms}
    return {"ms": ms, "outputs": [{"name": name, "from": sources_of(root)} for name, root in roots.items()]}


print(json.dumps([answer(case) for case in json.load(sys.stdin)]))
