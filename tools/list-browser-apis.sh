#!/bin/sh
# Asks Chromium which names it gives script, and rewrites the list that the unsupported-api rule reads.
set -eu
cd "$(dirname "$0")/.."
profile=$(mktemp -d)
trap 'rm -rf "$profile"' EXIT

# The page prints the list to its console. Chromium does not always exit when the page closes, hence the timeout.
timeout 20 "${CHROMIUM:-chromium}" --headless --disable-gpu --no-first-run --disable-background-networking \
  --disable-component-update --user-data-dir="$profile" --enable-logging=stderr "$@" \
  "file://$PWD/tools/browser-apis.html" 2>"$profile/log" || true
sed -n '/"BEGIN$/,/^END"/p' "$profile/log" | sed '1d;$d' >"$profile/list"
if ! grep -q '^WorkerGlobalScope ' "$profile/list"; then
  echo "Chromium printed no list. Its log ends:" >&2
  tail -5 "$profile/log" >&2
  exit 1
fi
cp "$profile/list" src/main/resources/dev/loopscope/analysis/browser-apis.txt
