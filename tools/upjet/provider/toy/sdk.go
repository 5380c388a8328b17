package toy

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// SDK is the provider called name, on the plugin SDK.
func SDK(name string) *schema.Provider {
	provider := &schema.Provider{
		Schema:       map[string]*schema.Schema{"token": {Type: schema.TypeString, Optional: true, Sensitive: true}},
		ResourcesMap: map[string]*schema.Resource{},
		ConfigureContextFunc: func(_ context.Context, d *schema.ResourceData) (any, diag.Diagnostics) {
			return Cloud{Token: d.Get("token").(string)}, nil
		},
	}
	for _, suffix := range typeSuffixes {
		provider.ResourcesMap[name+suffix] = sdkResource()
	}
	return provider
}

func sdkResource() *schema.Resource {
	backup := &schema.Resource{Schema: map[string]*schema.Schema{"keep_days": {Type: schema.TypeInt, Optional: true}}}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"zone":                {Type: schema.TypeString, Required: true, ForceNew: true},
			"seed":                {Type: schema.TypeString, Optional: true, ForceNew: true},
			"tier":                {Type: schema.TypeString, Optional: true},
			"size":                {Type: schema.TypeInt, Optional: true, Computed: true},
			"password":            {Type: schema.TypeString, Optional: true, Sensitive: true},
			"source_id":           {Type: schema.TypeString, Optional: true},
			"deletion_protection": {Type: schema.TypeBool, Optional: true},
			"tags":                {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
			"backup":              {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: backup},
		},
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		CreateContext: sdkCreate,
		ReadContext:   sdkRead,
		UpdateContext: sdkUpdate,
		DeleteContext: sdkDelete,
	}
}

func sdkDisk(d *schema.ResourceData) disk {
	return disk{
		Zone:               d.Get("zone").(string),
		Tier:               d.Get("tier").(string),
		Size:               int64(d.Get("size").(int)),
		Password:           d.Get("password").(string),
		SourceID:           d.Get("source_id").(string),
		DeletionProtection: d.Get("deletion_protection").(bool),
		Tags:               d.Get("tags").(map[string]any),
		Backup:             d.Get("backup").([]any),
	}
}

func sdkCreate(ctx context.Context, d *schema.ResourceData, cloud any) diag.Diagnostics {
	id, err := cloud.(Cloud).create(sdkDisk(d))
	d.SetId(id)
	if err != nil {
		return diag.FromErr(err)
	}
	return sdkRead(ctx, d, cloud)
}

func sdkRead(_ context.Context, d *schema.ResourceData, cloud any) diag.Diagnostics {
	found, err := cloud.(Cloud).read(d.Id())
	if err != nil {
		return diag.FromErr(err)
	}
	if found == nil {
		d.SetId("")
		return nil
	}
	return diag.FromErr(errors.Join(
		d.Set("zone", found.Zone),
		d.Set("tier", found.Tier),
		d.Set("size", int(found.Size)),
		d.Set("source_id", found.SourceID),
		d.Set("deletion_protection", found.DeletionProtection),
		d.Set("tags", found.Tags),
		d.Set("backup", found.Backup),
	))
}

func sdkUpdate(ctx context.Context, d *schema.ResourceData, cloud any) diag.Diagnostics {
	if err := cloud.(Cloud).write("update", d.Id(), sdkDisk(d)); err != nil {
		d.Partial(true)
		return diag.FromErr(err)
	}
	return sdkRead(ctx, d, cloud)
}

func sdkDelete(_ context.Context, d *schema.ResourceData, cloud any) diag.Diagnostics {
	return diag.FromErr(cloud.(Cloud).remove(d.Id()))
}
