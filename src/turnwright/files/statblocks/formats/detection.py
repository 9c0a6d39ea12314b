from turnwright.files.statblocks.block import StatBlock
from turnwright.files.statblocks.formats import fifth_edition_database
from turnwright.files.statblocks.formats.record import Record
from turnwright.files.statblocks.source import Source


def read_blocks(source: Source) -> list[StatBlock]:
    data = source.json()
    items = data if isinstance(data, list) else [data]
    return [fifth_edition_database.read(Record(item)) for item in items]
