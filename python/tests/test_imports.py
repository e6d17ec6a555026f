import ast
import graphlib
import pathlib

import taut


def siblings_imported_by(file):
    """Wherever the import stands: in a function, or for the type checker alone."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level == 1:
            yield from [node.module] if node.module else (alias.name for alias in node.names)


def test_no_modules_import_each_other_in_a_circle():
    files = pathlib.Path(taut.__file__).parent.glob("*.py*")
    imports = {file.stem: set(siblings_imported_by(file)) for file in files}
    order = list(graphlib.TopologicalSorter(imports).static_order())
    assert order.index("_path") < order.index("_grid")
