#!/usr/bin/env bash
# Runs the recipes in docs/generate.md, with a mock model and a mock class whose marks are known.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=.ci/command.sh
source .ci/command.sh
PATH="$(dirname "$RIVERCROSS"):$PATH"
docs=$PWD/docs/generate.md

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
# A Python block starts with its file's name. The shell blocks become 1.sh, 2.sh and so on.
awk '/^```python$/ { getline; file = $2 } /^```sh$/ { file = ++n ".sh"; next }
    /^```$/ { file = "" } file { print >file }' "$docs"

cat >model.py <<'PYTHON'
"""Right after a wrong draft, but one crossing short on every other puzzle that has a solution."""

import itertools
import json
import subprocess

lines = subprocess.check_output("rivercross generate -n 20 --seed 7 --unsolvable 2".split())
KEY = {record["prompt"]: record["solution"] for record in map(json.loads, lines.splitlines())}
turns = itertools.count()


def ask(prompt: str) -> str:
    if (loads := KEY[prompt]) is None:
        return "Every way ends in a dead end.\n\nNo solution"
    final = loads[:-1] if next(turns) % 2 else loads
    return f"Not {json.dumps(loads[1:3])}.\n\n```json\n{json.dumps(final)}\n```"


if __name__ == "__main__":
    lost = sum(1 / len(loads) for loads in [loads for loads in KEY.values() if loads][1::2])
    print(f"optimal: 55%\nwith partial credit: {1 - lost / 20:.0%}")
PYTHON
bash 2.sh | diff - <(python3 model.py)

# Ada hands in the key's solution, Ben gives up, and the others hand in nothing.
printf '%s\n' Ada Ben Student{3..30} >students.txt
head -n 1 3.sh | bash
mkdir answers
head -n 1 key.jsonl | python3 -c 'import json; print(json.dumps(json.loads(input())["solution"]))' >answers/Ada.txt
echo "No solution" >answers/Ben.txt
tail -n 1 3.sh | bash || true
grep -q "^Ada,.*,optimal," marks.csv
grep -q "^Ben,.*,illegal," marks.csv
test "$(grep -c ",missing," marks.csv)" = 28
grep -q "No solution" handouts/Student30.txt
