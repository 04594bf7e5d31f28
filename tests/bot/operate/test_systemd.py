"""The unit in the manual."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.operate.problem import BAD_SETTINGS

MANUAL = Path(__file__).parents[3] / "docs/operating.md"


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="no systemd")
def test_systemd_accepts_the_unit(tmp_path):
    [unit] = re.findall(r"(?s)```ini\n(.*?)```", MANUAL.read_text("utf-8"))
    assert f"RestartPreventExitStatus={BAD_SETTINGS}\n" in unit
    program, file = tmp_path / ".venv/bin/sabacc-bot", tmp_path / "sabacc-bot.service"
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    file.write_text(unit.replace("/home/pi/sabacc-bot", str(tmp_path)))
    ran = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert file.name not in ran.stderr  # A misspelt key is only a warning.
