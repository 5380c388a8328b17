"""Build the catalogue of a Terraform provider from its binary. See docs/catalogue.md."""

import argparse
import json
import re
import signal
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path
from typing import Any

from tools.catalogue import archive, sandbox, settings
from tools.catalogue.plugin import Plugin, PluginError
from tools.catalogue.resource import describe
from tools.catalogue.subject import Subject
from tools.programs import PROVIDERS, ROOT, provider_binary

SHIPPED = ROOT / "tfcheck/knowledge/data/catalogues"


def parse_arguments(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("provider", nargs="?", choices=sorted(PROVIDERS), help="a provider whose catalogue is shipped")
    which.add_argument("--binary", type=Path, help="the executable of any other provider")
    parser.add_argument("--source", help="with --binary: the provider's address, such as acme/widget")
    parser.add_argument("--version", help="with --binary: the provider's version")
    parser.add_argument("--settings", type=Path, metavar="JSON", help="dummy arguments for the provider block")
    parser.add_argument("--output", type=Path, metavar="ZIP", help="default: the shipped catalogue")
    parser.add_argument("--only", default="", metavar="REGEX", help="probe only the types that match")
    parser.add_argument("--reuse", type=Path, metavar="ZIP", help="keep the verdicts of an earlier catalogue")
    options = parser.parse_args(argv)
    if options.binary and not (options.source and options.version and options.output):
        parser.error("--binary needs --source, --version and --output")
    if options.provider and (options.source or options.version):
        parser.error("--source and --version go with --binary")
    if options.only and not options.output:
        parser.error("--only needs --output, so that a shipped catalogue is never cut short")
    if options.provider:
        options.source, options.version = f"hashicorp/{options.provider}", PROVIDERS[options.provider]
        options.output = options.output or SHIPPED / f"{options.provider}.zip"
    if not options.output.parent.is_dir():
        parser.error(f"no such folder: {options.output.parent}")
    return options


def read_settings(path: Path | None, provider: str) -> dict[str, Any]:
    if path is None:
        return settings.BUILT_IN.get(provider, {})
    document = json.loads(path.read_text())
    if not isinstance(document, dict):
        raise ValueError(f"{path} must hold a JSON object")
    return document


def generate(options: argparse.Namespace) -> None:
    binary = options.binary or provider_binary(options.provider)  # may download, so before the namespace
    sandbox.enter_namespace()
    meta = archive.metadata(options.source, options.version)
    only = re.compile(options.only)
    earlier = archive.read(options.reuse, meta) if options.reuse else {}
    dummy = read_settings(options.settings, meta["provider"])
    members = {}
    with (
        sandbox.stub_server() as stub,
        closing(Plugin(binary, sandbox.provider_environment(stub), settings.with_stub(dummy, stub))) as plugin,
    ):
        names = list(filter(only.search, plugin.resource_types))
        if not names:
            raise ValueError("no resource type to probe")
        for number, name in enumerate(names, start=1):
            started = time.monotonic()
            schema_version, root = plugin.schema(name)
            subject = Subject(plugin, name, root)
            members[name] = describe(subject, schema_version, earlier.get(name), settings.echoes(dummy))
            crashes = f", {subject.crashes} crashes" if subject.crashes else ""
            print(f"{number}/{len(names)} {name} {time.monotonic() - started:.1f}s{crashes}", file=sys.stderr)
    archive.write(options.output, meta, members)
    print(f"{options.output}\n{archive.coverage(members)}")


def main() -> None:
    options = parse_arguments(sys.argv[1:])
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind, so that the provider is stopped too
    try:
        generate(options)
    except (PluginError, OSError, ValueError, re.error, zipfile.BadZipFile) as error:
        raise SystemExit(f"error: {error}") from error
    except KeyboardInterrupt:
        raise SystemExit("interrupted; nothing was written") from None


if __name__ == "__main__":
    main()
