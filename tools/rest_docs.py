"""Markdown tables of the REST readers and their credentials, generated from the readers' data."""

from collections.abc import Iterable, Iterator

from tfcheck.model.values import JsonMap
from tfcheck.sources.cloud.rest.replies import vendor_data

VENDORS = ("azure", "gcp", "flexibleengine", "btp")


def readers_table() -> str:
    rows = ((kind, call, _code(sorted(compared)) or "existence only") for kind, call, compared in _readers())
    return _table(("Type or kind", "Permission or call", "Attributes read"), rows)


def credentials_table() -> str:
    return _table(("Cloud", "Credentials", "Extra", "Another endpoint"), map(_credentials, map(vendor_data, VENDORS)))


def _readers() -> Iterator[tuple[str, str, set[str]]]:
    azure, gcp, cce, btp = map(vendor_data, VENDORS)
    for name, read in azure["types"].items():
        common = _mapped(azure["common"]) if read["type"].count("/") == 1 else set()
        yield f"`{name}`", f"`{read['type']}/read`", common | _mapped(read)
    yield "any other `azurerm_*` with a Resource Manager id", "`<its type>/read`", _mapped(azure["common"])
    for name, read in gcp["types"].items():
        yield f"`{name}`", f"`{read['permission']}`", _mapped(read)
    yield "any other `google_compute_*` with a self link", "`compute.<collection>.get`", _mapped(gcp["common"])
    yield _code(cce["types"]), cce["claim"]["permission"], _mapped(cce["claim"])
    yield _code(btp["kinds"]), btp["environment"]["permission"], _mapped(btp["environment"]) | {"parameters"}


def _mapped(read: JsonMap) -> set[str]:
    return set(dotted_names(read.get("attributes", {}))) - {"id"}


def dotted_names(paths: JsonMap) -> Iterator[str]:
    for name, path in paths.items():
        yield from (f"{name}.{inner}" for inner in dotted_names(path)) if isinstance(path, dict) else [name]


def _credentials(data: JsonMap) -> tuple[str, ...]:
    extra = f"`pip install '.[{data['extra']}]'`" if "extra" in data else "none"
    endpoint = f"`{data['endpoint_variable']}`" if "endpoint_variable" in data else "named by the binding"
    if placeholders := data.get("endpoint_placeholders"):
        endpoint += ", which may hold " + _code(f"{{{name}}}" for name in placeholders)
    return data["name"], data["credentials"], extra, endpoint


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ("---",) * len(header), *rows))
