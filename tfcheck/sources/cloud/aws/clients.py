"""Credentials and botocore clients, each made once, and the one place from which a request is sent."""

import json
import threading
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from botocore import xform_name
from botocore.exceptions import BotoCoreError, ClientError

from tfcheck.model.cloud import CloudOptions, CloudQuery
from tfcheck.model.values import JsonMap, is_redacted, mappings, text
from tfcheck.sources.cloud.aws.expressions import evaluate_all
from tfcheck.sources.cloud.aws.faults import RefusedError, explained
from tfcheck.sources.cloud.aws.operations import KNOWN_RATES, READ_ONLY
from tfcheck.sources.cloud.aws.recipes import Call
from tfcheck.sources.cloud.calls import Caller, ReadError
from tfcheck.sources.cloud.threads import Once

_MOST_PAGES = 100


class Keys(NamedTuple):
    access_key: str
    secret_key: str
    token: str | None

    def __repr__(self) -> str:
        return "Keys(...)"


class Clients:
    def __init__(self, options: CloudOptions, caller: Caller, remember_secret: Callable[[str], None]) -> None:
        self._options, self._caller, self._remember = options, caller, remember_secret
        self.once = Once()
        self._accounts: dict[Keys, str] = {}
        self._lock = threading.Lock()  # a session is not thread-safe; its clients are
        self._clients: dict[tuple[Keys, str, str], Any] = {}

    def connect(self, query: CloudQuery, region: str) -> "Connection":
        """A connection with only the block's keys and roles: its endpoints, files and profile are untrusted."""
        access, secret, token = (text(query.credentials.get(name)) for name in Keys._fields)
        if is_redacted([access, secret, token]):
            raise ReadError("the credentials in the workdir have been redacted")
        if access and secret:
            keys = self._remembered(Keys(access, secret, token or None))
        else:
            keys = self.once.get("chain", self._callers_keys)
        roles = mappings(query.credentials.get("assume_role"))
        roles += [{"role_arn": arn, "external_id": query.external_ids.get(arn)} for arn in self._options.role_arns]
        for role in roles:
            if arn := text(role.get("role_arn")):
                keys = self._assumed(keys, region, arn, text(role.get("external_id")))
        return Connection(self, keys, region)

    def account(self, keys: Keys, region: str) -> str:
        identity = self.once.get(keys, lambda: self.send(keys, region, "sts", "GetCallerIdentity", {}))
        return self._accounts.setdefault(keys, str(identity["Account"]))

    def send(self, keys: Keys, region: str, service: str, operation: str, params: JsonMap) -> JsonMap:
        from botocore.parsers import ResponseParserError

        if (service, operation) not in READ_ONLY:
            raise ReadError(f"{service}:{operation} is not on the list of read-only operations")
        client = self.client(keys, service, region)
        endpoint = client.meta.endpoint_url

        def request() -> JsonMap:
            try:
                response: JsonMap = getattr(client, xform_name(operation))(**params)
            except (BotoCoreError, ClientError, ResponseParserError) as error:
                raise explained(error, service, operation, endpoint) from None
            return response

        return self._caller.call(endpoint, request, (service, self._accounts.get(keys)), KNOWN_RATES.get(service))

    def client(self, keys: Keys, service: str, region: str) -> Any:
        key, session = (keys, service, region), self.once.get("session", self._session)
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
        session = self.once.get("session", self._session)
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

        return self.once.get((keys, arn, external_id), assume)

    def _remembered(self, keys: Keys) -> Keys:
        for secret in filter(None, keys):
            self._remember(secret)
        return keys


class Connection(NamedTuple):
    """One identity in one region."""

    clients: Clients
    keys: Keys
    region: str
    shares: bool = False
    """A request that many resources have in common is sent once."""

    def sharing(self) -> "Connection":
        return self._replace(shares=True)

    def send(self, service: str, operation: str, params: JsonMap) -> JsonMap:
        request = partial(self.clients.send, self.keys, self.region, service, operation, params)
        if not self.shares:
            return request()
        return self.clients.once.get((self, service, operation, json.dumps(params)), request)

    def account(self) -> str:
        return self.clients.account(self.keys, self.region)

    def pages(self, call: Call, scope: JsonMap) -> Iterator[JsonMap]:
        """The pages of the answer; none when AWS answers with one of the call's not-found codes."""
        params = evaluate_all(call.params, scope)
        for _ in range(_MOST_PAGES):
            try:
                page = self.send(call.service, call.operation, params)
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
