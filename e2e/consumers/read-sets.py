"""Prints, as JSON, the cognate sets that LingPy finds in a table and pycldf in a dataset.

Usage: read-sets.py TABLE COLUMN METADATA. Each set is a list of "language form" strings.
"""

import json
import sys
from collections import defaultdict

import lingpy
import pycldf

table, column, metadata = sys.argv[1:]

words = lingpy.Wordlist(table)
in_table = defaultdict(list)
for key in words:
    codes = words[key, column]
    for code in codes if column == "cogids" else [codes]:
        in_table[int(code)].append(f"{words[key, 'doculect']} {words[key, 'form']}")

dataset = pycldf.Dataset.from_metadata(metadata)
languages = {row["ID"]: row["Name"] for row in dataset["LanguageTable"]}
forms = {row["ID"]: row for row in dataset["FormTable"]}
in_dataset = defaultdict(list)
for row in dataset["CognateTable"]:
    form = forms[row["Form_ID"]]
    part = dataset.get_subsequence(row, form) if row["Segment_Slice"] else form["Segments"]
    assert [cell for cell in row["Alignment"] if cell != "-"] == part, f"{row['ID']} does not spell its form"
    in_dataset[row["Cognateset_ID"]].append(f"{languages[form['Language_ID']]} {form['Form']}")

json.dump({"lingpy": list(in_table.values()), "pycldf": list(in_dataset.values())}, sys.stdout)
