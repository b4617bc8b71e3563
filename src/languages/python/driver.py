"""Runs a Python solution for the judge. The protocol is described in wire.rs."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

FILE = "solution.py"
DIGITS = bytes.maketrans(b"01", b"\0\1")
CHARACTERS = bytes.maketrans(b"\0\1", b"01")
# What LeetCode imports for every solution.
SUPPLIED = """
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from builtins import abs, pow
import bisect, collections, copy, functools, heapq, itertools, math, operator, sys
"""


class Unfit(Exception):
    """The file is no solution at all. Holds the answer that says so."""


def load() -> Callable[[Any], object]:
    names = vars(sys.modules.setdefault("solution", ModuleType("solution")))
    exec(SUPPLIED, names)
    try:
        with open(os.path.join("..", FILE), encoding="utf-8") as file:
            code = compile(file.read(), FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        line, text = getattr(error, "lineno", 1), getattr(error, "text", None) or ""
        problem = f"{type(error).__name__}: {error.args[0]}"
        raise Unfit(f"invalid\t{FILE}:{line}: {problem}\t    {flat(text)}") from None
    # What it prints while loading belongs to no board. It may keep hold of the sink.
    sink = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    with redirect_stdout(sink), redirect_stderr(sink):
        exec(code, names)

    for name in ("gameOfLife", "game_of_life"):
        if hasattr(names.get("Solution"), name):
            return lambda board: getattr(names["Solution"](), name)(board)
    bare: Callable[[Any], object] | None = names.get("gameOfLife") or names.get("game_of_life")
    if bare is None:
        raise Unfit("missing")
    return bare


def measured(step: Callable[[Any], object], board: list[list[int]]) -> int:
    # The public module only adds what is not needed here, and is slow to import.
    import _tracemalloc as tracemalloc

    # Printing a board for debugging would count as a copy of it.
    vars(sys.modules["solution"])["print"] = lambda *_, **__: None
    tracemalloc.start()
    try:
        # Rows that are made while tracing count as freed if the solution replaces them.
        # They are made as a solution would make them, with the same room to spare.
        board[:] = [[cell for cell in row] for row in board]
        # Small integers are free, so without this the reading itself would vary in size.
        _ballast = bytes(1000)
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        step(board)
        return tracemalloc.get_traced_memory()[1] - before
    finally:
        tracemalloc.stop()


def flat(text: str) -> str:
    return " ".join(text.split())[:300]


def encode(board: Any) -> str:
    try:
        # Several times quicker, where there are only 0s and 1s.
        packed = b";".join(map(bytes, map(iter, board)))
        if packed.translate(None, b"\0\1") == b";" * (len(board) - 1) and board:
            return packed.translate(CHARACTERS).decode() + ";"
    except (TypeError, ValueError):
        pass
    return "".join([
        "".join(["0" if v == 0 else "1" if v == 1 else odd(v) for v in row]) + ";"
        if hasattr(row, "__len__") else odd(row)
        for row in board
    ])  # fmt: skip


def odd(value: object) -> str:
    return "<" + flat(repr(value))[:40].replace(">", "") + ">"


def crash(error: BaseException) -> str:
    line, frame = 0, error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == FILE:
            line = frame.tb_lineno
        frame = frame.tb_next
    # The frames may be what is holding all the memory.
    error.__traceback__ = None
    message = f"{type(error).__name__}: {error}".rstrip(": ")
    return f"{line}\t{flat(message)}"


def main() -> None:
    step = None
    with open("answers", "wb", buffering=0) as answers:
        answers.write(b"ready\n")
        for batch in sys.stdin.buffer:
            mode, *boards = batch.translate(DIGITS).split()
            for text in boards:
                board = list(map(list, text[:-1].split(b";")))
                try:
                    step = step or load()
                    if mode == b"measure":
                        extra = f"\t{measured(step, board)}"
                    else:
                        result = step(board)
                        is_new = result is not board and isinstance(result, list)
                        extra = encode(result) if is_new else ""
                    answer = f"done\t{encode(board)}\t{extra}"
                except Unfit as unfit:
                    answer = str(unfit)
                except BaseException as error:  # noqa: BLE001 - exit() is a crash too
                    answer = ("crash\t" if step else "load\t") + crash(error)
                sys.stdout.flush()
                answers.write(answer.encode(errors="replace") + b"\n")
                if not answer.startswith("done"):
                    break


main()
