"""Publishing: archives of dailies, their verification, a site and a book."""

from fastzip.publish.books import book
from fastzip.publish.dailies import DailyReport, daily
from fastzip.publish.verification import Finding, VerifyReport, verify
from fastzip.publish.website import SiteReport, site

__all__ = [
    "DailyReport",
    "Finding",
    "SiteReport",
    "VerifyReport",
    "book",
    "daily",
    "site",
    "verify",
]
