"""Sets Foresay up in .venv, then runs it or its checks. It needs only Python 3.11 or later.

python run.py demo    (or any other foresay command, with its options)
python run.py test    (options go to pytest)
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
CONSTRAINTS = ROOT / "tests" / "constraints.txt"
CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def run(program: str, *arguments: str, where: Path | None = ROOT) -> None:
    with subprocess.Popen([PROGRAMS / program, *arguments], cwd=where) as process:
        while process.poll() is None:
            try:
                process.wait()
            except KeyboardInterrupt:
                continue  # It has had the Ctrl-C too, and is closing its recordings.
    if process.returncode:
        sys.exit(process.returncode)


def install(*requirement: str) -> None:
    """Once for each requirement, and again whenever the project's dependencies change."""
    wanted = repr(requirement).encode() + (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not stamp.exists():
        print("Installing into .venv. This takes a minute or two, once.", file=sys.stderr)
        venv.create(ENVIRONMENT, with_pip=True)
        run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirement)
        stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Foresay needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("--editable", ".[test]", "--constraint", str(CONSTRAINTS))
        for check in [*CHECKS, ["pytest", *arguments[1:]]]:
            run(*check)
    else:
        install("--editable", ".")
        run("foresay", *arguments, where=None)


if __name__ == "__main__":
    main(sys.argv[1:])
