// Run the generated controllers of one provider against an API server on loopback.
package main

import (
	"flag"
	"io"
	"log"
	"net"
	"net/url"
	"os"
	"time"

	xpcontroller "github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	upjet "github.com/crossplane/upjet/v2/pkg/controller"
	"github.com/crossplane/upjet/v2/pkg/terraform"
	uberzap "go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"k8s.io/client-go/tools/clientcmd"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"

	clusterapis "tfcheck.invalid/rig/apis/cluster"
	namespacedapis "tfcheck.invalid/rig/apis/namespaced"
	"tfcheck.invalid/rig/config"
	"tfcheck.invalid/rig/internal/controller"
)

func main() {
	flags := flag.NewFlagSet("provider", flag.ExitOnError)
	name := flags.String("provider", "", "one of providers.json")
	debug := flags.Bool("debug", false, "log each reconcile")
	poll := flags.Duration("poll", 10*time.Minute, "poll interval")
	policies := flags.Bool("enable-management-policies", true, "honour spec.managementPolicies")
	likeTemplate := flags.Bool("like-template", false, "give the workspace store no features, so initProvider is dropped")
	config.Check(flags.Parse(os.Args[1:]))

	zl := zap.New(zap.UseDevMode(*debug), zap.RawZapOpts(uberzap.WrapCore(withTrace)))
	ctrl.SetLogger(zl)
	logger := logging.NewLogrLogger(zl.WithName("provider-" + *name))
	mgr := manager()
	log.SetOutput(io.Discard) // the plugin SDK's own chatter

	features, storeFeatures := &feature.Flags{}, &feature.Flags{}
	if *policies {
		features.Enable(feature.EnableBetaManagementPolicies)
	}
	if !*likeTemplate {
		storeFeatures = features
	}
	providers := config.Load()
	options := upjet.Options{
		Options: xpcontroller.Options{
			Logger: logger, GlobalRateLimiter: ratelimiter.NewGlobal(10), PollInterval: *poll,
			MaxConcurrentReconciles: 4, Features: features,
		},
		WorkspaceStore:        terraform.NewWorkspaceStore(logger, terraform.WithFeatures(storeFeatures)),
		OperationTrackerStore: upjet.NewOperationStore(logger),
		SetupFn:               providers.Setup(*name),
	}
	for scope := range config.RootGroups {
		options.Provider = providers.Upjet(scope)
		for terraformType := range providers[*name].Kinds {
			config.Check(controller.Setups[[2]string{scope, terraformType}](mgr, options))
		}
	}
	config.Check(mgr.Start(ctrl.SetupSignalHandler()))
}

// withTrace also writes every line to $TRACE as JSON, so that a test can follow a provider that runs without --debug.
func withTrace(core zapcore.Core) zapcore.Core {
	file := config.Must(os.OpenFile(os.Getenv("TRACE"), os.O_APPEND|os.O_WRONLY, 0))
	encoder := zapcore.NewJSONEncoder(uberzap.NewProductionEncoderConfig())
	return zapcore.NewTee(core, zapcore.NewCore(encoder, zapcore.Lock(file), zapcore.DebugLevel))
}

// manager reads ./kubeconfig alone, so that no real cluster can be found.
func manager() ctrl.Manager {
	rest := config.Must(clientcmd.BuildConfigFromFlags("", "kubeconfig"))
	if !net.ParseIP(config.Must(url.Parse(rest.Host)).Hostname()).IsLoopback() {
		log.Fatal("the API server must be a loopback address")
	}
	rest.QPS = -1 // a client-side limit would only make the tests wait
	mgr := config.Must(ctrl.NewManager(rest, ctrl.Options{
		Metrics: server.Options{BindAddress: "0"},
		// A cached read words "not found" as real providers do.
		Client: client.Options{Cache: &client.CacheOptions{Unstructured: true}},
	}))
	config.Check(clusterapis.AddToScheme(mgr.GetScheme()))
	config.Check(namespacedapis.AddToScheme(mgr.GetScheme()))
	return mgr
}
