#!/usr/bin/env python3
"""unity.py VERSION GENERATED LIBRARIES FOLDER lays out the Unity package."""

import json
import shutil
import sys
import uuid
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Unity's names for a platform's build target, its system in the editor, and its processor.
PLUGINS = {
    "win-x64/taut_c.dll": ("Win64", "Windows", "x86_64"),
    "osx-x64/libtaut_c.dylib": ("OSXUniversal", "OSX", "x86_64"),
    "osx-arm64/libtaut_c.dylib": ("OSXUniversal", "OSX", "ARM64"),
    "linux-x64/libtaut_c.so": ("Linux64", "Linux", "x86_64"),
}

PLUGIN_IMPORTER = """\
PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {2}
        DefaultValueInitialized: true
        OS: {1}
  - first:
      Standalone: {0}
    second:
      enabled: 1
      settings:
        CPU: {2}
"""


def write_meta(asset: Path, package: Path) -> None:
    """Unity ignores an asset of an installed package that has none. Its guid must outlast upgrades."""
    name = asset.relative_to(package).as_posix()
    text = f"fileFormatVersion: 2\nguid: {uuid.uuid5(uuid.NAMESPACE_URL, f'taut/{name}').hex}\n"
    if plugin := PLUGINS.get(name.removeprefix("Plugins/")):
        text += PLUGIN_IMPORTER.format(*plugin)
    Path(f"{asset}.meta").write_text(text + "folderAsset: yes\n" * asset.is_dir())


def main() -> None:
    generated, libraries, package = map(Path, sys.argv[2:])
    shutil.copytree(ROOT / "csharp/Runtime", package / "Runtime")
    shutil.copytree(generated, package / "Runtime/Generated")
    shutil.copytree(libraries / "licenses", package / "Licenses")
    shutil.copy(ROOT / "csharp/README.md", package)
    for plugin in PLUGINS:
        if (libraries / plugin).exists():
            (package / "Plugins" / plugin).parent.mkdir(parents=True)
            shutil.copy(libraries / plugin, package / "Plugins" / plugin)
    assembly = {"name": "Taut", "allowUnsafeCode": True, "noEngineReferences": True}
    manifest = {
        "name": package.name,
        "version": sys.argv[1],
        "displayName": "Taut",
        "description": "Fast pathfinding on grids",
        "license": "MIT",
        "unity": "2021.3",
    }
    (package / "Runtime/Taut.asmdef").write_text(json.dumps(assembly, indent=2) + "\n")
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")
    for asset in list(package.rglob("*")):
        write_meta(asset, package)


if __name__ == "__main__":
    main()
