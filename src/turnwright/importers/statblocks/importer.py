"""Building every creature of some files, and deciding what a faulty one costs."""

from dataclasses import replace

from turnwright.importers.statblocks.block import Unreadable
from turnwright.importers.statblocks.creature import build_creature
from turnwright.importers.statblocks.formats.detection import read_blocks
from turnwright.importers.statblocks.imported import Imported
from turnwright.importers.statblocks.source import Source
from turnwright.language.files.mistakes import InvalidFile, Mistake

MAX_CREATURES = 20_000
MAX_MISTAKES = 50
MAX_NAME_LENGTH = 200


def import_sources(sources: list[Source], name: str) -> Imported:
    """One bad monster does not cost a game master the whole bestiary: it becomes a warning."""
    imported = Imported()
    mistakes: list[Mistake] = []
    for source in sources:
        try:
            mistakes += _import_source(source, imported)
        except InvalidFile as invalid:
            if len(sources) == 1:
                raise
            mistakes += invalid.mistakes
        imported.warnings += source.warnings
    if not imported.creatures:
        raise InvalidFile(*mistakes[:MAX_MISTAKES] or [Mistake(name, 1, 1, "no creature found")])
    for mistake in mistakes:
        skipped = replace(mistake, severity="skipped", hint="", excerpt="")
        imported.warnings.append(str(skipped))
    return imported


def _import_source(source: Source, imported: Imported) -> list[Mistake]:
    blocks = read_blocks(source)
    if len(blocks) + len(imported.creatures) > MAX_CREATURES:
        raise source.invalid(f"there are more than the limit of {MAX_CREATURES:,} creatures")
    mistakes: list[Mistake] = []
    for block in blocks:
        try:
            if block.fault:
                raise Unreadable(block.fault)
            if not block.name:
                raise Unreadable("it has no name")
            if len(block.name) > MAX_NAME_LENGTH:
                raise Unreadable(f"its name is over the limit of {MAX_NAME_LENGTH} characters")
            imported.add(*build_creature(block), block.partial, as_steps=not block.finished)
        except Unreadable as fault:
            name = block.name[:MAX_NAME_LENGTH]
            # Finding a name means searching the whole file, so only the first few get a line.
            findable = name and len(mistakes) < MAX_MISTAKES
            line = block.line or (source.line_of(name) if findable else 1)
            mistakes.append(Mistake(source.name, line, 1, f"{name or 'a creature'}: {fault}"))
    # A party with one of its members missing is of no use.
    if mistakes and any(block.partial for block in blocks):
        raise InvalidFile(*mistakes[:MAX_MISTAKES])
    return mistakes
