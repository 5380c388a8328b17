"""Hand a query to the vendor that knows its kind."""

from collections.abc import Callable

from tfcheck.knowledge.schema_registry import kind_subject
from tfcheck.model.cloud import CloudObject, CloudOptions, CloudQuery
from tfcheck.sources.cloud.calls import Caller
from tfcheck.sources.cloud.rest.azure import read_azure
from tfcheck.sources.cloud.rest.btp import read_btp
from tfcheck.sources.cloud.rest.cce import read_cce
from tfcheck.sources.cloud.rest.gcp import read_gcp
from tfcheck.sources.cloud.rest.http import Http
from tfcheck.sources.cloud.rest.replies import vendor_data

_READS = {"azure": read_azure, "gcp": read_gcp, "flexibleengine": read_cce, "btp": read_btp}
_PART_OF_A_PARENT = "this type is a setting of another resource, and cannot be read alone"


class RestReader:
    """One instance serves every thread. It loads its libraries and credentials only when it is first asked to read."""

    def __init__(self, options: CloudOptions, caller: Caller, remember_secret: Callable[[str], None]) -> None:
        self._http = Http(options, caller, remember_secret)

    def handles(self, query: CloudQuery) -> bool:
        return bool(_vendor_of(query))

    def compares_fields(self, query: CloudQuery) -> bool:
        """Whether fields are read. Azure and Google types with no entry of their own are read only for existence."""
        vendor = _vendor_of(query)
        return query.terraform_type in vendor_data(vendor)["types"] if vendor in ("azure", "gcp") else bool(vendor)

    def read(self, query: CloudQuery) -> CloudObject:
        vendor = _vendor_of(query)
        suffixes = tuple(vendor_data(vendor).get("parts_of_a_parent", ()))
        if (query.terraform_type or "").endswith(suffixes) and not self.compares_fields(query):
            return CloudObject(vendor, "unsupported", _PART_OF_A_PARENT)
        answer = _READS[vendor](self._http, query)
        answer.is_conclusive = True  # the request names the subscription, project or cluster, whoever sends it
        return answer

    def close(self) -> None:
        self._http.close()


def _vendor_of(query: CloudQuery) -> str:
    """The name of the vendor's data under readers/; empty if there is no vendor for the kind."""
    terraform_type = query.terraform_type or ""
    if terraform_type.startswith("azurerm_"):
        return "azure"
    if terraform_type.startswith("google_"):
        return "gcp"
    if terraform_type in vendor_data("flexibleengine")["types"]:
        return "flexibleengine"
    return "btp" if kind_subject(query.identity).lower() in map(str.lower, vendor_data("btp")["kinds"]) else ""
