"""Fit the same five models with Stan and with Rinkside, and print a Markdown table of their speeds.

    python side_by_side.py RINKSIDE FIGHTS_FILE GAMES_FILE

Both run 4 chains of 1,000 draws. Speed is the smallest bulk ESS per CPU second. Rinkside is charged
for its whole process, and its figure is the median of three seeds.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from run_stan import children_cpu_seconds

MODELS = {
    "goals": ["--model", "goals"],
    "team": ["--model", "team"],
    "player": ["--model", "player"],
    "overdispersed": ["--model", "player", "--with", "overdispersion"],
    "full": ["--model", "full"],
}
Run = tuple[float, float]  # CPU seconds, smallest bulk ESS


def stan(model: str, fights: str, games: str) -> Run:
    data = [games] if model == "goals" else [fights, "--seasons", "2013", "2024"]
    command = [sys.executable, str(Path(__file__).with_name("run_stan.py")), model, *data]
    result = json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()[-1])
    print(result, file=sys.stderr, flush=True)
    return result["seconds"], result["min_ess_bulk"]


def rinkside(program: str, model: str, fights: str, games: str) -> Run:
    data = [games] if model == "goals" else [fights, "--seasons", "2013-2024", "--keep-repeats"]
    runs = []
    for seed in ("1", "2", "3"):
        with tempfile.TemporaryDirectory() as out:
            before = children_cpu_seconds()
            command = [program, "fit", *data, *MODELS[model], "--draws", "1000", "--seed", seed, "--out", out]
            subprocess.run(command, capture_output=True, check=False)  # status 3 still writes its results
            seconds = children_cpu_seconds() - before
            runs.append((seconds, json.loads(Path(out, "run.json").read_text())["min_ess_bulk"]))
    return sorted(runs, key=lambda run: run[1] / run[0])[1]


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    program, fights, games = sys.argv[1:]
    peer = {model: stan(model, fights, games) for model in MODELS}
    print("| Model | Stan, CPU s | Stan, ESS | Rinkside, CPU s | Rinkside, ESS | Ratio |\n|---|---|---|---|---|---|")
    for model, (their_seconds, their_ess) in peer.items():
        seconds, ess = rinkside(program, model, fights, games)
        ratio = ess / seconds / (their_ess / their_seconds)
        print(f"| `{model}` | {their_seconds:,.1f} | {their_ess:,.0f} | {seconds:.2f} | {ess:,.0f} | {ratio:,.0f}× |")


if __name__ == "__main__":
    main()
