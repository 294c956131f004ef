"""Install what only the slow tests need: two browsers, nginx, actionlint and Pyodide's Python."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.installing import APT_INSTALL, run, run_as_root

TOOLS = Path(__file__).parents[1] / ".tools"
NGINX = TOOLS / "nginx"
_CONDA = TOOLS / "conda"
GECKODRIVER = _CONDA / "bin" / "geckodriver"
# The package of each program.
_FROM_DEBIAN = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "firefox-esr": "firefox-esr",
}
_FROM_CONDA = {
    "python3.14": "python=3.14",
    "actionlint": "actionlint",
    "geckodriver": "geckodriver",
}


def main() -> None:
    has_apt = shutil.which("apt-get")
    if has_apt and not (_has_browsers() and _has_nginx()):
        run_as_root("apt-get", "update", "-qq")
    if has_apt and not _has_browsers():
        run_as_root("apt-get", *APT_INSTALL.split(), *_FROM_DEBIAN.values())
    if has_apt and not _has_nginx():
        _unpack_nginx()
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if conda and not _has_conda_tools():
        place = ("-p", str(_CONDA), "--override-channels", "-c", "conda-forge")
        verb = "install" if (_CONDA / "conda-meta").is_dir() else "create"
        run(conda, verb, "-y", "-q", *place, *_FROM_CONDA.values())

    needs = {
        f"Debian's {', '.join(_FROM_DEBIAN.values())}": _has_browsers(),
        "Debian's nginx, which apt-get downloads": _has_nginx(),
        f"{', '.join(_FROM_CONDA)}, which micromamba or conda installs": _has_conda_tools(),
    }
    if missing := [need for need, is_met in needs.items() if not is_met]:
        sys.exit(f"The slow tests need {'; '.join(missing)}.")


def _has_browsers() -> bool:
    return all(map(shutil.which, _FROM_DEBIAN))


def _has_nginx() -> bool:
    return all((NGINX / name).is_file() for name in ("usr/sbin/nginx", "etc/nginx/nginx.conf"))


def _has_conda_tools() -> bool:
    return all((_CONDA / "bin" / name).is_file() for name in _FROM_CONDA)


def _unpack_nginx() -> None:
    """Installed, it would start a server on port 80, and might not have its stock settings."""
    NGINX.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        run("apt-get", "download", "-qq", "nginx", "nginx-common", cwd=Path(folder))
        for package in Path(folder).glob("*.deb"):
            run("dpkg-deb", "--extract", str(package), str(NGINX))


if __name__ == "__main__":
    main()
