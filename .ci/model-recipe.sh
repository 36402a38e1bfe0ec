#!/usr/bin/env bash
# Runs the Python recipe in docs/batches.md, with a mock model whose accuracy is known.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/command.sh
source .ci/command.sh
PATH="$(realpath "${CARGO_TARGET_DIR:-target}/debug"):$PATH"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```python$/,/^```$/{/^```/!p}' docs/batches.md >"$work/score.py"
cat >"$work/model.py" <<'PYTHON'
"""Right after a wrong draft, but cut off at 4 pairs, and every other time at 5."""

import itertools
import json
import re
import subprocess

turns = itertools.count()


def ask(prompt: str) -> str:
    pairs, seats = re.findall(r"(\d+) (?:actors|seats)", prompt)
    command = f"rivercross solve --puzzle actors --pairs {pairs} -s {seats} --format json"
    steps = json.loads(subprocess.check_output(command.split()))["solutions"][0]
    reply = f"Not [['A_1', 'a_2']].\n\nmoves = {[list(step['load']) for step in steps]}"
    return reply[:-1] if pairs == "4" or pairs == "5" and next(turns) % 2 else reply
PYTHON

(cd "$work" && python3 score.py) | diff - <(
    cat <<'TEXT'
2 pairs, 2 seats: 100%
3 pairs, 2 seats: 100%
2 pairs, 3 seats: 100%
3 pairs, 3 seats: 100%
4 pairs, 3 seats: 0%
5 pairs, 3 seats: 50%
TEXT
)
