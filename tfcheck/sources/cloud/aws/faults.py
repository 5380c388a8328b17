"""What botocore's exceptions mean for a read."""

import re
from typing import Any

from botocore import exceptions

from tfcheck.model.values import integer, mapping, text
from tfcheck.sources.cloud.aws.operations import permission
from tfcheck.sources.cloud.calls import ReadError, ThrottledError, TransientError, UnreachableError

_THROTTLED = (
    "throttl",
    "toomanyrequests",
    "limitexceeded",
    "throughputexceeded",
    "slowdown",
    "priorrequestnotcomplete",
)
_PASSING = ("requesttimeout", "transactioninprogress")
_REJECTED = ("expired", "invalidclienttoken", "unrecognizedclient", "invalidaccesskey", "authfailure", "signature")
_DENIED = ("accessdenied", "unauthorized", "authorizationerror", "forbidden")
_NAMED_ACTION = re.compile(r"not authorized to perform:? ([\w-]+:\w+)")


class RefusedError(ReadError):
    """An answer that may mean "not found", depending on the call."""

    def __init__(self, call: str, code: str, detail: str) -> None:
        super().__init__(f"{call} answered {code}" + (f": {detail}" if detail else ""))
        self._code, self._detail = code, detail

    def is_one_of(self, signs: list[str]) -> bool:
        parts = (sign.partition(": ") for sign in signs)
        return any(code == self._code and words.lower() in self._detail.lower() for code, _, words in parts)


def explained(error: Any, service: str, operation: str, endpoint: str) -> ReadError:
    call = f"{service}:{operation}"
    if isinstance(error, exceptions.ClientError):
        return _answered(error.response, call, permission(service, operation))
    if isinstance(error, exceptions.ConnectTimeoutError | exceptions.ReadTimeoutError):
        return UnreachableError(f"{endpoint} did not answer in time")
    if isinstance(error, exceptions.SSLError):
        return UnreachableError(f"no trusted TLS connection to {endpoint}")
    if isinstance(error, exceptions.ConnectionError):
        return UnreachableError(f"cannot connect to {endpoint}")
    if isinstance(error, exceptions.HTTPClientError | exceptions.IncompleteReadError):
        return TransientError(f"the connection broke during {call}")
    if isinstance(error, exceptions.ParamValidationError):
        return ReadError(f"the identifier in the evidence is not valid for {call}")
    return ReadError(f"the answer to {call} cannot be read ({type(error).__name__})")


def _answered(response: Any, call: str, needed: str) -> ReadError:
    fault, metadata = mapping(response.get("Error")), mapping(response.get("ResponseMetadata"))
    status = integer(metadata.get("HTTPStatusCode"))
    code = text(fault.get("Code")) or str(status)
    word = code.lower()
    wait = integer(mapping(metadata.get("HTTPHeaders")).get("retry-after")) or None
    if status == 429 or any(each in word for each in _THROTTLED):
        return ThrottledError(f"{call} was throttled ({code})", wait)
    # Cloud Control calls other services with the caller's rights, and passes their denials on under several codes.
    if named := _NAMED_ACTION.search(text(fault.get("Message"))):
        return ReadError(f"access denied ({code}): the IAM permission {named[1]} is needed")
    if status >= 500 or word.startswith(_PASSING):
        return TransientError(f"{call} failed ({code})", wait)
    if any(each in word for each in _REJECTED):
        return ReadError(f"AWS rejected the credentials ({code})")
    if status in (401, 403) or any(each in word for each in _DENIED):
        return ReadError(f"access denied ({code}): the IAM permission {needed} is needed")
    return RefusedError(call, code, text(fault.get("Message")))
