"""./run bench [NAME ...]: each figure beside its baseline, from the same run."""

import subprocess
import sys

NAMES = ["browser", "server", "webhooks", "scale", "codes", "pictures", "difficulty", "studio"]
NAMES += ["editions", "workspaces", "prizes"]

if unknown := [name for name in sys.argv[1:] if name not in NAMES]:
    sys.exit(f"There is no benchmark “{unknown[0]}”. Choose from: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(name.title(), flush=True)
    # A process each, since they set Django up differently.
    if subprocess.call([sys.executable, "-c", f"from tests.benchmarks.{name} import main; main()"]):
        sys.exit(1)
