"""Credentials and botocore clients, each made once, and the one place from which a request is sent."""

import threading
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from tfcheck.model.cloud import CloudOptions
from tfcheck.model.values import JsonMap, is_sealed, mappings, text
from tfcheck.sources.cloud.aws.expressions import evaluate_all
from tfcheck.sources.cloud.aws.faults import RefusedError, explained
from tfcheck.sources.cloud.aws.operations import READ_ONLY
from tfcheck.sources.cloud.aws.recipes import Call
from tfcheck.sources.cloud.calls import Caller, ReadError

T = TypeVar("T")
_MOST_PAGES = 100


class Keys(NamedTuple):
    access_key: str
    secret_key: str
    token: str | None

    def __repr__(self) -> str:
        return "Keys(...)"


class Once:
    """Results, and failures too, that one thread computes while the others wait."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, threading.Lock] = {}
        self._results: dict[Hashable, object] = {}

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._results:
                try:
                    self._results[key] = compute()
                except ReadError as error:
                    self._results[key] = error
        result = self._results[key]
        if isinstance(result, ReadError):
            raise result.with_traceback(None)
        return cast(T, result)


class Clients:
    def __init__(self, options: CloudOptions, caller: Caller, remember_secret: Callable[[str], None]) -> None:
        self._options, self._caller, self._remember = options, caller, remember_secret
        self._once = Once()
        self._lock = threading.Lock()  # a session is not thread-safe; its clients are
        self._clients: dict[tuple[Keys, str, str], Any] = {}

    def connect(self, provider_block: JsonMap, region: str) -> "Connection":
        """Takes only keys and roles from the block: its endpoints, files and profile are evidence, and untrusted."""
        access, secret, token = (text(provider_block.get(name)) for name in Keys._fields)
        if is_sealed([access, secret, token]):
            raise ReadError("the credentials in the workdir have been redacted")
        if access and secret:
            keys = self._remembered(Keys(access, secret, token or None))
        else:
            keys = self._once.get("chain", self._callers_keys)
        roles = [*mappings(provider_block.get("assume_role")), {"role_arn": self._options.role_arn}]
        for role in roles:
            if arn := text(role.get("role_arn")):
                keys = self._assumed(keys, region, arn, text(role.get("external_id")))
        return Connection(self, keys, region)

    def account(self, keys: Keys, region: str) -> str:
        def ask() -> str:
            return str(self.send(keys, region, "sts", "GetCallerIdentity", {})["Account"])

        return self._once.get(("account", keys), ask)

    def send(
        self,
        keys: Keys,
        region: str,
        service: str,
        operation: str,
        params: JsonMap,
        pace: Callable[[], None] | None = None,
    ) -> JsonMap:
        from botocore import xform_name
        from botocore.exceptions import BotoCoreError, ClientError
        from botocore.parsers import ResponseParserError

        if (service, operation) not in READ_ONLY:
            raise ReadError(f"{service}:{operation} is not on the list of read-only operations")
        client = self.client(keys, service, region)
        endpoint = client.meta.endpoint_url

        def request() -> JsonMap:
            if pace:
                pace()
            try:
                response: JsonMap = getattr(client, xform_name(operation))(**params)
            except (BotoCoreError, ClientError, ResponseParserError) as error:
                raise explained(error, service, operation, endpoint) from None
            return response

        return self._caller.call(endpoint, request)

    def client(self, keys: Keys, service: str, region: str) -> Any:
        from botocore.exceptions import BotoCoreError

        key = (keys, service, region)
        if key not in self._clients:
            session = self._once.get("session", self._session)
            with self._lock:
                try:
                    self._clients[key] = self._clients.get(key) or session.client(
                        service,
                        region_name=region,
                        aws_access_key_id=keys.access_key,
                        aws_secret_access_key=keys.secret_key,
                        aws_session_token=keys.token,
                    )
                except (BotoCoreError, ValueError) as error:
                    raise ReadError(f"cannot set up a client for {service}: {error}") from None
        return self._clients[key]

    def close(self) -> None:
        for client in list(self._clients.values()):
            client.close()

    def _session(self) -> Any:
        import boto3
        from botocore.config import Config
        from botocore.exceptions import BotoCoreError
        from botocore.session import get_session

        core = get_session()
        core.set_default_client_config(
            Config(
                retries={"total_max_attempts": 1, "mode": "standard"},
                connect_timeout=self._options.timeout,
                read_timeout=self._options.timeout,
                max_pool_connections=self._options.concurrency,
            )
        )
        try:
            return boto3.Session(botocore_session=core, profile_name=self._options.profile)
        except BotoCoreError as error:
            raise ReadError(f"cannot load the AWS settings: {error}") from None

    def _callers_keys(self) -> Keys:
        from botocore.exceptions import BotoCoreError, ClientError

        session = self._once.get("session", self._session)
        try:
            with self._lock:
                found = session.get_credentials()
                frozen = found and found.get_frozen_credentials()
        except (BotoCoreError, ClientError, OSError) as error:
            raise ReadError(f"cannot load AWS credentials: {error}") from None
        if not frozen:
            raise ReadError("no AWS credentials were found; set AWS_PROFILE or pass --profile")
        return self._remembered(Keys(frozen.access_key, frozen.secret_key, frozen.token))

    def _assumed(self, keys: Keys, region: str, arn: str, external_id: str) -> Keys:
        def assume() -> Keys:
            params = {"RoleArn": arn, "RoleSessionName": "tfcheck"}
            if external_id:
                self._remember(external_id)
                params["ExternalId"] = external_id
            try:
                given = self.send(keys, region, "sts", "AssumeRole", params)["Credentials"]
            except ReadError as error:
                raise ReadError(f"cannot assume {arn}: {error}") from None
            return self._remembered(Keys(given["AccessKeyId"], given["SecretAccessKey"], given["SessionToken"]))

        return self._once.get((keys, arn, external_id), assume)

    def _remembered(self, keys: Keys) -> Keys:
        for secret in filter(None, keys):
            self._remember(secret)
        return keys


class Connection(NamedTuple):
    """One identity in one region."""

    clients: Clients
    keys: Keys
    region: str

    def account(self) -> str:
        return self.clients.account(self.keys, self.region)

    def pages(self, call: Call, scope: JsonMap) -> Iterator[JsonMap]:
        """No page at all when AWS answers with one of the call's not-found codes."""
        params = evaluate_all(call.params, scope)
        for _ in range(_MOST_PAGES):
            try:
                page = self.clients.send(self.keys, self.region, call.service, call.operation, params)
            except RefusedError as error:
                if error.is_one_of(call.absent):
                    return
                raise
            yield page
            if not call.page_by or not page.get(call.page_by[1]):
                return
            params[call.page_by[0]] = page[call.page_by[1]]
        raise ReadError(f"{call.name} has more than {_MOST_PAGES} pages")

    def whole(self, call: Call, scope: JsonMap) -> JsonMap:
        """All pages as one response."""
        merged: JsonMap = {}
        for page in self.pages(call, scope):
            merged |= {
                key: merged.get(key, []) + each if isinstance(each, list) else each for key, each in page.items()
            }
        return merged
