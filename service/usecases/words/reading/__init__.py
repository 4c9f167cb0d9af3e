"""Reading a word list from a file as people really save it. Start at `upload.py`.

    bytes ── decoding ─┬─ json_list ─────────────────────────┬─ entries ── warnings
      │                └─ sheet ─┬─ rows, forms ── columns ──┘
      └───── workbook ───────────┘                 headings

A worker process imports this for each large file, so it leaves the rest of the service alone.
"""
