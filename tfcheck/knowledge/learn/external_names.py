"""External-name forms, from a provider's config/ folder. Only upjet's own constructors are understood."""

import re
from collections.abc import Iterable

from tfcheck.knowledge.kinds import JOINED_PARAMETERS, NAME, PROVIDER_ID, TEMPLATE

Form = tuple[str, str, str]
"""The form, the name argument and the id's template, as in the table of kinds."""

UNKNOWN_FORM: Form = ("", "", "")

_WHOLE_NAME = "{{ .external_name }}"
_LISTED = re.compile(r'^\s*"([a-z0-9]+_\w+)":\s*([\w.]+(?:\(.*\))?),\s*(?://.*)?$', re.MULTILINE)
_CONFIGURATOR = re.compile(r'AddResourceConfigurator\(\s*"(\w+)"')
_ASSIGNED = re.compile(r"^\s*\w+\.ExternalName(\.\w+)? = (.*?)\s*(?://.*)?$", re.MULTILINE)
_HARMLESS_MEMBERS = (".OmittedFields", ".IdentifierFields", ".DisableNameInitializer")
_CALL = re.compile(r'(?:\w+\.)?(\w+)(?:\(((?:\s*"[^"\\]*",?)*)\))?')


def forms_in(go_files: Iterable[str]) -> dict[str, Form]:
    listed: dict[str, Form] = {}
    assigned: dict[str, Form] = {}
    for source in go_files:
        for terraform_type, expression in _LISTED.findall(source) if "ExternalName" in source else ():
            if listed.get(terraform_type, UNKNOWN_FORM) == UNKNOWN_FORM:
                listed[terraform_type] = _form(expression)
        parts = _CONFIGURATOR.split(source)
        for terraform_type, body in zip(parts[1::2], parts[2::2], strict=True):
            for member, expression in _ASSIGNED.findall(body):
                if member not in _HARMLESS_MEMBERS:
                    assigned[terraform_type] = UNKNOWN_FORM if member else _form(expression)
    return listed | assigned


def _form(expression: str) -> Form:
    call = _CALL.fullmatch(expression)
    match [call[1], *re.findall(r'"([^"]*)"', call[2] or "")] if call else []:
        case ["IdentifierFromProvider"]:
            return PROVIDER_ID, "", _WHOLE_NAME
        case ["NameAsIdentifier"]:
            return NAME, "name", _WHOLE_NAME
        case ["ParameterAsIdentifier", argument]:
            return NAME, argument, _WHOLE_NAME
        case ["TemplatedStringAsIdentifier", argument, template]:
            return TEMPLATE, argument, template
        case ["TemplatedStringAsIdentifierWithNoName", template]:
            return TEMPLATE, "", template
        case ["FormattedIdentifierFromProvider", separator, *arguments]:
            return JOINED_PARAMETERS, "", separator.join(f"{{{{ .parameters.{each} }}}}" for each in arguments)
    return UNKNOWN_FORM
