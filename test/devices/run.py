"""Checks the shader of docs/devices.md against real descriptions.

usage: run.py BIN lavapipe|roadmap
"""
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHADER = (ROOT / "examples/reduce.spvasm").read_text()
OPSMITH = Path(sys.argv[1]).resolve() / "opsmith"
SKIP = 77


def expect(found, wanted):
    if found != wanted:
        sys.exit(f"wanted:\n{wanted}\nfound:\n{found}")


def faults(device, text):
    """The rules that a shader breaks on a device, each with what it shows."""
    command = [OPSMITH, "verify", "--json", "--target-env", "vulkan1.2", "--device", device, "-"]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return {fault["rule"]: fault["found"] for fault in json.loads(done.stdout)["diagnostics"]}


def lavapipe():
    drivers = sorted(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"))
    if not drivers or not shutil.which("vulkaninfo"):
        sys.exit(SKIP)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"VK_ICD_FILENAMES": str(drivers[0]), "XDG_RUNTIME_DIR": folder}
        subprocess.run(["vulkaninfo", "--json"], cwd=folder, check=True, capture_output=True,
                       env=os.environ | settings)
        [device] = Path(folder).glob("*.json")
        properties = json.loads(device.read_text())["capabilities"]["device"]["properties"]
        most = properties["VkPhysicalDeviceProperties"]["limits"]["maxComputeSharedMemorySize"]
        expect(faults(device, SHADER.replace("4096", str(most // 8))), {})
        found = faults(device, SHADER.replace("4096", str(most // 8 + 1)))
        expect({rule: re.findall(r"\d+", text) for rule, text in found.items()},
               {"Device.limit.compute-memory": [str(most + 8), str(most)]})


def roadmap():
    profile = Path("/usr/share/vulkan/registry/profiles/VP_KHR_roadmap_2022.json")
    if not profile.exists():
        sys.exit(SKIP)
    expect(sorted(faults(profile, SHADER)),
           ["Device.capability", "Device.limit.compute-invocations",
            "Device.limit.compute-memory", "Device.limit.compute-size-x"])
    modest = SHADER.replace("OpCapability Float64", "").replace("OpTypeFloat 64", "OpTypeFloat 32")
    expect(faults(profile, modest.replace("512", "256")), {})


{"lavapipe": lavapipe, "roadmap": roadmap}[sys.argv[2]]()
