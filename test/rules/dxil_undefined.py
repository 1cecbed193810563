"""The modules on which dxv has no verdict to compare with."""

import re

from dxil_changes import PROFILES

PRIMITIVES = 40
STAGES = dict(zip(PROFILES, "0 1 2 3 4 5 6 13 14".split()))
GROUPED = {STAGES["cs"], STAGES["ms"], STAGES["as"], "15"}
# Tags of an entry point's properties.
LAUNCH, GROUP_SIZES = "13", {"4", "9", "10"}
STATES = {STAGES[profile]: str(tag) for profile, tag in
          {"gs": 1, "ds": 2, "hs": 3, "ms": 9, "as": 10}.items()}


def entry_points(text):
    """The stage and the properties, by tag, of each entry point that has a function."""
    nodes = dict(re.findall(r"^(!\d+) = (?:distinct )?!{(.*)}", text, re.M))
    profile = re.search(rf'= !{{!"({"|".join(PROFILES)})", i32', text)
    for node in re.findall(r'^!\d+ = !{.*@.*, !".*", .*, (\S+)}', text, re.M):
        words = [operand.split()[-1] for operand in nodes.get(node, "").split(", ") if operand]
        tags = dict(zip(words[::2], words[1::2]))
        yield tags.get("8", STAGES[profile[1]] if profile else ""), tags


def view_scalars(text):
    """How many inputs dx.viewIdState counts, and how many words of outputs for each."""
    state = re.search(r"= !{\[\d+ x i32\] \[i32 (-?\d+), i32 (-?\d+)", text)
    inputs, outputs = (int(n) % 2**32 for n in state.groups()) if state else (0, 0)
    return inputs, -(-outputs // 32)


def is_undefined(text, before):
    """Whether dxv's verdict on the changed text would rest on undefined behaviour of its own."""
    for stage, tags in entry_points(text):
        # It shifts by the stage's number.
        if re.fullmatch(r"-?\d+", stage) and not 0 <= int(stage) < 32:
            return True
        # It reads a group size that nothing has set.
        is_grouped = stage in GROUPED or tags.get(LAUNCH, "0") != "0"
        if is_grouped and not GROUP_SIZES & tags.keys():
            return True
        # It keeps the states of all stages in one union, and reads another than it wrote.
        if stage in STATES and (set(STATES.values()) - {STATES[stage]}) & tags.keys():
            return True
        # It looks up a geometry shader's input primitive past the end of a table.
        node = re.escape(tags.get(STATES[STAGES["gs"]], "none"))
        state = re.search(rf"^{node} = !{{i32 (-?\d+)", text, re.M)
        if state and not 0 <= int(state[1]) < PRIMITIVES:
            return True
    # It copies dx.viewIdState past the end of that, or of PSV0's table.
    return any(now > was for now, was in zip(view_scalars(text), view_scalars(before)))
