"""Fuzzes the parsers with Atheris: `python -m tests.fuzz [TARGET...] --seconds 600`.

A target is a module here. It has `check(text)`, which raises if the parser is at fault, `seeds()`,
and `mutate(text, chance)`, which makes the changes that changing bytes would seldom hit upon.
Once a fault is mended, put its input in `findings.json`.
"""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import time
import traceback
import zlib
from importlib import import_module
from pathlib import Path

import atheris

from tests.fuzz.targets import ROOT, TARGETS, findings

HANG = 2  # seconds of CPU for one input, with the cost of tracing it
LONGEST = 20_000  # bytes
# Tracing these would take much of the time, and they read no input.
UNTRACED = ["sabacc.sentences", "sabacc.words", "bot.locales.catalogue"]
UNTRACED += [f"bot.art.{file.stem}" for file in ROOT.glob("bot/art/*.py")]


class Hang(BaseException):
    """No `except Exception` in the product can swallow it."""


class Run:
    """It goes on after a fault, and keeps the shortest input that fails in each place."""

    def __init__(self, target, folder, seconds):
        self.target, self.folder, self.seconds = target, folder, seconds
        self.started, self.inputs, self.faults = time.process_time(), 0, {}

    def try_one(self, data):
        text = data.decode(errors="ignore")
        self.inputs += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
        try:
            self.target.check(text)
        except (Exception, Hang) as fault:
            self._keep(text, fault)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if time.process_time() - self.started > self.seconds:
            self.finish()

    def mutate(self, data, most, seed):
        chance = random.Random(seed)
        if chance.random() < 0.2:
            return atheris.Mutate(data, most)
        text = self.target.mutate(data.decode(errors="ignore"), chance)
        return text.encode(errors="ignore")[:most]

    def _keep(self, text, fault):
        frames = traceback.extract_tb(fault.__traceback__)
        ours = [f.line for f in frames if Path(f.filename).is_relative_to(ROOT)]
        place = f"{type(fault).__name__}-{zlib.crc32(str(ours[-3:]).encode()):08x}"
        if len(text) < self.faults.get(place, LONGEST + 1):
            self.faults[place] = len(text)
            report = f"{json.dumps(text)}\n\n{''.join(traceback.format_exception(fault))}"
            (self.folder / f"{place}.txt").write_text(report, "utf-8", "backslashreplace")

    def finish(self, *_):
        spent = time.process_time() - self.started
        print(f"{self.folder.name}: {self.inputs} inputs in {spent:.0f} s of CPU", flush=True)
        for place in self.faults:
            print(f"  Fault: {self.folder / place}.txt", flush=True)
        os._exit(bool(self.faults))  # libFuzzer would take an exception for a crash.


def _hang(*_):
    raise Hang


def fuzz(name, folder, seconds):
    with atheris.instrument_imports(include=["bot", "sabacc"], exclude=UNTRACED):
        target = import_module(f"tests.fuzz.{name}")
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in map(str.encode, (*target.seeds(), *findings(name).values())):
        (corpus / f"seed-{zlib.crc32(seed):08x}").write_bytes(seed)
    run = Run(target, folder, seconds)
    signal.signal(signal.SIGVTALRM, _hang)
    signal.signal(signal.SIGTERM, run.finish)
    flags = f"-max_len={LONGEST}", "-mutate_depth=3", "-handle_term=0", "-report_slow_units=1000"
    atheris.Setup([name, str(corpus), *flags], run.try_one, custom_mutator=run.mutate)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=int, default=600, help="of CPU, for each target")
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build/fuzz", help="for the corpora and the faults"
    )
    asked = parser.parse_args()
    if unknown := set(asked.targets) - set(TARGETS):
        parser.error(f"there is no target {unknown.pop()!r}")
    if len(asked.targets) == 1:
        fuzz(asked.targets[0], asked.folder / asked.targets[0], asked.seconds)
    # libFuzzer runs once in a process.
    command = sys.executable, "-m", "tests.fuzz", f"--seconds={asked.seconds}"
    command += (f"--folder={asked.folder}",)
    return max(abs(subprocess.call([*command, name])) for name in asked.targets or TARGETS)


if __name__ == "__main__":
    sys.exit(main())
