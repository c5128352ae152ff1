"""Publishing: archives of dailies, their verification, a site and a book."""

from fastzip.publish.books import BookReport, book, book_from_plan
from fastzip.publish.dailies import DailyReport, daily
from fastzip.publish.verification import Finding, VerifyReport, verify
from fastzip.publish.website import SiteReport, site

__all__ = [
    "BookReport",
    "DailyReport",
    "Finding",
    "SiteReport",
    "VerifyReport",
    "book",
    "book_from_plan",
    "daily",
    "site",
    "verify",
]
