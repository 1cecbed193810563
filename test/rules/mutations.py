"""Changes to a module that keep its encoding sound, so that rules decide the verdict.

A module is a list of (opcode, operands), and an operand is (kind, words), as reference.py
parses them. New material comes from a pool of all the modules at hand.
"""

import struct
from collections import defaultdict

ID, TYPE, RESULT, STRING = 1, 2, 3, 7
CAPABILITY, FUNCTION, LABEL = 17, 54, 248
# OpExtension, OpExecutionMode, OpCapability, OpDecorate and OpMemberDecorate.
DECLARATIONS = [10, 16, 16, CAPABILITY, 71, 71, 71, 72]
NUMBERS = [0, 0, 1, 1, 2, 3, 4, 5, 8, 12, 16, 32, 64, 0xFFFFFFFF]


def encode(version, module):
    words, bound = [], 0
    for opcode, operands in module:
        own = [word for _, each in operands for word in each]
        words += [(len(own) + 1) << 16 | opcode, *own]
        bound = max(bound, result_of(operands))
    return struct.pack(f"{len(words) + 5}I", 0x07230203, version, 0, bound + 1, 0, *words)


def result_of(operands):
    for kind, words in operands[:2]:
        if kind == RESULT:
            return words[0]
    return 0


def type_of(operands):
    return operands[0][1][0] if operands and operands[0][0] == TYPE else 0


def shape_of(operands):
    return tuple(kind for kind, _ in operands)


class Pool:
    def __init__(self, modules):
        values, shapes, examples = defaultdict(set), defaultdict(set), defaultdict(set)
        for opcode, operands in {inst for module in modules for inst in module}:
            shapes[shape_of(operands)].add(opcode)
            examples[opcode].add(tuple(
                (kind, (0,) if kind <= RESULT else words) for kind, words in operands))
            for kind, words in operands:
                values[kind, len(words)].add(words)
        self.values, self.shapes, self.examples = (
            {key: sorted(own) for key, own in table.items()}
            for table in (values, shapes, examples))


class Mutator:
    def __init__(self, rng, pool, more):
        """`more` lists other changes that it may make."""
        self.rng, self.pool = rng, pool
        self.changes = ([self.change_id] * 6 + [self.change_word] * 5 + [self.delete] * 2
                        + [self.declare] * 3 + [self.retype] * 2 + [self.change_opcode] * 2
                        + [self.move, self.repeat, self.resize, self.insert] + more)

    def mutate(self, module):
        module = list(module)
        for _ in range(self.rng.choice([1, 1, 1, 2, 2, 3])):
            if module:
                self.rng.choice(self.changes)(module)
        return module

    def place(self, module):
        """Cases add to the ends of sections, so a rare opcode is as likely as a common one."""
        at = self.rng.randrange(len(module))
        if self.rng.random() < 0.5:
            return at
        opcode = self.rng.choice(list({opcode: 0 for opcode, _ in module}))
        return self.rng.choice([at for at, inst in enumerate(module) if inst[0] == opcode])

    def operand(self, module, wanted):
        for _ in range(20):
            at = self.place(module)
            places = [i for i, (kind, _) in enumerate(module[at][1]) if wanted(kind)]
            if places:
                return at, self.rng.choice(places)
        return None

    @staticmethod
    def put(module, at, index, words):
        opcode, operands = module[at]
        module[at] = opcode, (*operands[:index], (operands[index][0], words), *operands[index + 1:])

    def other_id(self, module, at, old):
        """Mostly one that is like the old one, and defined in time."""
        defined = [(result_of(operands), opcode, type_of(operands), place)
                   for place, (opcode, operands) in enumerate(module) if result_of(operands)]
        own = next((each for each in defined if each[0] == old), None)
        choices, chance = defined, self.rng.random()
        if own and chance < 0.9:
            choices = [each for each in defined if each[0] != old
                       and (each[3] < at or own[3] >= at) and bool(each[2]) == bool(own[2])]
            if chance < 0.6:
                key = 1 if chance < 0.4 or not own[2] else 2
                choices = [each for each in choices if each[key] == own[key]] or choices
        return self.rng.choice(choices)[0] if choices else old

    def change_id(self, module):
        if found := self.operand(module, lambda kind: kind in (ID, TYPE)):
            at, index = found
            self.put(module, at, index, (self.other_id(module, at, module[at][1][index][1][0]),))

    def change_word(self, module):
        if found := self.operand(module, lambda kind: kind > RESULT and kind != STRING):
            at, index = found
            kind, words = module[at][1][index]
            chance = self.rng.random()
            if chance < 0.7:
                words = self.rng.choice(self.pool.values.get((kind, len(words)), [words]))
            elif chance < 0.85:
                words = (words[0] ^ 1 << self.rng.randrange(6), *words[1:])
            else:
                words = (self.rng.choice(NUMBERS), *words[1:])
            self.put(module, at, index, words)

    def change_opcode(self, module):
        at = self.place(module)
        opcode, operands = module[at]
        module[at] = self.rng.choice(self.pool.shapes.get(shape_of(operands), [opcode])), operands

    def delete(self, module):
        for _ in range(5):
            at = self.place(module)
            if not result_of(module[at][1]):
                break
        del module[at]

    def move(self, module):
        at = self.place(module)
        inst = module.pop(at)
        near = self.rng.random() < 0.6
        module.insert(max(0, at + self.rng.randint(-3, 3)) if near
                      else self.rng.randint(0, len(module)), inst)

    @staticmethod
    def fresh(module):
        return max(result_of(operands) for _, operands in module) + 1

    def repeat(self, module):
        at = self.place(module)
        opcode, operands = module[at]
        new = (self.fresh(module),)
        module.insert(at + 1, (opcode, tuple(
            (kind, new if kind == RESULT else words) for kind, words in operands)))

    def resize(self, module):
        at = self.place(module)
        opcode, operands = module[at]
        module[at] = opcode, operands[:-1] if self.rng.random() < 0.5 else operands + operands[-1:]

    def example(self, module, opcode, ids):
        """An instruction from the pool, on some of these ids."""
        new = (self.fresh(module),)
        return opcode, tuple(
            (kind, new if kind == RESULT else (self.rng.choice(ids),) if kind < RESULT else words)
            for kind, words in self.rng.choice(self.pool.examples[opcode]))

    def declare(self, module):
        opcode = self.rng.choice(DECLARATIONS)
        # OpTypeStruct, OpVariable, or the function of an OpEntryPoint.
        likely = {16: [FUNCTION], 71: [30, 59, 59, None], 72: [30]}.get(opcode, [None])
        wanted = self.rng.choice(likely)
        ids = [result_of(operands) for own, operands in module
               if result_of(operands) and wanted in (own, None)]
        if not ids or opcode not in self.pool.examples:
            return
        before = {CAPABILITY: [], 10: [CAPABILITY], 16: [15]}.get(
            opcode, [14, 15, 16, 331, 2, 3, 4, 5, 6, 7, 330])
        at = max((at + 1 for at, inst in enumerate(module) if inst[0] in before), default=0)
        module.insert(at, self.example(module, opcode, ids))

    def insert(self, module):
        at = self.place(module)
        if ids := [result_of(operands) for _, operands in module[:at] if result_of(operands)]:
            opcode = self.rng.choice(list(self.pool.examples))
            module.insert(at, self.example(module, opcode, ids))

    def retype(self, module):
        """Makes a type another wherever it is used, which leaves most uses sound."""
        types = [at for at, (opcode, _) in enumerate(module) if 20 <= opcode <= 32]
        if types:
            at = self.rng.choice(types)
            ids = [result_of(operands) for _, operands in module[:at] if result_of(operands)]
            opcode = self.rng.choice([module[at][0]] * 8 + list(range(20, 31)))
            if ids and opcode in self.pool.examples and module[at][1]:
                _, operands = self.example(module, opcode, ids[-8:])
                module[at] = opcode, (module[at][1][0], *operands[1:])
