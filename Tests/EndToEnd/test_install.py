import os
import signal
import subprocess
import urllib.request
from pathlib import Path


def test_an_installed_program_serves_the_demo_and_leaves_nothing(tmp_path):
    prefix, scratch = tmp_path / "prefix", tmp_path / "scratch"
    scratch.mkdir()
    subprocess.run([Path(__file__).parents[2] / "scripts/install", prefix], check=True, capture_output=True)
    assert (prefix / "lib/keepsake/libswiftCore.so").exists()
    assert ".SS \\&expense add NAME AMOUNT" in (prefix / "share/man/man1/keepsake.1").read_text()
    environment = {**os.environ, "TMPDIR": str(scratch)}
    with subprocess.Popen(
        [prefix / "bin/keepsake", "demo"], stdout=subprocess.PIPE, text=True, env=environment
    ) as demo:
        try:
            with urllib.request.urlopen(demo.stdout.readline().strip() + "today") as response:
                page = response.read().decode()
        finally:
            demo.send_signal(signal.SIGINT)
    assert all(words in page for words in ["Call the dentist", "left of", "Done for today", "/thumbnail"])
    assert demo.returncode == 0 and list(scratch.iterdir()) == []
