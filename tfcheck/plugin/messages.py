"""The calls and messages of the plugin protocol that tfcheck uses, declared by field number.

The numbers are those of tfplugin5.proto and tfplugin6.proto in hashicorp/terraform-plugin-go. No call that changes
anything is declared.
"""

import enum
from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

Message = Any  # its class is made at run time
Fields = dict[int, tuple[str, str]]  # by number: name and type; `[]` marks a repeated one

_Field = descriptor_pb2.FieldDescriptorProto
_SCALARS = {"bool": _Field.TYPE_BOOL, "bytes": _Field.TYPE_BYTES, "int": _Field.TYPE_INT64, "str": _Field.TYPE_STRING}


class Call(enum.Enum):
    """The value is the method's name in protocol 5, then in protocol 6."""

    SCHEMA = ("GetSchema", "GetProviderSchema")
    CONFIGURE = ("Configure", "ConfigureProvider")
    UPGRADE = ("UpgradeResourceState", "UpgradeResourceState")
    READ = ("ReadResource", "ReadResource")
    VALIDATE = ("ValidateResourceTypeConfig", "ValidateResourceConfig")
    PLAN = ("PlanResourceChange", "PlanResourceChange")

    def route(self, protocol: int) -> str:
        return f"/tfplugin{protocol}.Provider/{self.value[0 if protocol == 5 else 1]}"


_TYPE_NAME, _DIAGNOSTICS = ("type_name", "str"), ("diagnostics", "Diagnostic[]")
_MESSAGES: dict[str, Fields] = {
    "Value": {1: ("msgpack", "bytes")},
    "RawState": {1: ("json", "bytes")},
    "Step": {1: ("attribute", "str")},
    "Path": {1: ("steps", "Step[]")},
    "Diagnostic": {1: ("severity", "int"), 2: ("summary", "str"), 3: ("detail", "str"), 4: ("path", "Path")},
    "Attribute": {
        1: ("name", "str"),
        2: ("type", "bytes"),
        4: ("required", "bool"),
        5: ("optional", "bool"),
        6: ("computed", "bool"),
        7: ("sensitive", "bool"),
    },
    "NestedType": {1: ("attributes", "Attribute[]"), 3: ("nesting", "int")},
    "NestedBlock": {
        1: ("name", "str"),
        2: ("block", "Block"),
        3: ("nesting", "int"),
        4: ("min_items", "int"),
        5: ("max_items", "int"),
    },
    "Block": {2: ("attributes", "Attribute[]"), 3: ("blocks", "NestedBlock[]")},
    "Schema": {1: ("version", "int"), 2: ("block", "Block")},
    "NamedSchema": {1: ("name", "str"), 2: ("schema", "Schema")},
    "SchemaRequest": {},
    "SchemaAnswer": {1: ("provider", "Schema"), 2: ("resources", "NamedSchema[]"), 4: _DIAGNOSTICS},
    "ConfigureRequest": {1: ("terraform_version", "str"), 2: ("config", "Value")},
    "ConfigureAnswer": {1: _DIAGNOSTICS},
    "UpgradeRequest": {1: _TYPE_NAME, 2: ("version", "int"), 3: ("state", "RawState")},
    "UpgradeAnswer": {1: ("state", "Value"), 2: _DIAGNOSTICS},
    "ReadRequest": {1: _TYPE_NAME, 2: ("state", "Value"), 3: ("private", "bytes")},
    "ReadAnswer": {1: ("state", "Value"), 2: _DIAGNOSTICS},
    "ValidateRequest": {1: _TYPE_NAME, 2: ("config", "Value")},
    "ValidateAnswer": {1: _DIAGNOSTICS},
    "PlanRequest": {1: _TYPE_NAME, 2: ("prior", "Value"), 3: ("proposed", "Value"), 4: ("config", "Value")},
    "PlanAnswer": {1: ("state", "Value"), 2: ("replace", "Path[]"), 4: _DIAGNOSTICS, 5: ("legacy_types", "bool")},
}
_ATTRIBUTE_FIELDS_BY_PROTOCOL: dict[int, Fields] = {
    5: {10: ("write_only", "bool")},
    6: {10: ("nested_type", "NestedType"), 11: ("write_only", "bool")},
}


@cache
def message_class(protocol: int, name: str) -> type[Message]:
    return message_factory.GetMessageClass(_pool(protocol).FindMessageTypeByName(name))


def request_class(protocol: int, call: Call) -> type[Message]:
    return message_class(protocol, f"{call.name.title()}Request")


def answer_class(protocol: int, call: Call) -> type[Message]:
    return message_class(protocol, f"{call.name.title()}Answer")


@cache
def _pool(protocol: int) -> descriptor_pool.DescriptorPool:
    file = descriptor_pb2.FileDescriptorProto(name="plugin", syntax="proto3")
    attribute = _MESSAGES["Attribute"] | _ATTRIBUTE_FIELDS_BY_PROTOCOL[protocol]
    for name, fields in (_MESSAGES | {"Attribute": attribute}).items():
        file.message_type.add(name=name, field=[_field(number, *field) for number, field in fields.items()])
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return pool


def _field(number: int, name: str, declared: str) -> descriptor_pb2.FieldDescriptorProto:
    kind = declared.removesuffix("[]")
    label = _Field.LABEL_OPTIONAL if kind == declared else _Field.LABEL_REPEATED
    if kind in _SCALARS:
        return _Field(name=name, number=number, label=label, type=_SCALARS[kind])
    return _Field(name=name, number=number, label=label, type=_Field.TYPE_MESSAGE, type_name=f".{kind}")
