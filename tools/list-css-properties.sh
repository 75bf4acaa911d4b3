#!/bin/sh
# Asks Chromium about its CSS properties, and rewrites their table. A browser cannot list its keywords, so this tries
# those in css-keywords.txt.
set -eu
cd "$(dirname "$0")/.."
table=src/main/resources/dev/loopscope/browser/page/css/properties.txt
words=$(tr ' \n' ',,' <tools/css-keywords.txt)

list=$("${CHROMIUM:-chromium}" --headless --disable-gpu --disable-background-networking --dump-dom "$@" \
  "file://$PWD/tools/css-properties.html#$words" |
  sed -n '/<pre id/,/<\/pre>/p' | sed 's/.*<pre id="out">//; s/<\/pre>.*//; s/&lt;/</g; s/&gt;/>/g')
case $list in
  *z-index*) printf '%s\n' "$list" >"$table" ;;
  *) echo "Chromium printed no list." >&2 && exit 1 ;;
esac
