"""conforms.py SCHEMA FILE...: each JSON file must conform to the schema."""

import json
import sys
from pathlib import Path

import jsonschema

schema, *documents = (json.loads(Path(name).read_text()) for name in sys.argv[1:])
assert documents
for document in documents:
    jsonschema.validate(document, schema)
