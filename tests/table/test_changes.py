import jsonpatch
import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from vtt.table.changes import apply_patch, diff, diff_as_sent


class Leaf(msgspec.Struct, frozen=True, omit_defaults=True):
    start: int = msgspec.field(default=0, name="from")
    blob: bytes | None = None
    tags: tuple[str, ...] = ()


class Tree(msgspec.Struct, frozen=True):
    leaves: dict[str, Leaf] | None
    by_number: dict[int, str]
    rows: tuple[int, ...]
    maybe: Leaf | None


keys = st.text("a/~01", max_size=2)
leaves = st.builds(
    Leaf, st.integers(0, 2), st.none() | st.binary(max_size=2), st.lists(keys).map(tuple)
)
trees = st.builds(
    Tree,
    st.none() | st.dictionaries(keys, leaves, max_size=4),
    st.dictionaries(st.integers(0, 3), keys),
    st.lists(st.integers(0, 9), min_size=14, max_size=24).map(tuple),
    st.none() | leaves,
)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(trees, trees)
def test_a_patch_leads_from_one_value_to_the_other(old, new):
    assert apply_patch(old, as_json(diff(old, new))) == new
    assert jsonpatch.apply_patch(as_json(old), as_json(diff_as_sent(old, new))) == as_json(new)
    assert (diff(old, new) == []) == (old == new)


def test_what_a_patch_does_not_touch_stays_the_same_object():
    old = Tree({"a": Leaf(1), "b": Leaf(2)}, {}, (), None)
    new = apply_patch(old, [{"op": "replace", "path": "/leaves/a/from", "value": 5}])
    assert new.leaves["a"] == Leaf(5)
    assert new.leaves["b"] is old.leaves["b"]


def test_one_item_added_to_a_long_list_is_one_operation():
    old = Tree(None, {}, tuple(range(0, 2000, 2)), None)
    new = Tree(None, {}, tuple(sorted([*old.rows, 701])), None)
    assert diff_as_sent(old, new) == [{"op": "add", "path": "/rows/351", "value": 701}]
