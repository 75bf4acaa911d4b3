#!/bin/sh
# Makes the secrets of the Compose set-up on its first start, and keeps them. With "show", it prints them.
# Each has a volume of its own, so that a container sees only those that it needs. Spring reads a file's name as a property's.
set -eu
folder=${SECRETS_FOLDER:-/run/secrets}

# A value from .env wins over the one that was made.
keep() {
  if [ -n "$2" ]; then
    printf %s "$2" >"$folder/$1"
  elif [ ! -s "$folder/$1" ]; then
    od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$folder/$1"
  fi
  chmod 644 "$folder/$1"
}

keep api/loopscope.api-keys "${LOOPSCOPE_API_KEY:-}"
keep database/spring.datasource.password "${POSTGRES_PASSWORD:-}"
keep grafana/password "${GRAFANA_PASSWORD:-}"

# The ports are on loopback, so running a scenario needs no key, unless the operator has chosen one.
if [ -n "${LOOPSCOPE_API_KEY:-}" ]; then public=false; else public=true; fi
keep api/loopscope.public-use "${LOOPSCOPE_PUBLIC_USE:-$public}"

if [ "${1:-}" = show ]; then
  echo "API key: $(cat "$folder/api/loopscope.api-keys")"
  echo "Grafana: admin, $(cat "$folder/grafana/password")"
fi
