"""Installs conda-forge packages into a folder, without conda. `src/tools.rs` runs this."""

import argparse
import asyncio
import os
from pathlib import Path

import rattler


async def install(specifications: list[str], prefix: Path, downloads: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        specifications,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        prefix,
        cache_dir=downloads / "packages",
        execute_link_scripts=False,
        show_progress=False,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where the packages go")
    parser.add_argument("downloads", type=Path, help="where downloads are kept")
    parser.add_argument("specifications", nargs="+", help="conda match specifications")
    arguments = parser.parse_args()
    asyncio.run(install(arguments.specifications, arguments.prefix, arguments.downloads))
    # rattler's threads outlive the work, and can abort the interpreter while it shuts down.
    os._exit(0)


if __name__ == "__main__":
    main()
