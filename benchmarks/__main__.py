import argparse
import importlib

SUITES = ["training", "real", "unseen", "shortcuts", "scale", "experiments", "analysis", "fewest"]
SUITES += ["estimators", "accuracy", "files", "figures", "app"]

parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time cpla against its peers.")
parser.add_argument("suites", nargs="*", metavar="NAME", help=f"any of {', '.join(SUITES)} (default: all)")
for suite in parser.parse_args().suites or SUITES:
    if suite not in SUITES:
        parser.error(f"no benchmark is called {suite!r}")
    print(f"\n## {suite}\n", flush=True)
    importlib.import_module(f".{suite}", __package__).main()
