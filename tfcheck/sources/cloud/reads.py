"""Hand each query to its cloud's reader, several at a time, or else to a plugin."""

import os
import shlex
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache

from tfcheck.model.cloud import CloudObject, CloudOptions, CloudQuery
from tfcheck.model.workdir import Config, Workdir
from tfcheck.sources.cloud.aws.reader import AwsReader
from tfcheck.sources.cloud.calls import Caller, answer_or_failure
from tfcheck.sources.cloud.rest.reader import RestReader
from tfcheck.sources.plugins import enclosed_plugin, installed_plugin


def read_cloud(
    queries: Sequence[CloudQuery], options: CloudOptions, remember_secret: Callable[[str], None]
) -> Iterator[CloudObject]:
    """The answers, in the order of the queries. `remember_secret` is told every credential that is used."""
    caller, advice_on = Caller(), cache(_plugin_advice)
    aws, rest = AwsReader(options, caller, remember_secret), RestReader(options, caller, remember_secret)

    def through_api(query: CloudQuery) -> CloudObject:
        return answer_or_failure(rest.read if rest.handles(query) else aws.read, query)

    def advice(query: CloudQuery) -> str:
        if not query.terraform_type:
            return "if the provider uses a Terraform plugin, pass it as --provider-binary"
        source, version, folder = query.provider
        folder = folder if folder and os.path.isdir(f"{folder}/.terraform") else os.devnull
        return advice_on(query.terraform_type.partition("_")[0], source, version, folder)

    def after_plugins(query: CloudQuery, tried: CloudObject | None) -> CloudObject:
        if tried and tried.outcome != "unsupported":
            return tried
        answer = through_api(query)
        if answer.outcome == "unsupported":
            answer.reason = tried.reason if tried else f"{answer.reason}; {advice(query)}"
        elif answer.outcome == "present":
            answer.gaps.append(f"its fields: {tried.reason if tried else advice(query)}")
        return answer

    with closing(aws), closing(rest), ExitStack() as stack:
        pool = ThreadPoolExecutor(options.concurrency)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        others = {key: q for key, q in enumerate(queries) if not (aws.compares_fields(q) or rest.compares_fields(q))}
        futures = {key: pool.submit(through_api, query) for key, query in enumerate(queries) if key not in others}
        by_plugin: dict[int, CloudObject] = {}
        if options.plugins:
            from tfcheck.sources.cloud.through_plugin.reader import read_through_plugins

            by_plugin = read_through_plugins(others, options, aws, remember_secret)
        futures |= {key: pool.submit(after_plugins, query, by_plugin.get(key)) for key, query in others.items()}
        yield from (futures[key].result() for key in range(len(queries)))


def _plugin_advice(provider: str, source: str, version: str, folder: str) -> str:
    """How to have a plugin read the resource. One that is found is only named, never run."""
    config = Config("", {}, provider_source=source, provider_version=version if "." in version else "")
    workdir = Workdir(folder, provider, "", config=config)
    if found := installed_plugin(workdir):
        return f"its Terraform plugin can read it: add --provider-binary {shlex.quote(str(found.path))}"
    if found := enclosed_plugin(workdir):
        return f"if you trust the program in the workdir, add --provider-binary {shlex.quote(str(found.path))}"
    return f"give its Terraform plugin{f', version {version},' if version else ''} as --provider-binary"
