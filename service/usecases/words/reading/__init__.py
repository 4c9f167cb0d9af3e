"""Reading a word list from a file as people really save it. Start at `upload.py`.

    bytes ── decoding ─┬─ json_list ────────────────────────────────────┬─ entries ── warnings
      │                └─ sheet, markdown ─┬─ rows, forms ── columns ───┘
      └───── workbook ─────────────────────┘  layouts        headings, grid

The sender can point at the sheet, the separator, the columns and the first row. Only the rest is
guessed. When a new kind of file is misread, prefer a way to point to another guess.

A worker process imports this for each large file, so it leaves the rest of the service alone.
"""
