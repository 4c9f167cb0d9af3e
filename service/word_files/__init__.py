"""Reading a word list from a file as people really save it. Start at `upload.py`.

`text` and `workbook` make rows of cells, `columns` finds the words in them by a few plain rules,
and `entries` checks each one. A file that the rules do not settle is refused, and never guessed at.
"""
