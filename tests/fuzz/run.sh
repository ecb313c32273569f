#!/usr/bin/env bash
# Seeds and runs both fuzzers side by side: run.sh BUILD_DIR SECONDS
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"
mkdir -p corpus/import corpus/project

for seed in "$here"/seeds/*; do
  cp "$seed" corpus/import/
  gzip -nc "$seed" >"corpus/import/$(basename "$seed").gz"
done
for project in "$here"/../fixtures/*.rinkside; do
  cp "$project" corpus/project/
  for entry in manifest.json rows.csv fits/1.json; do
    unzip -p "$project" "$entry"
    printf '\f'
  done | cat - <(unzip -p "$project" fits/1.draws) >"corpus/project/$(basename "$project").parts"
done

pids=()
for name in import project; do
  "bin/fuzz_$name" "corpus/$name" -max_total_time="$2" -timeout=20 -rss_limit_mb=3000 -print_final_stats=1 >"fuzz-$name.log" 2>&1 &
  pids+=($!)
done
status=0
for pid in "${pids[@]}"; do wait "$pid" || status=1; done
tail -n 7 fuzz-*.log
exit $status
