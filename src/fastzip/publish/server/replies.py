"""The shapes of the server's requests and replies, for its OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool


class _Reply(BaseModel):
    # A later release may add fields to a reply, so its schema does not forbid others.
    model_config = ConfigDict(use_attribute_docstrings=True)


class Position(BaseModel):
    """A player's marks."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)
    marks: dict[str, StrictBool] = Field(examples=[{"r1c1-r1c2": True}])
    """The marks that the player has set, in the order of play. Open ones are left out."""


class Error(_Reply):
    """Every failure."""

    detail: str
    """The cause, in one line."""


class Calendar(_Reply):
    """The days on offer."""

    server: bool
    """False on a static site, which has no POST routes."""
    runs: list[tuple[str, int]]
    """Runs of consecutive days, each as [first date, length]."""
    last: str
    """The archives' last day, which may not be on offer yet."""
    assets: str
    """The folder of the player's scripts and styles."""
    answers_before: str
    """The days before this date have answer pages."""


class Listed(_Reply):
    """A puzzle in a day's list."""

    id: str
    """What the routes take as {puzzle}."""
    key: str
    """Names this very puzzle on this day. Keep progress under it, and send it as ?key=."""
    game: str
    title: str
    detail: str
    """Its size, or its slot where the day has several of one title."""
    size: str
    file: str
    """What the bundled player loads, relative to this list."""


class Day(_Reply):
    """A day's puzzles."""

    puzzles: list[Listed]


class Symbol(_Reply):
    """How a square's mark is named and drawn."""

    name: str
    svg: str
    """Elements within one square."""


class OtherSymbols(_Reply):
    """Symbols that a player may prefer."""

    name: str
    """What ?symbols= takes."""
    label: str


class Needs(_Reply):
    """How many marks finish the puzzle."""

    yes: int
    """The true ones."""
    all: int


class Story(_Reply):
    """The question that a puzzle's story asks."""

    question: str
    endings: dict[str, str]
    """By mark: what to say if it is true in the answer."""


class Board(_Reply):
    """A puzzle, without its answer."""

    key: str
    game: str
    record: dict[str, Any]
    """The public record, from which to draw your own board. /schema.json describes it."""
    title: str
    heading: str
    level: str
    rules: list[str]
    help: list[str]
    """How the bundled player is worked."""
    notes: list[str]
    """Sentences that belong beside the board, such as a logic grid's clues."""
    story: Story | None
    svg: str
    """The empty board. Its colours are CSS variables, which /style.css sets."""
    scale: int
    """The SVG's units in a square."""
    mode: Literal["squares", "links", "trail"]
    """Whether a player marks squares, also joins them, or draws one line from `start`."""
    spots: list[tuple[str, float, float, str]]
    """Each square as [mark, x, y, spoken label], with its top left corner in squares."""
    yes: Symbol
    no: Symbol
    symbols: str | None
    """Those that were asked for."""
    other_symbols: OtherSymbols | None
    first: bool
    """The value that a first tap gives."""
    start: str | None
    exits: list[tuple[str, int, int]]
    """Where the line leaves the board, as [square, right, down]."""
    given: dict[str, bool]
    """The marks that the clues state."""
    needs: Needs
    constraints: list[dict[str, Any]]
    """The rules as the bundled player reads them. Their form may change; use `check`."""


class Violation(_Reply):
    """A broken rule."""

    rule: str
    marks: list[str]
    """Where it is broken."""
    message: str


class Verdict(_Reply):
    """Marks judged by the rules alone."""

    solved: bool
    problem: str | None
    """The first violation's message."""
    violations: list[Violation] = []
    """Left out when no rule is broken."""


class Step(_Reply):
    """One move of a solve."""

    kind: Literal["mistake", "deduction", "reveal"]
    technique: str
    marks: dict[str, bool]
    """The right values of the marks that it settles, or of the one that is wrong."""
    message: str
    because: list[str]
    """The earlier marks that it follows from."""
    chain: list[str]
    """The substeps' messages."""
    substeps: "list[Step]"
    """For a what-if: what would follow from the opposite, up to a broken rule."""


class Hint(_Reply):
    """The next thing to tell a player."""

    step: Step | None
    """Null when the marks solve the puzzle."""


class Answer(_Reply):
    """The answer."""

    goal: dict[str, bool]
    """The marks that finish the puzzle."""
