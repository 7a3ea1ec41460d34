"""Bank statements in, and everything out."""

from .exporting import EXPORT_FORMATS, export, restore
from .importing import GOVERNING_TOOL, import_statement
from .options import ImportOptions
from .report import ImportReport

__all__ = ["EXPORT_FORMATS", "GOVERNING_TOOL", "ImportOptions", "ImportReport", "export", "import_statement", "restore"]
