"""Holidays by name. Those whose day differs between countries are the United States', and Easter is the Western."""

from __future__ import annotations

from dateutil.easter import EASTER_JULIAN, EASTER_WESTERN, easter

from graphstore.extract.times.calendar import Moment, nth_weekday, year_value
from graphstore.extract.times.grammar import OF_YEAR, WHICH, Context, Found, rule, year_for

_FIXED = {
    "new year 's day": (1, 1),
    "new year 's eve": (12, 31),
    "valentine 's day": (2, 14),
    "patrick 's day": (3, 17),
    "april fools ' day": (4, 1),
    "april fool 's day": (4, 1),
    "may day": (5, 1),
    "independence day": (7, 4),
    "bastille day": (7, 14),
    "halloween": (10, 31),
    "all saints ' day": (11, 1),
    "armistice day": (11, 11),
    "remembrance day": (11, 11),
    "veterans day": (11, 11),
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
}
_FROM_EASTER = {"shrove tuesday": -47, "ash wednesday": -46, "palm sunday": -7, "maundy thursday": -3}
_FROM_EASTER |= {"good friday": -2, "holy saturday": -1, "easter saturday": -1, "easter monday": 1, "easter sunday": 0}
_FROM_EASTER |= {"easter day": 0, "easter": 0, "ascension day": 39, "pentecost": 49, "whit sunday": 49}
_BY_WEEKDAY = {
    "martin luther king day": (1, "monday", 3),
    "memorial day": (5, "monday", -1),
    "labor day": (9, "monday", 1),
    "columbus day": (10, "monday", 2),
    "thanksgiving day": (11, "thursday", 4),
    "thanksgiving": (11, "thursday", 4),
}
_NAMES = [*_FIXED, *_FROM_EASTER, *_BY_WEEKDAY]
_NO_DAY = "(?!accord|agreement|island|tree|week|season|holiday)"
_CUES = "|".join(sorted({" ".join(name.split()[:2]) for name in _NAMES}))


@rule(
    _CUES,
    rf"(?:{WHICH})?(?:st ?\.? |saint )?(?P<feast>{'|'.join(_NAMES)}) {_NO_DAY}(?:in (?=\d))?{OF_YEAR}",
)
def _feast(found: Found, context: Context) -> str:
    name = found["feast"]
    if name in _FIXED:
        month, day = _FIXED[name]
        return f"{year_value(year_for(found, context, month))}-{month:02}-{day:02}"
    month = _BY_WEEKDAY[name][0] if name in _BY_WEEKDAY else 4 + round(_FROM_EASTER[name] / 30)
    year = year_for(found, context, month)
    if year is None or not 325 < year < 4100:
        return f"{year_value(year)}-XX-XX"
    if name in _BY_WEEKDAY:
        return str(nth_weekday(year, *_BY_WEEKDAY[name]))
    sunday = easter(year, EASTER_WESTERN if year > 1582 else EASTER_JULIAN)
    return str(Moment(year, sunday.month, sunday.day).after(_FROM_EASTER[name]))
