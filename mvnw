#!/bin/sh
# Runs an installed Maven 3.8 or later. Without one, it downloads Maven from Apache's release archive, once.
set -eu

case $(mvn --batch-mode --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9][0-9.]*\).*/\1/p') in
  '' | [012].* | 3.[0-7].*) ;;
  *) exec mvn "$@" ;;
esac

fail() {
  echo "mvnw: $1" >&2
  exit 1
}

property() {
  sed -n "s/^$1=//p" "$(dirname "$0")/.mvn/wrapper/maven-wrapper.properties" | tr -d '\r'
}

version=$(property mavenVersion)
name=apache-maven-$version
downloads=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/dists

if [ ! -x "$downloads/$name/bin/mvn" ]; then
  url=${MVNW_ARCHIVE_URL:-$(property archiveUrl)}/$version/binaries/$name-bin.tar.gz
  mkdir -p "$downloads"
  scratch=$(mktemp -d "$downloads/download.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  echo "mvnw: downloading $url" >&2
  if command -v curl >/dev/null; then
    curl -fsSL "$url"
  else
    wget -qO- "$url"
  fi >"$scratch/maven.tar.gz" || fail "could not download Maven. Install Maven 3.8 or later, and try again."
  sum=$( (sha512sum 2>/dev/null || shasum -a 512) <"$scratch/maven.tar.gz")
  [ "${sum%% *}" = "$(property tarSha512)" ] || fail "the download has the wrong checksum."
  tar -xzf "$scratch/maven.tar.gz" -C "$scratch"
  [ -d "$downloads/$name" ] || mv "$scratch/$name" "$downloads/$name"
  rm -rf "$scratch"
fi

exec "$downloads/$name/bin/mvn" "$@"
