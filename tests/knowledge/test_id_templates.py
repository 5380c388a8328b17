import re

import pytest

from tfcheck.knowledge.id_templates import id_template
from tfcheck.knowledge.kinds import every_row

WRAPPING = [row for row in every_row() if row.id_template and id_template(row.id_template).wraps_name]


def rendered(template, name):
    """The id, and the arguments that give it, worked out apart from the code under test."""
    template = re.sub(r"\{\{ else \}\}.*?\{\{ end \}\}|\{\{ if .*?\}\}", "", template)
    arguments = {each: f"my{each.replace('_', '')}" for each in re.findall(r"\.parameters\.(\w+)", template)}
    template = re.sub(r"\{\{ ?\.parameters\.(\w+).*?\}\}", lambda found: arguments[found[1]], template)
    return re.sub(r"\{\{.*?\}\}", "0123", re.sub(r"\{\{ ?\.external_name ?\}\}", name, template)), arguments


def test_every_template_is_read_backwards():
    assert len(WRAPPING) > 850
    for row in WRAPPING:
        template = id_template(row.id_template)
        whole_id, arguments = rendered(row.id_template, "Blue7")
        assert template.name_in(whole_id, arguments) == "Blue7", row
        assert template.name_in(whole_id, {}) == "Blue7", row
        assert not template.is_whole_id("Blue7", arguments), row


@pytest.mark.parametrize(
    ("template", "value", "arguments", "name", "is_whole"),
    [
        ("{{ .parameters.a }}:{{ .external_name }}", "shop:blue:2", {"a": "shop"}, "blue:2", True),
        ("{{ .parameters.a }}:{{ .external_name }}", "team:blue", {"a": "shop"}, "blue", False),
        ("{{ .external_name }}/{{ .parameters.a }}", "x/y/shop", {"a": "shop"}, "x/y", True),
        ("/Groups/{{ .parameters.a }}/nets/{{ .external_name }}", "/groups/G/NETS/Hub", {}, "Hub", True),
        ("projects/{{ .setup.project }}/nets/{{ .external_name }}", "https://h/v1/projects/p/nets/n", {}, "n", True),
        ("projects/{{ .setup.project }}/nets/{{ .external_name }}", "projects/p/disks/n", {}, None, False),
        ("projects/{{ .setup.project }}/nets/{{ .external_name }}", "projects/p/nets/", {}, None, False),
        ("{{ .parameters.a }}", "shop", {"a": "shop"}, None, False),
    ],
)
def test_names_in_ids(template, value, arguments, name, is_whole):
    assert id_template(template).name_in(value, arguments) == name
    assert id_template(template).is_whole_id(value, arguments) is is_whole
