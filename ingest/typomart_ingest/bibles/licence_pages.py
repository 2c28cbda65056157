"""The licence that a copyright page or a LICENSE file gives to the translation itself."""

import html
import re

_LINK = r"(?:https?://)?(?:www\.)?creativecommons\.org/licenses/([a-z-]+)/([0-9]\.[0-9])"
_SIGN = r"(?:(?:copyright )?(?:©|\(c\)(?= ?[0-9]{4}))|copyright(?= [0-9]{4}))"
_RESERVED = (
    r"all rights reserved|\bnot (?:\w+ ){0,3}public domain"
    r"|\b(?:do|may|must) not (?:be )?(?:re)?(?:distribut|cop[yi]|publish|shar)\w*"
)
# Pages also give the terms of maps, of source texts, and of the licence's own wording.
_OWN_GRANT = re.compile(
    rf"(?:{_SIGN}(?:(?!\b(?:is|are|under|from)\b).){{0,100}}?|licen[cs]e: )?"
    r"(?:(?:this|the) (?:\w+ ){0,5}?(?:translation|work|text|bible|testament|version) is )?"
    r"(?:(?:licensed|released|(?:made )?available(?: to you)?) under .{0,120}?|(?:in )?the )?"
    rf"(?:{_LINK}|public domain)",
    re.IGNORECASE,
)


def licence_on(page: str) -> str:
    """A licence's short name if the page grants it outright, else its words on copyright."""
    # Of several licences, one that restricts may be the translation's.
    for terms, version in reversed(re.findall(_LINK, page)):
        if re.search("n[cd]", terms):
            return f"CC {terms.upper()} {version}"
    text = _plain(page)
    notice = re.search(rf"(?i){_SIGN}[^\n]{{1,200}}", text)
    reserved = re.search(rf"(?i){_RESERVED}", text)
    for sentence in [] if reserved else re.split(r"(?<=[.!?]) |\n", text):
        grant = _OWN_GRANT.match(sentence.strip())
        if grant and grant[1]:
            return f"CC {grant[1].upper()} {grant[2]}"
        if grant and not notice:
            return "Public Domain"
    return "; ".join(found[0] for found in (notice, reserved) if found)


def _plain(page: str) -> str:
    """A line for each paragraph, with the addresses of licences in place of their tags."""
    page = re.sub(rf"<a [^<>]*?({_LINK})[^<>]*>", r" \1 ", page)
    paragraphs = re.split(r"(?i)\n\s*\n|</?(?:p|div|br|h[1-6]|li|td|title)\b[^<>]*>", page)
    lines = (html.unescape(re.sub(r"<[^<>]*>", "", paragraph)) for paragraph in paragraphs)
    return "\n".join(" ".join(line.split()) for line in lines)
