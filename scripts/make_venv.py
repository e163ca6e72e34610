"""Makes .venv and installs Life Studio in it, with the named extras. It does nothing if all is in place.

This is the part of setting up that every system shares. `setup` and `setup.cmd` find a Python to run it with.
"""

import subprocess
import sys
import venv
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON, PIP = (
    VENV / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}") for name in ("python", "pip")
)


def install(extras: list[str]) -> int:
    if not (PYTHON.exists() and PIP.exists()):
        venv.main(["--clear", str(VENV)])
    # An editable install names its folder, so a clone that has moved is installed again.
    wanted = b"%s %d" % (bytes(ROOT), zlib.crc32((ROOT / "pyproject.toml").read_bytes()))
    receipts = [VENV / f"installed-{part}" for part in ("lifestudio", *extras)]
    if all(receipt.exists() and receipt.read_bytes() == wanted for receipt in receipts):
        return 0
    print("Installing Life Studio in .venv. This takes a minute, the first time.", flush=True)
    project = f".[{','.join(extras)}]" if extras else "."
    if failure := subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--editable", project], cwd=ROOT):
        return failure
    for receipt in receipts:
        receipt.write_bytes(wanted)
    return 0


if __name__ == "__main__":
    sys.exit(install(sys.argv[1:]))
