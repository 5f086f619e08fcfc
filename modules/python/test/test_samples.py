import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[3] / "samples/python"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_a_sample_finds_what_it_planted(sample, tmp_path):
    pytest.importorskip("distributed" if "dask" in sample.name else "cv2")
    subprocess.run([sys.executable, sample], cwd=tmp_path, check=True, timeout=300)
    for picture in tmp_path.iterdir():
        assert picture.read_bytes().startswith(b"\x89PNG")
