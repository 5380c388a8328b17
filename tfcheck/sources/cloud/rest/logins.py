"""Bearer tokens for Azure and Google, from a variable or from the vendor's own library.

`block` is the workdir's provider block. The user asked for it, so it wins when it holds credentials.
"""

import logging
import os
from collections.abc import Callable, Hashable
from functools import partial

from tfcheck.model.values import JsonMap
from tfcheck.sources.cloud.calls import ReadError
from tfcheck.sources.cloud.rest.http import Http
from tfcheck.sources.cloud.rest.replies import vendor_data
from tfcheck.sources.cloud.rest.urls import host_label, identifier
from tfcheck.sources.cloud.threads import within
from tfcheck.syntax.json_text import json_object

# A default chain tries several sources in turn, and may start the vendor's CLI.
_REQUESTS_PER_LOGIN = 3


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def azure_headers(http: Http, block: JsonMap, cloud: JsonMap) -> dict[str, str]:
    tenant, client, secret = (identifier(block.get(key)) for key in ("tenant_id", "client_id", "client_secret"))
    principal = (tenant, client, http.secret(secret)) if tenant and client and secret else None
    for label in tenant.split(".") if principal else ():
        host_label(label, "tenant id")
    given = "" if principal else variable("AZURE_ACCESS_TOKEN")
    return _bearer(http, "azure", given, (principal, cloud["endpoint"]), partial(_azure_token, principal, cloud))


def google_headers(http: Http, block: JsonMap) -> dict[str, str]:
    key = http.secret(identifier(block.get("credentials")))
    given = identifier(block.get("access_token")) or ("" if key else variable("GOOGLE_OAUTH_ACCESS_TOKEN"))
    account = _service_account(http, key) if key and not given else None
    return _bearer(http, "gcp", given, key, partial(_google_token, account))


def _service_account(http: Http, key: str) -> JsonMap:
    """The key alone, since the rest of a key file can name URLs, files and programs."""
    fields = json_object(key)
    email, private_key = identifier(fields.get("client_email")), identifier(fields.get("private_key"))
    if fields.get("type") != "service_account" or not email or not private_key:
        raise ReadError("the workdir's Google credentials are not a service account key; use your own instead")
    token_uri = vendor_data("gcp")["token_uri"]
    return {"client_email": email, "private_key": http.secret(private_key), "token_uri": token_uri}


def _bearer(http: Http, vendor: str, given: str, key: Hashable, fetch: Callable[[], str]) -> dict[str, str]:
    token = given or http.once.get((vendor, key), partial(_from_library, http, vendor_data(vendor), fetch))
    return {"Authorization": f"Bearer {http.secret(token)}"}


def _from_library(http: Http, data: JsonMap, fetch: Callable[[], str]) -> str:
    instead = f"set {data['variables'][0]}"
    try:
        return within(http.timeout * _REQUESTS_PER_LOGIN, fetch)
    except ImportError:
        install = f"install {data['library']} with pip install '.[{data['extra']}]'"
        raise ReadError(f"no {data['name']} credentials: {instead}, or {install}") from None
    except Exception as error:  # the libraries share no base class, and pass on their transports' errors
        reason = http.scrubbed(str(error).partition("\n")[0]) or type(error).__name__
        raise ReadError(f"cannot log in to {data['name']} ({reason}): log in, or {instead}") from None


def _azure_token(principal: tuple[str, str, str] | None, cloud: JsonMap) -> str:
    from azure.identity import ClientSecretCredential, DefaultAzureCredential

    # Otherwise the library writes its failures to the terminal, unredacted.
    logging.getLogger("azure").addHandler(logging.NullHandler())
    make = partial(ClientSecretCredential, *principal) if principal else DefaultAzureCredential
    with make(authority=cloud["authority"]) as credential:
        return str(credential.get_token(f"{cloud['endpoint']}/.default").token)


def _google_token(account: JsonMap | None) -> str:
    import google.auth
    from google.auth.transport.requests import Request
    from google.oauth2.service_account import Credentials

    logging.getLogger("google").addHandler(logging.NullHandler())
    scopes = [vendor_data("gcp")["scope"]]
    from_key: Callable[..., Credentials] = Credentials.from_service_account_info
    credentials = from_key(account, scopes=scopes) if account else google.auth.default(scopes=scopes)[0]
    refresh: Callable[[Request], None] = credentials.refresh
    refresh(Request())
    return str(credentials.token)
