#!/usr/bin/env bash
# Lints and type-checks the page, then plays it in Chromium and Firefox. Installs what it needs.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
command -v chromium >/dev/null || missing+=(chromium fonts-noto-core)
command -v firefox-esr >/dev/null || missing+=(firefox-esr)
command -v npm >/dev/null || missing+=(npm)
if ((${#missing[@]})); then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
fi
npm ci --prefix tests/page --no-audit --no-fund

tests/page/node_modules/.bin/biome ci --error-on-warnings
tests/page/node_modules/.bin/tsc --project tests/page

# shellcheck source=.ci/command.sh
source .ci/command.sh
node --test --test-concurrency=1 --test-reporter=spec tests/page/*.test.js
# Browsers differ in storage, history, input and layout, and not in the game's logic.
PAGE_BROWSER=firefox-esr node --test --test-concurrency=1 --test-reporter=spec \
    --test-name-pattern='a tab|reload|format 1|double tap|360 by 640' tests/page/*.test.js
