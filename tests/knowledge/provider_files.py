"""A small invented upjet provider, as its source tree and as its CRD."""

import json

GROUP = "store.acme.example.org"

TERRAFORMED = """package v1beta1

func (mg *Volume) GetTerraformResourceType() string {
\treturn "acme_block_volume"
}

func (tr *Volume) GetConnectionDetailsMapping() map[string]string {
\treturn map[string]string{"passphrase": "passphraseSecretRef", "mount[*].token": "status.atProvider.mount[*].token"}
}

func (tr *Volume) GetTerraformSchemaVersion() int {
\treturn 2
}
"""

TYPES = """package v1beta1

type MountParameters struct {

\t// Where it is mounted.
\tPath *string `json:"path,omitempty" tf:"path,omitempty"`
}

type VolumeInitParameters struct {
\tMount *MountParameters `json:"mount,omitempty" tf:"mount,omitempty"`
\tSize *float64 `json:"size,omitempty" tf:"size,omitempty"`
\tUse32BitIds *bool `json:"use32BitIds,omitempty" tf:"use_32_bit_ids,omitempty"`
\tZone *string `json:"zone,omitempty" tf:"zone,omitempty"`
}

type VolumeObservation struct {
\tID *string `json:"id,omitempty" tf:"id,omitempty"`
}

type VolumeParameters struct {
\tMount *MountParameters `json:"mount,omitempty" tf:"mount,omitempty"`

\tPassphraseSecretRef *v1.SecretKeySelector `json:"passphraseSecretRef,omitempty" tf:"-"`

\t// +kubebuilder:validation:Required
\tPool *string `json:"pool" tf:"pool,omitempty"`

\t// Reference to a StoragePool in store to populate pool.
\tPoolRef *v1.Reference `json:"poolRef,omitempty" tf:"-"`

\tRegion *string `json:"region" tf:"-"`

\t// In GiB. Changing this creates a new volume if it shrinks.
\tSize *float64 `json:"size,omitempty" tf:"size,omitempty"`

\tUse32BitIds *bool `json:"use32BitIds,omitempty" tf:"use_32_bit_ids,omitempty"`

\t// The zone. Changing this
\t// creates a new volume.
\t// +kubebuilder:validation:Optional
\tZone *string `json:"zone,omitempty" tf:"zone,omitempty"`
}

type VolumeSpec struct {
\tForProvider VolumeParameters `json:"forProvider"`
\tInitProvider VolumeInitParameters `json:"initProvider,omitempty"`
}

type VolumeStatus struct {
\tAtProvider VolumeObservation `json:"atProvider,omitempty"`
}

type Volume struct {
\tmetav1.TypeMeta `json:",inline"`
\t// +kubebuilder:validation:XValidation:rule="true",message="spec.forProvider.size is a required parameter"
\tSpec VolumeSpec `json:"spec"`
}
"""

EXTERNAL_NAMES = """package config

var ExternalNameConfigs = map[string]config.ExternalName{
\t"acme_block_volume": config.TemplatedStringAsIdentifier("name", "{{ .parameters.pool }}/{{ .external_name }}"),
}
"""

MOUNT = {"path": {"type": "string", "optional": True}, "token": {"type": "string", "computed": True}}
SCHEMA = {
    "version": 2,
    "block": {
        "attributes": {
            "id": {"type": "string", "optional": True, "computed": True},
            "name": {"type": "string", "required": True},
            "passphrase": {"type": "string", "optional": True, "sensitive": True},
            "pool": {"type": "string", "required": True},
            "size": {"type": "number", "required": True},
            "use_32_bit_ids": {"type": "bool", "optional": True},
            "zone": {"type": "string", "optional": True},
        },
        "block_types": {"mount": {"nesting_mode": "list", "max_items": 1, "block": {"attributes": MOUNT}}},
    },
}


def write_source_tree(root, with_schema=True):
    files = {
        "Makefile": "export TERRAFORM_PROVIDER_SOURCE ?= acme/acme\nexport TERRAFORM_PROVIDER_VERSION ?= 1.4.0\n",
        "apis/store/v1beta1/zz_groupversion_info.go": f"// +groupName={GROUP}\npackage v1beta1\n",
        "apis/store/v1beta1/zz_volume_terraformed.go": TERRAFORMED,
        "apis/store/v1beta1/zz_volume_types.go": TYPES,
        "config/external_name.go": EXTERNAL_NAMES,
    }
    if with_schema:
        schemas = {"provider_schemas": {"acme/acme": {"resource_schemas": {"acme_block_volume": SCHEMA}}}}
        files["config/schema.json"] = json.dumps(schemas)
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content)
    return root


def an_object(**fields):
    return {"type": "object", "properties": fields}


def a_string(description=""):
    return {"type": "string", "description": description}


def crd_version(name, arguments, required=()):
    plain = {key: value for key, value in arguments.items() if not key.endswith(("Ref", "Selector"))}
    spec = an_object(forProvider=an_object(**arguments), initProvider=an_object(**arguments))
    spec["x-kubernetes-validations"] = [
        {"message": f"spec.forProvider.{each} is a required parameter", "rule": "true"} for each in required
    ]
    status = an_object(atProvider=an_object(id=a_string(), **plain))
    return {"name": name, "schema": {"openAPIV3Schema": an_object(spec=spec, status=status)}}


def crd(group, kind, *versions):
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.{group}"},
        "spec": {"group": group, "names": {"kind": kind}, "versions": list(versions)},
    }


def volume_crd():
    mount = an_object(path=a_string())
    arguments = {
        "label": a_string("What it is called."),
        "passphraseSecretRef": an_object(name=a_string(), namespace=a_string(), key=a_string()),
        "pool": a_string(),
        "poolRef": {**an_object(name=a_string()), "description": "Reference to a Tank in store to populate pool."},
        "size": {"type": "number"},
        "zone": a_string("The zone. Changing this creates a new volume."),
    }
    older = crd_version("v1beta1", {**arguments, "mount": {"type": "array", "items": mount}}, ["size"])
    return crd(GROUP, "Volume", older, crd_version("v1beta2", {**arguments, "mount": mount}, ["size"]))
