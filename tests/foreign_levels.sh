#!/usr/bin/env bash
# Usage: foreign_levels.sh PROGRAM FOLDER. Every Nibbles and nSnake level under FOLDER must import, save and
# reopen the same, and play the same from both files. Where the checks find no dead end and no reason against,
# `careful` must win 99% of its games.
set -euo pipefail
program=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
goal=(--set goal.eaten=30 --set item.food.grow=1)
count=0
while IFS= read -r -d '' level; do
    "$program" convert "$level" "$scratch/a.toml" 2>/dev/null
    "$program" convert "$scratch/a.toml" "$scratch/b.toml"
    cmp "$scratch/a.toml" "$scratch/b.toml"
    "$program" run "$level" --bot careful --ticks 500 >"$scratch/a.lines" 2>/dev/null
    "$program" run "$scratch/a.toml" --bot careful --ticks 500 | cmp - "$scratch/a.lines"
    checks=$("$program" check "$scratch/a.toml" "${goal[@]}" --json) || [ $? = 1 ]
    won=$("$program" simulate "$scratch/a.toml" "${goal[@]}" --bot careful --games 1000 --json | sed 's/.*"won":\([0-9]*\).*/\1/')
    if grep -q '"dead_ends": 0' <<<"$checks" && ! grep -q '"winnable": "no"' <<<"$checks"; then
        echo "${level#"$2"/}: careful won $won of 1000"
        [ "$won" -ge 990 ] || failed=1
    else
        echo "${level#"$2"/}: careful won $won of 1000, with dead ends"
    fi
    count=$((count + 1))
done < <(find "$2" \( -name '*.gnl' -o -name '*.nsnake' \) -print0 | sort -z)
[ "$count" -gt 0 ] && [ -z "${failed:-}" ]
