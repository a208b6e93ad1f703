"""A StoryLine in SVG: time runs down the page, so that every label is level and has a row to itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import TYPE_CHECKING

from graphstore.charts.canvas import (
    COLOURS,
    INK,
    MARGIN,
    MUTED,
    NARROW,
    PANEL,
    PAPER,
    Span,
    element,
    picture,
    row,
    text,
    width_of,
    wrapped,
)
from graphstore.charts.lanes import Order
from graphstore.charts.steps import UNDATED, Step, doubt, omissions
from graphstore.charts.words import counted, ems, plain, quotation, shortened

if TYPE_CHECKING:
    from graphstore.charts.chart import Chart

AXIS = 124  # where the dates end
Point = tuple[float, float]


def _path(points: Sequence[Point]) -> str:
    """A line that runs straight down through each point, and bends only as it nears the next."""
    commands = [f"M{points[0][0]:.1f} {points[0][1]:.0f}"]
    for (from_x, from_y), (x, y) in pairwise(points):
        if x != from_x:
            middle = (from_y + y) / 2
            commands.append(f"V{from_y:.0f}C{from_x:.1f} {middle:.0f} {x:.1f} {middle:.0f} {x:.1f} {y:.0f}")
    return "".join(commands) + f"V{points[-1][1]:.0f}"


class Drawing:
    """One chart at one width, drawn from the top down."""

    def __init__(self, lines: list[str], width: int, link: Callable[[Step], str | None] | None = None) -> None:
        self.link = link
        self.width, self.narrow = width, width <= NARROW
        self.colours = dict(zip(lines, COLOURS, strict=False))
        self.pitch = min(22, (116 if self.narrow else 230) / max(len(lines), 1))
        self.bundle = min(8, self.pitch * 0.75)
        self.left = MARGIN + 6 if self.narrow else AXIS + 24
        self.labels = self.left + self.pitch * (len(lines) - 1) + 20
        self.room = width - MARGIN - self.labels
        self.y: float = MARGIN
        self.lanes: dict[str, float] = {}
        self.points: dict[str, list[Point]] = {}
        self.spans: dict[str, list[int]] = {}  # of each line's points, those at its placed events
        self.date = ""
        self.behind: list[str] = []
        self.front: list[str] = []

    def svg(self, chart: Chart, orders: list[Order]) -> str:
        title, steps = chart.title, chart.steps
        if not self.link:  # with links it is part of a page, which has its own heading
            self._write([Span(title, bold=True)], 18)
            self._write([Span(chart.sizes, MUTED)], 13)
            self.y += 4
        self._paragraph(_key(steps))
        self._paragraph(omissions(len(chart.rows), len(chart.events), len(self.colours), steps))
        self._names(orders[0], chart.events)
        placed = sum(step.placed for step in steps)
        top = self.y
        for index in range(placed):
            self._step(steps[index], orders[index + 1])
        if placed and not self.narrow:
            self.behind.append(element("path", d=f"M{AXIS} {top:.0f}V{self.y:.0f}m-4 -6l4 6l4 -6", **_thin(MUTED)))
        if steps[placed:]:
            top = self.y = self.y + 10
            events = counted(sum(len(step.events) for step in steps[placed:]), "event")
            heading = [Span("Undated", bold=True), Span(f"{events}, in no order", MUTED, gap=8)]
            self.front.append(text(self.labels, top + 22, heading, self.room))
            self.y += 30
            for index in range(placed, len(steps)):
                self._step(steps[index], orders[index + 1])
            self.y += 6
            self.behind.append(
                element("rect", x=8, y=top, width=self.width - 16, height=self.y - top, rx=6, fill=PANEL)
            )
        parts = [*self.behind, *self._lines(), *self.front]
        return picture(parts, self.width, self.y + 10, f"StoryLine chart of {title}: {chart.sizes}")

    def _write(self, spans: list[Span], size: float) -> None:
        self.y += size * 1.45
        self.front.append(text(MARGIN, self.y - size * 0.4, spans, self.width - 2 * MARGIN, size))

    def _paragraph(self, sentence: str) -> None:
        for line in wrapped(sentence, self.width - 2 * MARGIN, 12):
            self._write([Span(line, MUTED)], 12)

    def _names(self, order: Order, events: dict[str, list[int]]) -> None:
        """Each line starts at its name, one below the other, so that no name lies across a line."""
        self.y += 4
        for lane, name in enumerate(order):
            self.y += 19
            x = self.lanes[name] = self.left + lane * self.pitch
            self.points[name] = [(x, self.y)]
            count, room = counted(len(events[name]), "event"), self.width - MARGIN - x - 11
            label = shortened(plain(name), (room - 8 - width_of(count, 13)) / 14.6, ems)
            spans = [Span(label, self.colours[name], bold=True), Span(count, MUTED, gap=8)]
            self.front.append(element("path", d=f"M{x - 5:.1f} {self.y - 4:.0f}h10l-5 9z", fill=self.colours[name]))
            self.front.append(text(x + 11, self.y + 4.5, spans, room, class_="name"))
        self.y += 14
        for name in order:
            self.points[name].append((self.lanes[name], self.y))

    def _move(self, step: Step, order: Order) -> dict[str, float]:
        """Where each line is at a step: in its lane, or drawn in to the meeting."""
        self.lanes = dict(zip(order, sorted(self.lanes[name] for name in order), strict=True))
        places = dict(self.lanes)
        if step.meeting:
            members = [name for name in order if name in step.lines]
            centre = (places[members[0]] + places[members[-1]]) / 2
            for rank, name in enumerate(members):
                places[name] = centre + (rank - (len(members) - 1) / 2) * self.bundle
        return places

    def _step(self, step: Step, order: Order) -> None:
        places = self._move(step, order)
        date = step.when if step.placed or step.when != UNDATED else ""
        new_date, self.date = date and date != self.date, date
        if new_date and self.narrow:
            self.y += 19
            self.front.append(text(self.labels, self.y - 2, [Span(date, MUTED, bold=True)], self.room, 11))
        # A line that has far to go gets more height to do it in.
        swing = max(abs(places[name] - self.points[name][-1][0]) for name in order)
        self.y = round(max(self.y, self.points[order[0]][-1][1] + min(swing * 0.5, 44) - 8))
        first, *more = filter(None, self._labels(step))
        top, y, height = self.y, self.y + 13, 26 + 16 * len(more)
        for name in order:
            self.points[name] += [(places[name], y - 3), (places[name], y + 3)]
            if step.placed and name in step.lines:
                self.spans.setdefault(name, []).append(len(self.points[name]))
        parts = [text(self.labels, y + 4.5, first, self.room)]
        parts += [text(self.labels, y + 5 + 16 * line, spans, self.room, 12) for line, spans in enumerate(more, 1)]
        if new_date and not self.narrow:
            parts.append(text(AXIS - 9, y + 4.5, [Span(date)], AXIS - 16, 12, text_anchor="end"))
            parts.append(element("path", d=f"M{AXIS - 4} {y}h8", **_thin(MUTED)) if step.placed else "")
        marked = {name: places[name] for name in step.lines}
        leader = f"M{min(marked.values()):.1f} {y}H{self.labels - 5:.1f}"
        self.behind.append(element("path", d=leader, stroke_dasharray="1 3", **_thin("#9aa3af")))
        parts += self._marks(step, marked, y)
        self.front.append(
            row("".join(parts), top, height, self.width, _description(step), self.link(step) if self.link else None)
        )
        self.y += height

    def _marks(self, step: Step, places: dict[str, float], y: float) -> Iterator[str]:
        radius = min(3.2, self.bundle / 2 - 0.2) if step.meeting else min(4.2, self.pitch / 2 - 2)
        if step.meeting:
            left, right = min(places.values()) - 7, max(places.values()) + 7
            outline = {"fill": PAPER, "stroke": INK, "stroke_width": "1.4"}
            yield element("rect", x=left, y=y - 7, width=right - left, height=14, rx=7, class_="meeting", **outline)
        for name, x in places.items():
            colour = self.colours[name]
            paint = {"fill": PAPER if step.hollow else colour, "stroke": colour, "stroke_width": "1.4"}
            size = radius - 0.6 if step.meeting else radius
            if len(step.events) > 1:
                yield element("rect", x=x - size, y=y - size, width=2 * size, height=2 * size, **paint)
            else:
                yield element("circle", cx=x, cy=y, r=size, **paint)

    def _labels(self, step: Step) -> list[list[Span]]:
        """A step's lines of text."""
        event = step.events[0]
        if len(step.events) > 1:
            count = Span(f"{len(step.events):,} events", MUTED, bold=True)
            words = Span(step.words, MUTED, gap=8)
            if not step.together:
                return [[count, words]]
            if self.narrow:
                return [[count, words], *self._cast_below(step.lines)]
            return [[count, *self._cast(step.lines, self.room * 0.6, 8), words]]
        names = step.lines + [name for name in event["participants"] if name not in self.colours]
        short = shortened(plain(event["event"]), self.room / (15 if self.narrow else 40), ems)
        word = Span(short + doubt(event), bold=True)
        rest = self.room - width_of(word.text, 13, bold=True)
        if self.narrow and not _fits(names, rest - 8):
            return [[word], *self._cast_below(names)]
        first = [word, *self._cast(names, rest, 8)]
        if self.narrow or not event["sentences"]:
            return [first]
        rest -= width_of(first[1].text, 13) + 18
        if len(names) > 1 or rest < 200:
            return [first, [Span(quotation(event, int(self.room / 6)), MUTED)]]
        return [[*first, Span(quotation(event, int(rest / 6.5)), MUTED, gap=10)]]

    def _cast_below(self, names: list[str]) -> list[list[Span]]:
        """The names on two lines of their own, for want of room beside the event."""
        count = 1
        while count < len(names) and _fits(names[: count + 1], self.room):
            count += 1
        return [self._cast(names[:count], self.room, 0), self._cast(names[count:], self.room, 0)]

    def _cast(self, names: list[str], room: float, gap: int) -> list[Span]:
        """As many names as fit, each in its line's colour, and a count of the rest."""
        spans: list[Span] = []
        for index, name in enumerate(names):
            left = len(names) - index
            spare = room - gap - (width_of(f", +{left}", 13) + 5 if left > 1 else 0)
            label = shortened(plain(name), spare / 13.3, ems)
            if spans and label != plain(name) and len(label) < 12:  # too little is left to know it by
                return [*spans, Span(f"+{left}", MUTED, gap=gap)]
            spans.append(Span(label + ("," if left > 1 else ""), self.colours.get(name, MUTED), gap=gap))
            room -= gap + width_of(spans[-1].text, 13)
            gap = 4
        return spans

    def _lines(self) -> Iterator[str]:
        """Each line is faint from its name to its end, and strong from its first placed event to its last."""
        for name, points in self.points.items():
            yield element("path", d=_path(points), stroke_opacity=0.45, class_="line", **_thin(self.colours[name]))
        for name, span in self.spans.items():
            path = _path(self.points[name][span[0] - 2 : span[-1]])
            yield element("path", d=path, fill="none", stroke=self.colours[name], stroke_width=2.8)


def _fits(names: list[str], room: float) -> bool:
    return sum(width_of(plain(name) + ", ", 13) for name in names) <= room


def _thin(colour: str) -> dict[str, str]:
    return {"fill": "none", "stroke": colour, "stroke_width": "1.2"}


def _key(steps: list[Step]) -> str:
    """How to read the chart, with no word on marks that it does not have."""
    if not steps:
        return "There are no events to draw."
    key = "Each line is an entity, and lines meet at shared events. Time runs down, not to scale."
    if _steps_back(steps):
        key += " Where dates step back, the order is that of the source."
    if any(step.hollow for step in steps):
        key += " A hollow mark is undated."
    if any(len(step.events) > 1 for step in steps):
        key += " A square is several events."
    return key


def _steps_back(steps: list[Step]) -> bool:
    """Whether a placed event is surely earlier than one that is drawn above it."""
    reached = date.min
    for start, end in (step.bounds for step in steps if step.placed):
        if end < reached:
            return True
        reached = max(reached, start)
    return False


def _description(step: Step) -> str:
    if len(step.events) > 1:
        return f"{step.when}: {len(step.events):,} events of {', '.join(step.lines)}: {step.words}"
    event = step.events[0]
    return f"{step.when}: {event['event']}{doubt(event)} ({', '.join(event['participants'])}) {quotation(event, 300)}"
