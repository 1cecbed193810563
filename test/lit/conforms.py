"""conforms.py SCHEMA FILE...: each JSON file must conform to the schema.

A schema allows properties that it does not name, for later releases. These files may have none.
"""

import json
import sys
from pathlib import Path

import jsonschema


def names_in(schema):
    """Every property that the schema names, at any depth."""
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        for part in schema.values():
            yield from names_in(part)
    elif isinstance(schema, list):
        for part in schema:
            yield from names_in(part)


def close(schema, names):
    if isinstance(schema, dict):
        if "properties" in schema and "additionalProperties" not in schema:
            schema.setdefault("propertyNames", {"enum": names})
        for key, part in schema.items():
            for inner in part.values() if key == "properties" else [part]:
                close(inner, names)


schema, *documents = (json.loads(Path(name).read_text()) for name in sys.argv[1:])
assert documents
close(schema, sorted(set(names_in(schema))))
for document in documents:
    jsonschema.validate(document, schema)
