"""The parts of a page that are not prose: datelines, bylines, credits and banners."""

import re

_NAME = r"[A-Z][\w'-]{1,30}(?: [A-Z](?:\.|[\w'-]{1,30}\b(?! by ))){1,3}"
_NAMES = rf"{_NAME}(?:(?:,| and) {_NAME}){{0,5}}"
_CREDITED = r"[A-Z][a-z]{1,20}(?: [A-Z]\.| de| del| van| von)? [A-Z][a-z][\w'-]{0,30}"
_PLACE = r"[A-Z][A-Z.'-]{2,20}(?: [A-Z][A-Z.'-]{1,20}){0,3}"
_TOWN = r"[A-Z][a-z]{2,20}(?: [A-Z][a-z]{2,20})?"
_WHERE_AND_WHEN = r"(?: ?, [A-Z\d][\w. ]{0,20}?){0,3}"
_AGENCY = r" ?\( ?[A-Z][\w. -]{1,25}\)"
_DASH = r"(?:-- ?|- |[—–_] ?)"
_NO_DASH = r"(?![^.\n]{0,80}(?:--| - |[—–]))"
_WITHIN_BANNER = r"(?:[,:](?=(?: [A-Z']{2,20}){2} [A-Z]{2})| \d{1,3})?"  # a list of acronyms has a comma after each
_OPENING = re.compile(r' *"?[A-Z]')
# A scraper runs a heading into its paragraph, whose first word still has a capital. So has a work's title.
_RUN_IN = re.compile(
    r"(?<=[a-z] )(?=[A-Z])(?<!'s )(?<!\b(?:a[st]|by|[io]n|of|to) )(?<!\b(?:and|for|the) )(?<!\b(?:from|[Ww]ith) )"
    r"(?=(?:An|At|He|In|It|On|She|The|They|This) [a-z]"
    r"|(?<!ed )(?:After|Although|Asked|But|Despite|However|Meanwhile|Since|Under|When|While),? "
    r"(?:[a-z]|[A-Z]\w+,? [a-z]))"
)

_BOILERPLATE = re.compile(
    "|".join(
        [
            rf"(?:^[ \t]{{0,8}}[A-Z][a-z]{{2,20}}|\b{_PLACE}){_WHERE_AND_WHEN}{_AGENCY} ?(?:{_DASH}|-)(?=[A-Z\"'`])",
            # With no agency, a second dash shows that this is a subject with an aside.
            rf"^[ \t]{{0,8}}{_PLACE}{_WHERE_AND_WHEN} ?{_DASH}(?=[A-Z\"'`]){_NO_DASH}",
            rf"\A{_TOWN}, {_TOWN} {_DASH}(?=[A-Z\"]){_NO_DASH}",
            rf"\b(?=[A-Z]{{4}}){_PLACE}, [A-Z][a-z]{{1,10}}\.? {_DASH}(?=[A-Z])",
            rf"(?:(?<=[.)] )|(?<= )(?=[A-Z]{{5,20}} [A-Z]{{4}}))[A-Z]{{5,20}}"
            rf"(?: [A-Z.]{{2,20}}){{0,2}} {_DASH}(?=[A-Z][a-z ])",
            r"(?:--|—) ?[^()\n.]{0,50}[^()\n]{0,12}\(@\w{1,20}\) [A-Z][a-z]{2,8} \d\d?, \d{4}",  # under a tweet
            r"(?:^|(?<=[.\"] ))(?!The )[A-Z][a-z]{2,20}"
            r"(?:, [A-Z][a-z]{2,20}:|(?:, [A-Z]\w{2,20})? [A-Z]{3} --(?![^.\n]{0,80}--)) (?=[A-Z\"])",
            r"(?:https?://|pic\.twitter\.com/)[\w./?=&%#-]{1,200}[\w/]",
            r"\[[^\[\]\n/]{1,50}/[^\[\]\n]{1,40}\]|\[[A-Z][\w ]{1,20}: [^\[\]\n]{10,200}\]",  # a credit or a link
            r"\([A-Z]{1,5}\.[A-Z]{1,2}\)|\b[A-Z]{2,5}\.[A-Z]{1,2}\b(?!\.\w)",  # a share's symbol
            r"(?:Video (?:[A-Z][a-z]{1,10} ){0,2})?\d\d:\d\d - Source: \w{1,20}",
            rf"\b(?:Photos: [^.\n/]{{0,60}}?)?{_CREDITED}/[A-Z]{{2,4}}(?= [A-Z\"])",
            rf"\b[A-Z]{{2,4}} Photo/{_NAME}(?:, File)?",
            r"(?<=[.\"] )(?:READ MORE|RELATED|WATCH):",
            r"(?<=[.\"] )(?=[A-Z ]{13})[A-Z]{2,20}(?: [A-Z]{2,20}){1,2}(?= [A-Z][a-z])",
            r"\A(?:[A-Z][a-z]{2,20}(?:,? [A-Z][a-z]{2,20})? )?\([A-Z]\w{1,15}\) ?(?=[A-Z\"])",
            rf"^B[Yy]:? {_NAMES}(?:(?:,| \|) [A-Z][\w ]{{0,40}})?[ \t]{{0,8}}$",
            r"(?:^|(?<=[.\"] ))By(?: [A-Z][a-z]{1,20}| and|,){2,7}(?= [A-Z]{4})",
            rf"\bPhoto(?:graph)?: {_NAME}/[A-Z]\w{{1,20}}(?: Images)?",
            rf"(?:^|(?<=\. ))(?:[A-Z][A-Z-]{{1,11}}/{_CREDITED}(?:/File Photo|/Pool)?"
            rf"|{_NAME} ?/ ?[A-Z]{{2,4}}(?: News)?)(?= [A-Z\"]|$)",
            rf"(?:(?:\b(?:{_CREDITED}|[A-Z]\w{{1,20}})(?: ?[/|] ?| - | via )){{1,2}}|/|(?<=[. ] ))"
            r"[A-Z][a-z]{1,20} Images(?= [A-Z\" ]|$)",
            r"\bPicture taken [A-Z][a-z]{2,8} \d\d?, \d{4}\.",
            r"(?<=[.\"] )[Rr]ead [Mm]ore(?= [A-Z\"])",
            rf"\b(?:Reporting|Editing|Writing|[Aa]dditional reporting|Photo(?:graph)?s?) by {_NAMES}",
            r"^(?:Caption|Credit|Image|Photo(?:graph)?|Picture)(?: caption| credit| source)?:.{0,300}$",
            r"\((?=[^()\n]{0,80}(?:Photo|Images)\b)[^()\n/]{1,60}/[^()\n]{1,60}\)",
            r"\b(?:Register|Subscribe|Sign up|Click) (?:now|here|today)(?: [\w']{1,20}){1,8}?"
            r"\.(?:com|org|net)\b(?: Register)?(?: loading)?",
            r"\bSign up (?:for|here to|to get) [^\n]{1,160}?[a-z]{3}\.(?= [A-Z\"]|$)",
            r"\b(?:Hide|Show) [Cc]aption(?: \d+ of \d+)?|\bRelated (?:[Ss]tor(?:y|ies)|[Cc]overage):?",
            r"\(?(?:Copyright|©) \d{4}[^()\n]{1,60}?All [Rr]ights [Rr]eserved\.?\)?",
            r"(?:(?<=[.\"] )|^)(?:Ad|Advertisement|ADVERTISEMENT)(?= [A-Z\"]|$)",
            r"\bSource: [A-Z]\w{1,20}(?: [A-Z]\w{1,20})? and (?:news )?agencies",
            r"(?:^|(?<=[.\"] ))[^.\n]{1,200} contributed (?:reporting|(?:to )?this (?:article|report|story))\b\.?",
            rf"(?<=[.\"] )(?:{_NAMES}|[A-Z][a-z]{{2,20}}) reported from [A-Z][\w ,]{{2,40}}\.(?=.{{0,300}}\Z)",
            r"\b(?:Image|Media) (?:caption|copyright)\b|\bSlideshow \( ?\d+ [Ii]mages ?\)",
            rf"\b[A-Z][A-Z']{{1,20}}(?:{_WITHIN_BANNER} '?[A-Z][A-Z']{{0,20}}\b(?!\.?[a-z])){{3,40}}",
        ]
    ),
    re.MULTILINE,
)


def without_boilerplate(text: str) -> tuple[str, list[int]]:
    """The text with spaces in their place, so that offsets hold, and where a sentence starts after one, or a heading.

    >>> without_boilerplate("OSLO, May 4 (NP) - The ship sailed.")
    ('                   The ship sailed.', [19])
    """
    starts = []

    def blank(found: re.Match[str]) -> str:
        if _OPENING.match(text, found.end()):
            starts.append(found.end())
        return " " * len(found[0])

    text = _BOILERPLATE.sub(blank, text)
    return text, starts + [found.start() for found in _RUN_IN.finditer(text)]
