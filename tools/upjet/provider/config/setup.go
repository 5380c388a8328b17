package config

import (
	"context"
	"encoding/json"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xp "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/terraform"
	"github.com/pkg/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"tfcheck.invalid/rig/toy"
)

type providerConfigSpec struct {
	Settings    map[string]any `json:"settings"`
	Credentials struct {
		Source                       xp.CredentialsSource `json:"source"`
		xp.CommonCredentialSelectors `json:",inline"`
	} `json:"credentials"`
}

// Setup makes the provider block from a ProviderConfig's settings and the JSON in its Secret.
// Its errors are worded as those of a provider made from upjet's template.
func (providers Providers) Setup(name string) terraform.SetupFn {
	provider := providers[name]
	return func(ctx context.Context, kube client.Client, mg resource.Managed) (terraform.Setup, error) {
		setup := terraform.Setup{
			Version:           "1.5.7",
			Requirement:       terraform.ProviderRequirement{Source: provider.Source, Version: provider.Version},
			FrameworkProvider: toy.Framework(),
		}
		spec, err := providerConfig(ctx, kube, name, mg)
		if err != nil {
			return setup, errors.Wrap(errors.Wrap(err, "cannot get referenced ProviderConfig"), "cannot resolve provider config")
		}
		data, err := resource.CommonCredentialExtractor(ctx, spec.Credentials.Source, kube, spec.Credentials.CommonCredentialSelectors)
		if err != nil {
			return setup, errors.Wrap(err, "cannot extract credentials")
		}
		setup.Configuration = spec.Settings
		if err := json.Unmarshal(data, &setup.Configuration); err != nil {
			return setup, errors.Wrapf(err, "cannot unmarshal %s credentials as JSON", name)
		}
		token, _ := setup.Configuration["token"].(string)
		setup.Meta = toy.Cloud{Token: token}
		return setup, nil
	}
}

func providerConfig(ctx context.Context, kube client.Client, provider string, mg resource.Managed) (providerConfigSpec, error) {
	found, key, spec := &unstructured.Unstructured{}, client.ObjectKey{}, providerConfigSpec{}
	switch mg := mg.(type) {
	case resource.LegacyManaged:
		found.SetAPIVersion(provider + "." + RootGroups["cluster"] + "/v1beta1")
		found.SetKind("ProviderConfig")
		key.Name = mg.GetProviderConfigReference().Name
	case resource.ModernManaged:
		found.SetAPIVersion(provider + "." + RootGroups["namespaced"] + "/v1beta1")
		found.SetKind(mg.GetProviderConfigReference().Kind)
		key.Name = mg.GetProviderConfigReference().Name
		if found.GetKind() == "ProviderConfig" {
			key.Namespace = mg.GetNamespace()
		}
	}
	if err := kube.Get(ctx, key, found); err != nil {
		return spec, err
	}
	err := fieldpath.Pave(found.Object).GetValueInto("spec", &spec)
	return spec, err
}
