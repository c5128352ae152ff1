"""Publishing: archives of dailies, their verification, a site, a pack and a book."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fastzip.publish.books.making import BookReport, book, book_from_plan
    from fastzip.publish.dailies.filling import DailyReport, daily
    from fastzip.publish.dailies.verification import Finding, VerifyReport, verify
    from fastzip.publish.website.building import SiteReport, site
    from fastzip.publish.website.packing import PackReport, pack

__all__ = [
    "BookReport",
    "DailyReport",
    "Finding",
    "PackReport",
    "SiteReport",
    "VerifyReport",
    "book",
    "book_from_plan",
    "daily",
    "pack",
    "site",
    "verify",
]
_HOMES = {
    **dict.fromkeys(("BookReport", "book", "book_from_plan"), "books.making"),
    **dict.fromkeys(("DailyReport", "daily"), "dailies.filling"),
    **dict.fromkeys(("Finding", "VerifyReport", "verify"), "dailies.verification"),
    **dict.fromkeys(("SiteReport", "site"), "website.building"),
    **dict.fromkeys(("PackReport", "pack"), "website.packing"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Load each part when first used, so that a command starts without the others."""
        if name in _HOMES:
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
