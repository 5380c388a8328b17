"""Which plugin would read a resource. One that is found is only named, since a workdir may hold any program."""

import os
import shlex

from tfcheck.model.cloud import CloudQuery
from tfcheck.model.workdir import Config, Workdir
from tfcheck.sources.cloud.threads import Once
from tfcheck.sources.plugins import PluginFile, find_plugin


class PluginAdvice:
    def __init__(self) -> None:
        self._found: Once[PluginFile | None] = Once()

    def on(self, query: CloudQuery) -> str:
        source, version, folder = query.provider
        if not query.terraform_type:
            return "if a Terraform plugin is behind it, give that as --provider-binary"
        folder = folder if folder and os.path.isdir(f"{folder}/.terraform") else os.devnull
        config = Config("", {}, provider_source=source, provider_version=version if "." in version else "")
        sought = Workdir(folder, query.terraform_type.partition("_")[0], "", config=config)
        if found := self._found.get((sought.key, source, version), lambda: find_plugin(sought)):
            return f"its Terraform plugin can read it: add --provider-binary {shlex.quote(str(found.path))}"
        return f"give its Terraform plugin{f', version {version},' if version else ''} as --provider-binary"
