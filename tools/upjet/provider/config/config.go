// Package config turns providers.json into upjet's provider configuration.
package config

import (
	"encoding/json"
	"os"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	upjet "github.com/crossplane/upjet/v2/pkg/config"

	"tfcheck.invalid/rig/toy"
)

const (
	// Module is this module's path, which generated code imports.
	Module = "tfcheck.invalid/rig"
	// EnableBetaManagementPolicies is the name that generated controllers look for in the features package.
	EnableBetaManagementPolicies = feature.EnableBetaManagementPolicies
)

// RootGroups holds the API group's ending for each scope.
var RootGroups = map[string]string{"cluster": "upbound.io", "namespaced": "m.upbound.io"}

// Providers is providers.json: each Terraform provider by name.
type Providers map[string]Provider

// Provider is a Terraform provider, with its kinds by Terraform type.
type Provider struct {
	Source, Version string
	Kinds           map[string]Kind
}

// Kind says how one Terraform type becomes a managed resource.
type Kind struct {
	Group, Kind   string
	Client        string // cli, sdk or framework
	NameArgument  string // the argument that the external name fills; without one, the cloud assigns the name
	Source        string // the type that source_id refers to
	CreateSeconds int    // the create timeout
	Tagged, Sync  bool
}

// Must returns the value, or panics.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check panics on an error: nothing here can go on after one.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Load reads providers.json in the current folder.
func Load() Providers {
	providers := Providers{}
	Check(json.Unmarshal(Must(os.ReadFile("providers.json")), &providers))
	return providers
}

// Kinds returns the kinds of all providers.
func (providers Providers) Kinds() map[string]Kind {
	kinds := map[string]Kind{}
	for _, provider := range providers {
		for name, kind := range provider.Kinds {
			kinds[name] = kind
		}
	}
	return kinds
}

// Upjet configures one scope from schema.json. Each call has its own schemas, which the generator edits.
func (providers Providers) Upjet(scope string) *upjet.Provider {
	kinds, byClient := providers.Kinds(), map[string][]string{}
	for name, kind := range kinds {
		byClient[kind.Client] = append(byClient[kind.Client], "^"+name+"$")
	}
	provider := upjet.NewProvider(Must(os.ReadFile("schema.json")), "rig", Module, []byte("{}"),
		upjet.WithRootGroup(RootGroups[scope]),
		upjet.WithBasePackages(upjet.BasePackages{}), // the ProviderConfig has no Go type
		upjet.WithFeaturesPackage("config"),
		upjet.WithIncludeList(byClient["cli"]),
		upjet.WithTerraformPluginSDKIncludeList(byClient["sdk"]),
		upjet.WithTerraformPluginFrameworkIncludeList(byClient["framework"]),
		upjet.WithTerraformProvider(toy.SDK("toysdk")),
		upjet.WithTerraformPluginFrameworkProvider(toy.Framework()),
		upjet.WithSchemaTraversers(&upjet.SingletonListEmbedder{}),
	)
	for name, resource := range provider.Resources {
		kinds[name].configure(resource)
	}
	return provider
}

func (kind Kind) configure(r *upjet.Resource) {
	r.ShortGroup, r.Kind, r.Version, r.UseAsync = kind.Group, kind.Kind, "v1beta1", !kind.Sync
	r.OperationTimeouts.Create = time.Duration(kind.CreateSeconds) * time.Second
	r.ExternalName = upjet.IdentifierFromProvider
	if kind.NameArgument != "" {
		r.ExternalName = upjet.ParameterAsIdentifier(kind.NameArgument)
	}
	if kind.Source != "" {
		r.References["source_id"] = upjet.Reference{TerraformName: kind.Source}
	}
	if kind.Tagged {
		r.InitializerFns = append(r.InitializerFns, upjet.TagInitializer)
	}
	if _, ok := r.TerraformResource.Schema["tags_all"]; ok {
		upjet.MoveToStatus(r.TerraformResource, "tags_all")
	}
	r.TerraformConversions = append(r.TerraformConversions, upjet.NewTFSingletonConversion())
}
