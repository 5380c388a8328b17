// Run upjet's generator for both scopes, then write what crossplane-tools would add, and a table of the controllers.
package main

import (
	_ "embed"
	"os"
	"path"
	"strings"
	"text/template"

	"github.com/crossplane/upjet/v2/pkg/pipeline"

	"tfcheck.invalid/rig/config"
)

var (
	//go:embed managed.go.tmpl
	managedTemplate string
	//go:embed controllers.go.tmpl
	controllersTemplate string
)

// The types of the spec's fields, by scope and name.
var specFields = map[string]map[string]string{
	"cluster": {
		"ManagementPolicies":               "xp.ManagementPolicies",
		"DeletionPolicy":                   "xp.DeletionPolicy",
		"ProviderConfigReference":          "*xp.Reference",
		"WriteConnectionSecretToReference": "*xp.SecretReference",
	},
	"namespaced": {
		"ManagementPolicies":               "xp.ManagementPolicies",
		"ProviderConfigReference":          "*xp.ProviderConfigReference",
		"WriteConnectionSecretToReference": "*xp.LocalSecretReference",
	},
}

type scopedKind struct {
	Scope, Type, Kind, SourceKind, Controller string
	Fields                                    map[string]string
}

func main() {
	providers := config.Load()
	pipeline.Run(providers.Upjet("cluster"), providers.Upjet("namespaced"), config.Must(os.Getwd()))
	kinds, all := providers.Kinds(), []scopedKind{}
	for scope, fields := range specFields {
		for name, kind := range kinds {
			folder, _, _ := strings.Cut(kind.Group, ".")
			lower := strings.ToLower(kind.Kind)
			scoped := scopedKind{
				Scope: scope, Type: name, Kind: kind.Kind, SourceKind: kinds[kind.Source].Kind, Fields: fields,
				Controller: path.Join(config.Module, "internal/controller", scope, folder, lower),
			}
			write(path.Join("apis", scope, folder, "v1beta1", "zz_"+lower+"_managed.go"), managedTemplate, scoped)
			all = append(all, scoped)
		}
	}
	write("internal/controller/zz_controllers.go", controllersTemplate, all)
}

func write(name, text string, data any) {
	file := config.Must(os.Create(name))
	config.Check(template.Must(template.New(name).Parse(text)).Execute(file, data))
	config.Check(file.Close())
}
