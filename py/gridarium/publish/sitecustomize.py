"""Shipped in the page's standard library, where Python runs it first. It shortens start-up.

It leans on the internals of the one Python that `downloads.py` pins.
"""

import functools
import gc
import zipimport

# Start-up makes many objects and no garbage. The worker turns collection back on.
gc.disable()

# The archives never change, so their tables of contents need not be read again after an install.
zipimport.zipimporter.invalidate_caches = lambda _self: None  # type: ignore[assignment,method-assign]

# zipimport unpacks each module twice in a row: to learn its name, and to run it.
vars(zipimport)["_get_module_code"] = functools.lru_cache(1)(vars(zipimport)["_get_module_code"])
