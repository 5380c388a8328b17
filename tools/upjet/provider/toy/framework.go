package toy

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type (
	fwProvider struct{}
	fwDisk     struct {
		suffix string
		cloud  Cloud
	}
	fwModel struct {
		ID                 types.String `tfsdk:"id"`
		Zone               types.String `tfsdk:"zone"`
		Seed               types.String `tfsdk:"seed"`
		Tier               types.String `tfsdk:"tier"`
		Password           types.String `tfsdk:"password"`
		SourceID           types.String `tfsdk:"source_id"`
		DeletionProtection types.Bool   `tfsdk:"deletion_protection"`
	}
)

// Framework is the provider toyfw, on the plugin framework. Its resource has no size, tags or backup.
func Framework() provider.Provider { return fwProvider{} }

func (fwProvider) Metadata(_ context.Context, _ provider.MetadataRequest, out *provider.MetadataResponse) {
	out.TypeName = "toyfw"
}

func (fwProvider) Schema(_ context.Context, _ provider.SchemaRequest, out *provider.SchemaResponse) {
	out.Schema.Attributes = map[string]providerschema.Attribute{
		"token": providerschema.StringAttribute{Optional: true, Sensitive: true},
	}
}

func (fwProvider) Configure(ctx context.Context, in provider.ConfigureRequest, out *provider.ConfigureResponse) {
	var token types.String
	out.Diagnostics.Append(in.Config.GetAttribute(ctx, path.Root("token"), &token)...)
	out.ResourceData = Cloud{Token: token.ValueString()}
}

func (fwProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (fwProvider) Resources(context.Context) (all []func() resource.Resource) {
	for _, suffix := range typeSuffixes {
		all = append(all, func() resource.Resource { return &fwDisk{suffix: suffix} })
	}
	return all
}

func (r *fwDisk) Metadata(_ context.Context, _ resource.MetadataRequest, out *resource.MetadataResponse) {
	out.TypeName = "toyfw" + r.suffix
}

func (r *fwDisk) Configure(_ context.Context, in resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.cloud, _ = in.ProviderData.(Cloud)
}

func (*fwDisk) Schema(_ context.Context, _ resource.SchemaRequest, out *resource.SchemaResponse) {
	keep := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	replace := []planmodifier.String{stringplanmodifier.RequiresReplace()}
	out.Schema.Attributes = map[string]schema.Attribute{
		"id":                  schema.StringAttribute{Computed: true, PlanModifiers: keep},
		"zone":                schema.StringAttribute{Required: true, PlanModifiers: replace},
		"seed":                schema.StringAttribute{Optional: true, PlanModifiers: replace},
		"tier":                schema.StringAttribute{Optional: true},
		"password":            schema.StringAttribute{Optional: true, Sensitive: true},
		"source_id":           schema.StringAttribute{Optional: true},
		"deletion_protection": schema.BoolAttribute{Optional: true},
	}
}

func (m fwModel) disk() disk {
	return disk{
		Zone:               m.Zone.ValueString(),
		Tier:               m.Tier.ValueString(),
		Password:           m.Password.ValueString(),
		SourceID:           m.SourceID.ValueString(),
		DeletionProtection: m.DeletionProtection.ValueBool(),
	}
}

func failed(into *diag.Diagnostics, doing string, err error) bool {
	if err != nil {
		into.AddError(doing+" disk", err.Error())
	}
	return err != nil
}

func textOrNull(text string) types.String {
	if text == "" {
		return types.StringNull()
	}
	return types.StringValue(text)
}

func (r *fwDisk) Create(ctx context.Context, in resource.CreateRequest, out *resource.CreateResponse) {
	var m fwModel
	out.Diagnostics.Append(in.Plan.Get(ctx, &m)...)
	id, err := r.cloud.create(m.disk())
	failed(&out.Diagnostics, "creating", err)
	if id != "" {
		m.ID = types.StringValue(id)
		out.Diagnostics.Append(out.State.Set(ctx, m)...)
	}
}

func (r *fwDisk) Read(ctx context.Context, in resource.ReadRequest, out *resource.ReadResponse) {
	var m fwModel
	out.Diagnostics.Append(in.State.Get(ctx, &m)...)
	found, err := r.cloud.read(m.ID.ValueString())
	if failed(&out.Diagnostics, "reading", err) {
		return
	}
	if found == nil {
		out.State.RemoveResource(ctx)
		return
	}
	m.Zone, m.Tier, m.SourceID = textOrNull(found.Zone), textOrNull(found.Tier), textOrNull(found.SourceID)
	if found.DeletionProtection != m.DeletionProtection.ValueBool() {
		m.DeletionProtection = types.BoolValue(found.DeletionProtection)
	}
	out.Diagnostics.Append(out.State.Set(ctx, m)...)
}

func (r *fwDisk) Update(ctx context.Context, in resource.UpdateRequest, out *resource.UpdateResponse) {
	var m fwModel
	out.Diagnostics.Append(in.Plan.Get(ctx, &m)...)
	if !failed(&out.Diagnostics, "updating", r.cloud.write("update", m.ID.ValueString(), m.disk())) {
		out.Diagnostics.Append(out.State.Set(ctx, m)...)
	}
}

func (r *fwDisk) Delete(ctx context.Context, in resource.DeleteRequest, out *resource.DeleteResponse) {
	var m fwModel
	out.Diagnostics.Append(in.State.Get(ctx, &m)...)
	failed(&out.Diagnostics, "deleting", r.cloud.remove(m.ID.ValueString()))
}
