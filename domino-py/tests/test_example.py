import re
import runpy
from pathlib import Path

import domino_engine as de

EXAMPLE = Path(__file__).parents[2] / "examples" / "house_rules.py"


def test_house_rules(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    printed = capsys.readouterr().out
    assert "pub" in printed and "club" in printed
    assert re.search(r"worst move: .*seat 0.* was better", printed)
    assert Path("house-rules.png").read_bytes().startswith(b"\x89PNG")
    assert de.Game.from_json(Path("lost.json").read_text()).winners == [1]
