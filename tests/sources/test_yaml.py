import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import WORKDIRS, report
from tfcheck.model.errors import UnreadableError
from tfcheck.sources.yaml_blocks import NotPlainError, load_blocks
from tfcheck.sources.yaml_text import load_document, load_fully, plain_scalar

BUCKET = "apiVersion: s3.aws.upbound.io/v1beta1\nkind: Bucket\nmetadata:\n  name: %s\nspec:\n  forProvider: {}\n"


@pytest.mark.parametrize(
    ("spelling", "value"),
    [
        ("2012-10-17", "2012-10-17"),
        ("2025-13-45", "2025-13-45"),
        ("22:30", "22:30"),
        ("=", "="),
        ("on", True),
        ("n", False),
        ("'on'", "on"),
        ("012345670123", 1402433619),
        ("012345678901", 12345678901),
        ("12e03456", "12e03456"),
        ("0x1F", 31),
        ("1.50", 1.5),
        ("~", None),
        ("!!str 5", "5"),
    ],
)
def test_scalars_read_as_kubernetes_reads_them(spelling, value):
    loaded = load_document(f"key: {spelling}")["key"]
    assert (loaded, type(loaded)) == (value, type(value))


def test_keys_are_text_and_merge_keys_merge():
    assert load_document("base: &b {80: x, z: 1}\nuse:\n  z: 2\n  <<: *b")["use"] == {"80": "x", "z": 2}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "aliases expand"),
        ("a: " + "[" * 5000, "nested more than"),
        ("a: *nowhere", "no anchor"),
    ],
    ids=["aliases", "depth", "anchor"],
)
def test_limits(document, cause):
    with pytest.raises(UnreadableError, match=cause):
        load_document(document)


def test_one_invalid_document_is_reported_with_its_line_and_hides_no_other():
    result = report("-", stdin=f"{BUCKET % 'a'}---\nkind: X\n  oops: 1\n---\n---\n# nothing\n---\n{BUCKET % 'b'}")
    assert [resource["name"] for resource in result["resources"]] == ["a", "b"]
    assert [problem["message"][:22] for problem in result["problems"]] == ["invalid YAML at line 9"]


TEXT = st.text(st.sampled_from("ab1 :#-'\"\n\\|>{[&*!.é"), max_size=120)
VALUES = st.recursive(
    TEXT | st.integers() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b.c/d", "on", "80"]), inner),
)


@settings(max_examples=400)
@given(VALUES, st.sampled_from([None, "|", ">", '"']), st.integers(0, 200), st.sampled_from(["", " ", "- ", "\n", "#"]))
def test_the_quick_reader_agrees_with_libyaml(value, style, place, typo):
    dumped = yaml.safe_dump({"key": value}, width=30, allow_unicode=True)
    styled = dumped + "text: " + yaml.safe_dump(str(value), default_style=style, width=30).replace("\n", "\n  ")
    for document in (dumped, styled, dumped[:place] + typo + dumped[place:]):
        try:
            quick = load_blocks(document, plain_scalar, load_fully)
        except (NotPlainError, UnreadableError):
            continue
        assert quick == load_fully(document)


def test_the_quick_reader_takes_what_kubectl_prints():
    for path in WORKDIRS.glob("samples/recorded/*/input/mr.yaml"):
        assert load_blocks(path.read_text(), plain_scalar, load_fully) == load_fully(path.read_text())
