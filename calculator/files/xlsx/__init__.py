"""Reads xlsx workbooks in bounded memory.

openpyxl reads the list of sheets and knows the format's dates, escapes and cell references. The
parts that grow with the data are streamed here instead, because even its read-only mode keeps
every shared string and style, and a trace of every row, and skips rows that come out of order.
"""
