"""Text without the markup, placeholders and accelerators of a program's messages."""

import html
from html.entities import html5

import regex

from pivotlex.formats.accelerators import without_accelerators
from pivotlex.formats.text import GAP

# Matches any text that `plain_message` might change, so that the rest can skip it.
POSSIBLY_MARKED_UP = rf"[<{{_`\\{GAP}]|[%&$~][^\s]|\[[/*\d]|\[\w+[=\]]|\]\(|\*\*"

TAG = regex.compile(r"</?[A-Za-z][\w:.-]*(?:\s+[\w:-]+\s*=[^<>]*|\s*/)?>")
ENTITY = regex.compile(r"&(?:[A-Za-z][A-Za-z0-9]*|#\d+|#x[0-9A-Fa-f]+);")
PLACEHOLDER = r"""
    %[A-Za-z_][A-Za-z0-9_]{2,}%(?![A-Za-z]) | %[A-Z][A-Z0-9_]+        # named
  | %[A-Za-z][a-z]{2}[A-Za-z_]*
  | %%
  | %(?:\([^()\s]*\)|\d+\$)?[-+\#0']*(?:\d+|\*)?(?:\.(?:\d+|\*))?     # printf and Python
    (?:<PRI\w+>|(?:hh?|ll?|[jztL])?[A-Za-z@])
  | %L?\d+                                                            # Qt
  | \{\$.*?\$\} | \{\{.*?\}\} | \{%.*?%\} | [$%]\{[^{}]*\}            # templates
  | \{[\w.:!,\[\]<>+-]*\} | \{\s*\$?[A-Za-z][\w-]*\s*\}               # format strings
  | \{\s*\w+\s*,\s*(?:number|date|time|spellout|ordinal|duration)\b[^{}]*\}
  | \$\([A-Za-z0-9_]+\) | \$\[[A-Za-z_]+\] | \$[A-Za-z_][A-Za-z0-9_]*\$?    # variables
"""
LINE_BREAK = regex.compile(
    r"(?i)</?(?:\w+:)?(?:br|p|li|ul|ol|div|tr|td|th|h|hr|tab|lb)\d*(?:[\s/][^<>]*)?>"
    r"|\[(?:br|/?(?:li|td|tr)|\*)\]"
)
STYLE_TAG = regex.compile(
    r"</[^<>]+>|<(?:[fg]\d+|(?i:[abiusg]|em|strong|span|font|su[bp]|cf|emph|tt|code))"
    r"(?:\s[^<>]*)?(?<!/)>"
)

_ADDRESS = regex.compile(r"(\b[a-z]+://[^\s<>\"\[\]{}]+|\b[A-Za-z]:\\\S+|\\\\\w+\\\S+)")
_ESCAPED_BREAK = regex.compile(r"""(?<!\\)(?:(?:\\r)?\\n|\\t(?![a-z]))(?!(?<=["']\\.)["'])""")
_ESCAPED_AGAIN = regex.compile(r"&(?:amp;)+(?=#?\w+;)")
# Trados and others number their tags, or start them with a colon. HTML has bare attributes.
_ANY_TAG = regex.compile(
    rf"{TAG.pattern}|</?\d+/?>|<:/?[a-z]+\b[^<>]*>|<[a-z]+(?: [a-z-]+)+=[\"'][^<>]*>"
)
# A terminal's colours, XML's extras, the tags of memoQ, Memsource and subtitles, BBCode, Markdown
# and reStructuredText.
_FORMATTING = regex.compile(
    r"""(?=[<{\[:`*\x1b]) (?:
      \x1b\[[\d;]*m | <!--.*?--> | <\?xml[^<>]*> | <!\[CDATA\[(?P<text>.*?)\]\]>
    | \{\d+> | <\d+\} | \[\d+\}(?=.*\{\d+\]) | \{\d+\] | \{\\[a-z][^{}\s]*\}
    | \[[biu]\](?=\p{Lu})
    | \[(?i:img)\b[^\[\]]*\][^\[\]]*(?=\[/)
    | \[(?i:/[bius*]|(?:/|(?=\w+=))(?:url|colou?r|size|font|quote|list|link)(?:=[^\[\]]*)?)\]
    | \[/(?P<name>\w+)\](?<=\[(?i:(?P=name))\b.*)
    | \[(?P<name>[A-Za-z]\w*)(?:[=\ ][^\[\]]*)?\](?=.*\[/(?i:(?P=name))\])
    | \[(?P<text>[^\[\]]+)\]\((?:https?:|[/\#])[^()\s]*\)
    | (?::[a-z:]+:)?(?P<ticks>``?)(?<!\w``?)(?P<text>[^`]+)(?<!\s)(?P=ticks)_{0,2}
    | (?<![\w*])\*\*(?P<text>\w[^*]*)(?<!\s)\*\* )""",
    regex.VERBOSE | regex.DOTALL,
)
_CHOICE = regex.compile(
    r"""(?(DEFINE)(?P<nested>(?:[^{}]++|\{(?&nested)\})*+))
    \{\s*[\w.]+\s*,\s*(?:
      (?:plural|select|selectordinal)\s*,(?:\s*offset:\s*\d+)?
      (?:\s*[=\w-]+\s*\{(?P<branch>(?&nested))\})+\s*
    | choice\s*,(?:\s*-?[\d.]+[\#<≤](?P<branch>(?:[^{}|]++|\{(?&nested)\})*+)\|?)+
    )\}""",
    regex.VERBOSE,
)
# Prose has these signs too: 50%de, 50 %de, %-age, US$m, 5 $US, $A$1.
_PLACEHOLDER = rf"""(?!
    %% | (?<=(?<!%[\d.]*)\d)%(?![A-Z]{{3}}|\d|\(\w+\)[sd])
  | (?<=\d\s)(?:%-?[a-z]{{2}}|\$[A-Z]{{3}}\b)
  | %-[a-z]{{3}} | (?<=[A-Za-z])\$[A-Za-z] | \$[A-Z]{{1,2}}(?:\$?\d|\b)
) (?:{PLACEHOLDER}|{GAP})"""
# A placeholder may be followed by both forms of an ending, as in %s을(를).
_EITHER_ENDING = r"[^\W\d_a-zA-Z]{0,2}\([^\W\d_a-zA-Z]{1,2}\)[^\W\d_a-zA-Z]{0,2}(?!\w)"
_GAP = regex.compile(
    rf"""(?=["'`«“‘(\[%${{{GAP}])
    (?:%% | (?P<quote>["'`]){_PLACEHOLDER}(?P=quote) | [«“‘(\[]\s?{_PLACEHOLDER}\s?[»”’)\]]
    | {_PLACEHOLDER})(?:{_EITHER_ENDING})?""",
    regex.VERBOSE,
)
_PERCENTAGE = regex.compile(r"\W*%\d+\W*")
_FIRST_ARGUMENT = regex.compile(r"%[01](?![.,]?\d)")


def plain_message(message: str, translation: str = "") -> str:
    """`GAP` takes a placeholder's place. The translation helps to recognise identifiers."""
    text = _CHOICE.sub(_branches, message) if "{" in message else message
    text = ENTITY.sub(_character, _ESCAPED_AGAIN.sub("&", text))
    text = LINE_BREAK.sub(" ", text)
    text = _FORMATTING.sub(lambda found: found["text"] or "", _ANY_TAG.sub(_without_tag, text))
    has_arguments = _FIRST_ARGUMENT.search(translation or message)

    def gap(found: regex.Match[str]) -> str:
        # Turkish writes 50% as %50.
        is_prose = not has_arguments and _PERCENTAGE.fullmatch(found[0])
        return found[0] if is_prose else "%" if found[0] == "%%" else GAP

    parts = _ADDRESS.split(text) if "://" in text or "\\" in text else [text]
    parts[::2] = [_GAP.sub(gap, _ESCAPED_BREAK.sub(" ", part)) for part in parts[::2]]
    return without_accelerators("".join(parts), translation)


def _branches(choice: regex.Match[str]) -> str:
    """Each wording of an ICU or Java message, in which `#` is the number."""
    branches = (_CHOICE.sub(_branches, branch) for branch in choice.captures("branch"))
    numbered = (regex.sub(r"(?<![&\w])#\s*", GAP, branch).strip() for branch in branches)
    return "; ".join(dict.fromkeys(filter(None, numbered)))


def _character(entity: regex.Match[str]) -> str:
    if entity[0][1] == "#" or entity[0][1:] in html5:
        return html.unescape(entity[0])
    # A document's own entity, as in &brandName;, unless it is the end of `R&D;`.
    return entity[0] if entity.string[: entity.start()][-1:].isalnum() else GAP


def _without_tag(tag: regex.Match[str]) -> str:
    """A tag around text is removed. A lone tag is a placeholder, and becomes `GAP`."""
    name = tag[0][1:-1].split()[0]
    if name.startswith(":") or STYLE_TAG.match(tag[0]) or f"</{name}>" in tag.string:
        return ""
    return tag[0] if name.isalpha() and name.istitle() and "=" not in tag[0] else GAP  # <Enter>
