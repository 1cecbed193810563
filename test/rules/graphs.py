"""Functions with random control flow, as mutations.py holds modules.

Each starts as well-structured code. Most then have an edge, a merge or their order changed.
"""

from mutations import LABEL, RESULT, TYPE

WORD = 8
VOID, FUNCTION_TYPE, BOOL, INT, CONDITION, ONE, MAIN, FIRST_LABEL = range(1, 9)
LOOP, SELECTION, BRANCH, CONDITIONAL, SWITCH = 246, 247, 249, 250, 251
RETURN, UNREACHABLE = 253, 255


def inst(opcode, *words, result=0, of=0):
    head = [(TYPE, (of,))] * bool(of) + [(RESULT, (result,))] * bool(result)
    return opcode, (*head, *((WORD, (word,)) for word in words))


class Block:
    def __init__(self, label):
        self.label, self.merge, self.end, self.targets = label, [], RETURN, []


class Function:
    def __init__(self, rng):
        self.rng, self.blocks, self.count = rng, [], FIRST_LABEL
        while len(self.blocks) < 2:
            self.blocks = []
            self.statements(self.start(self.label()), rng.choice([1, 2, 2, 3]), [])

    def label(self):
        self.count += 3
        return self.count

    def start(self, label):
        self.blocks.append(Block(label))
        return self.blocks[-1]

    def branch(self, block, *targets):
        block.end, block.targets = BRANCH if len(targets) == 1 else CONDITIONAL, list(targets)

    def body(self, label, depth, exits, then):
        last = self.statements(self.start(label), depth - 1, exits)
        chance = self.rng.random()
        if chance < 0.1:
            last.end = self.rng.choice([RETURN, UNREACHABLE])
        elif chance < 0.3 and exits:
            self.branch(last, *[self.rng.choice(exits), then][:self.rng.randint(1, 2)])
        else:
            self.branch(last, then)

    def statements(self, block, depth, exits):
        for _ in range(self.rng.choice([0, 1, 1, 2]) if depth else 0):
            make = self.rng.choice([self.selection, self.loop, self.switch])
            block = self.start(make(block, depth, exits))
        return block

    def selection(self, block, depth, exits):
        merge, arms = self.label(), [self.label() for _ in range(self.rng.randint(1, 2))]
        block.merge = [merge]
        self.branch(block, *self.rng.sample((arms + [merge])[:2], 2))
        for arm in arms:
            self.body(arm, depth, exits, merge)
        return merge

    def loop(self, block, depth, _):
        header, merge, body, again = (self.label() for _ in range(4))
        self.branch(block, header)
        block = self.start(header)
        if self.rng.random() < 0.15:
            block.merge = [merge, header]
            self.branch(block, *[header, merge][:self.rng.randint(1, 2)])
            return merge
        block.merge = [merge, again]
        self.branch(block, *[body, merge][:self.rng.randint(1, 2)])
        self.body(body, depth, [merge, again], again)
        last = self.statements(self.start(again), (depth - 1) * (self.rng.random() < 0.3), [])
        self.branch(last, *[header, merge][:self.rng.randint(1, 2)])
        return merge

    def switch(self, block, depth, exits):
        merge, cases = self.label(), [self.label() for _ in range(self.rng.randint(1, 4))]
        listed = [case for case in cases for _ in range(self.rng.choice([1, 1, 1, 2]))]
        default = self.rng.choice(cases + [merge])
        if self.rng.random() < 0.7:
            listed = [case for case in listed if case != default]
        block.merge, block.end, block.targets = [merge], SWITCH, [default, *listed]
        for case, after in zip(cases, cases[1:] + [merge]):
            self.body(case, depth, exits[:2] * (len(exits) > 1) + [merge],
                      self.rng.choice([merge, after]))
        return merge

    def change(self):
        rng = self.rng
        at = rng.randrange(len(self.blocks))
        block, chance = self.blocks[at], rng.random()
        near = rng.choice([self.blocks[1:], self.blocks[at + 1:], self.blocks[at + 1:at + 5]])
        label = rng.choice(near or self.blocks).label
        if chance < 0.5 and block.targets:
            block.targets[rng.randrange(len(block.targets))] = label
        elif chance < 0.65 and block.merge:
            block.merge[rng.randrange(len(block.merge))] = label
        elif chance < 0.7:
            block.merge = []
        elif chance < 0.8:
            self.blocks.insert(rng.randint(1, len(self.blocks)), self.blocks.pop(at))
        elif chance < 0.85 and block.end in (BRANCH, CONDITIONAL):
            block.merge = [label, rng.choice(self.blocks).label][:rng.randint(1, 2)]
        elif block.end != SWITCH:
            self.branch(block, *block.targets[:1], label)

    def code(self, block):
        yield inst(LABEL, result=block.label)
        sources = [each.label for each in self.blocks if block.label in each.targets]
        # Each block defines the id after its label, which others may use.
        chance = 0.1 / len(self.blocks)
        earlier = self.blocks[:self.blocks.index(block)]

        def value():
            is_local = earlier and self.rng.random() < chance
            return self.rng.choice(earlier).label + 1 if is_local else ONE

        if sources:
            pairs = [word for source in sources for word in (value(), source)]
            yield inst(245, *pairs, result=block.label + 2, of=INT)
        yield inst(83, value(), result=block.label + 1, of=INT)
        if block.merge:
            yield inst(LOOP if len(block.merge) == 2 else SELECTION, *block.merge, 0)
        words = block.targets
        if block.end == SWITCH:
            words = [ONE, words[0], *(word for pair in enumerate(words[1:]) for word in pair)]
        yield inst(block.end, *[CONDITION] * (block.end == CONDITIONAL), *words)


def module(rng):
    function = Function(rng)
    for _ in range(rng.choice([0, 1, 1, 1, 2, 3])):
        function.change()
    return [
        inst(17, 1), inst(17, 5), inst(14, 0, 1),  # Shader, Linkage, Logical GLSL450.
        inst(19, result=VOID), inst(33, VOID, result=FUNCTION_TYPE), inst(20, result=BOOL),
        inst(21, 32, 0, result=INT), inst(1, result=CONDITION, of=BOOL),
        inst(43, 1, result=ONE, of=INT), inst(54, 0, FUNCTION_TYPE, result=MAIN, of=VOID),
        *(each for block in function.blocks for each in function.code(block)), inst(56),
    ]
