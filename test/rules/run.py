"""Runs the cases of the rules: run.py BIN WHAT [--judge].

BIN is opsmith, or the folder that holds it. WHAT is one of:

spirv, dxil   The templates here, whose format cases.py has. Each is expanded into a case of
              `opsmith test`. With --judge, spirv-val or dxv must reach their verdicts instead.
cases         The files of test/cases. With the templates, they must fire every rule.
interpreted   All of those must give the same diagnostics with --records as without.
"""

import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import calls
import cases
import modules
from judge import SKIPPED, case_files, has_judge, keep, run

HERE = Path(__file__).resolve().parent
# These need a container's bytes changed, which test/unit/ir does.
FIRED_BY_UNIT_TESTS = ("container.", "root-signature.")


def read_cases():
    return cases.Reader(modules.DEFAULTS).read(HERE)


def read_dxil_cases():
    return cases.Reader(calls.DEFAULTS, "DXIL.", calls.operands).read(HERE / "dxil")


def expand(is_dxil, folder):
    """Writes the templates as a case file. Gives it, and the template behind each line."""
    lines, places = [], {}
    for number, case in enumerate(read_dxil_cases() if is_dxil else read_cases()):
        flags = ["--dxil"] if is_dxil else [f"--target-env={case.env}"]
        flags += ["--instructions-only"] * ("whole" not in case.flags)
        flags += ["--strict"] * ("lax" not in case.flags)
        flags += ["--only=rules"] * ("stages" in case.settings)
        text = (calls if is_dxil else modules).build(case.settings)
        lines += [f"module m{number} {' '.join(flags)}", *(f" {x}" for x in text.splitlines())]
        lines.append(f"case {' '.join(case.expected('lax' not in case.flags)) or 'valid'}")
        places[str(len(lines))] = case.place
    file = folder / f"{'dxil' if is_dxil else 'spirv'}.cases"
    file.write_text("\n".join(lines))
    return file, places


def check_templates(opsmith, is_dxil, folder):
    file, places = expand(is_dxil, folder)
    done = run(opsmith, "test", file)
    said = re.sub(r"^no case fires.*\n(  .*\n)*", "", done.stdout + done.stderr, flags=re.M)
    print(re.sub(rf"{re.escape(str(file))}:(\d+)", lambda at: places.get(at[1], at[0]), said))
    return done.returncode


def check_cases(opsmith):
    done = run(opsmith, "test", *case_files([HERE.parent / "cases"]), "--uncovered=")
    failures, _, rest = done.stdout.partition("no case fires ")
    # The templates give just what they list, or their own tests fail.
    listed = {rule for case in [*read_cases(), *read_dxil_cases()] for rule in case.ids}
    unfired = [rule for rule in re.findall(r"^  (\S+)$", rest, re.M)
               if rule not in listed and not rule.startswith(FIRED_BY_UNIT_TESTS)]
    print(done.stderr + failures, *(f"{rule} fires in no case" for rule in unfired),
          *rest.splitlines()[-1:], sep="\n")
    return bool(done.returncode or unfired)


def check_interpreter(opsmith, folder):
    files = [expand(is_dxil, folder)[0] for is_dxil in (False, True)]
    files += case_files([HERE.parent / "cases"])
    records = ["--records", HERE.parents[1] / "defs/opsmith.td"]
    (_, compiled), (_, interpreted) = (keep(opsmith, files, folder, *x) for x in ([], records))
    differing = [pair for pair in zip(compiled, interpreted, strict=True) if pair[0] != pair[1]]
    for first, second in differing[:20]:
        print(f"{first['place']} {first['each']}\n  compiled:    {first['diagnostics']}\n"
              f"  interpreted: {second['diagnostics']}")
    print(f"{len(compiled)} cases, {len(differing)} differ")
    return bool(differing)


def ask_spirv_val(case):
    binary = case.file.with_suffix(".spv")
    run(calls.OPSMITH, "as", "--target-env", case.env, case.file, "-o", binary)
    return run("spirv-val", "--target-env", case.env, binary)


def ask_dxv(case):
    done = run("dxv", case.file)
    # A shader's flags are no concern of the cases, so take dxv's word for them.
    if flags := re.search(r"actual=(\d+)", done.stdout):
        case.file.write_text(calls.build(case.settings, int(flags[1])))
        done = run("dxv", case.file)
    return done


def check_verdicts(chosen, is_dxil):
    def judge(case):
        done = (ask_dxv if is_dxil else ask_spirv_val)(case)
        if bool(done.returncode) != bool(case.expected(False)):
            return f"{case.place}: the judge says {(done.stderr + done.stdout)[:400] or 'valid'}"
        return None

    judged = [
        case
        for case in chosen
        if "unjudged" not in case.flags and case.settings.get("judged", True)
    ]
    print(f"{len(judged)} are judged")
    with ThreadPoolExecutor() as pool:
        yield from filter(None, pool.map(judge, judged))


def judge_templates(is_dxil, folder):
    if not has_judge(is_dxil):
        return SKIPPED
    chosen = list(read_dxil_cases() if is_dxil else read_cases())
    for number, case in enumerate(chosen):
        case.file = folder / f"{number}.{'ll' if is_dxil else 'spvasm'}"
        case.file.write_text((calls if is_dxil else modules).build(case.settings))
    faults = list(check_verdicts(chosen, is_dxil))
    print(*faults, f"{len(chosen)} cases, {len(faults)} faults", sep="\n")
    return bool(faults)


def main():
    given, what = Path(sys.argv[1]).absolute(), sys.argv[2]
    calls.OPSMITH = given / "opsmith" if given.is_dir() else given
    with tempfile.TemporaryDirectory() as folder:
        if what == "cases":
            return check_cases(calls.OPSMITH)
        if what == "interpreted":
            return check_interpreter(calls.OPSMITH, Path(folder))
        if "--judge" in sys.argv:
            return judge_templates(what == "dxil", Path(folder))
        return check_templates(calls.OPSMITH, what == "dxil", Path(folder))


if __name__ == "__main__":
    sys.exit(main())
