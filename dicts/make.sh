#!/usr/bin/env bash
# Makes english.txt and common.txt from SCOWL (Debian: apt-get install scowl).
# Usage: dicts/make.sh [FOLDER_OF_SCOWL_LISTS]
set -euo pipefail
export LC_ALL=C
scowl=$(realpath "${1:-/usr/share/dict/scowl}")
cd "$(dirname "$0")"

# make_list OUTPUT "SIZES" EXCLUSION_FILE...
make_list() {
  local output=$1 sizes=$2 size
  shift 2
  for size in $sizes; do
    cat "$scowl"/{english,american,british}-words."$size" || exit
  done | grep -axE 'a|i|[a-z]{2,}' |
    grep -vxFf <(grep -hv '^#' "$@" | tr -s ' \n' '\n') |
    sort -u >"$output.new" || { rm -f "$output.new"; exit 1; }
  mv "$output.new" "$output"
  wc -l "$output"
}

make_list english.txt "10 20 35 40 50 55 60 70" excluded/{not-words,slurs}.txt
make_list common.txt "10 20 35" excluded/{not-words,slurs,obscenities}.txt
