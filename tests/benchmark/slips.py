"""Measures the replay and the search on the sample slips. docs/performance.md has the method."""

import csv
import difflib
import json
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from suites import KATA, ROOT

SLIPS = ROOT / "tests/submissions"


def faulty_lines() -> dict[Path, set[int]]:
    with (SLIPS / "slips.tsv").open() as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {
            SLIPS / "slips" / row["file"]: {int(line) for line in row["faulty lines"].split(",")}
            for row in rows
        }


def judged(file: Path, *flags: str) -> dict[str, Any]:
    command = [KATA, "check", "--json", *flags, str(file)]
    printed = subprocess.run(command, cwd=file.parent, capture_output=True, check=False).stdout
    submission: dict[str, Any] = json.loads(printed)["submissions"][0]
    return submission


def touched(before: str, after: str) -> set[int]:
    """The lines that are changed, and those on both sides of an insertion."""
    matcher = difflib.SequenceMatcher(None, before.splitlines(), after.splitlines(), autojunk=False)
    changes = (change for change in matcher.get_opcodes() if change[0] != "equal")
    spans = (range(min(start + 1, end), max(end, start + 1) + 1) for _, start, end, *_ in changes)
    return {line for span in spans for line in span}


def slips(folder: Path) -> None:
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * 4)
    times: dict[str, list[float]] = defaultdict(list)
    for file, faulty in faulty_lines().items():
        start = time.perf_counter()
        found = judged(file, "--suggest")
        times[file.suffix].append(time.perf_counter() - start)
        repair = found["suggestion"] and found["suggestion"]["source"]
        if repair:
            (folder / file.name).write_text(repair)
            assert judged(folder / file.name, "--thorough")["verdict"] == "accepted", file
        at_fault = repair and faulty & touched(file.read_text(), repair)
        tally = counts[file.name[0].replace("t", "p")]
        for index, holds in enumerate([True, faulty & set(found["lines"]), repair, at_fault]):
            tally[index] += bool(holds)
    for group, (total, pointed, repaired, at_fault) in counts.items():
        print(f"{total} slips in group {group}: {pointed} with a faulty line, ", end="")
        print(f"{repaired} repaired, {at_fault} of those at a faulty line")
    for suffix, seconds in times.items():
        print(f"--suggest on {len(seconds)} {suffix} files: ", end="")
        print(f"median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")
