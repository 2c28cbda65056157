"""The Parallel Bible Corpus layout: `# key: value` lines, then an id, a tab and a verse."""

from pathlib import Path

from typomart_ingest.spreadsheet import read_text


def read(path: Path) -> tuple[str, list[list]]:
    language, verses = "", []
    for line in read_text(path).split("\n"):
        if line.startswith("#"):
            if "639-3" in line:
                language = line.split()[-1]
        elif line.strip():
            verse_id, text = int(line[:8]), " ".join(line[8:].split())
            if text:
                verses.append([verse_id, verse_id, text])
            elif verses and verses[-1][1] + 1 == verse_id:
                verses[-1][1] = verse_id
    return language, verses
