"""Maps of named zones and their links, as an encounter writes them."""

from turnwright.board.grid import DIFFICULT, FLOOR, Grid
from turnwright.board.sites import MAX_LINKS, MAX_SITES, UNLINKED, Site, Sites, links_from
from turnwright.engine.steps.definition import Keys
from turnwright.importers.maps.arranging import Position, arrange
from turnwright.language.files.document import Fields, Node, Report, slug
from turnwright.language.files.mistakes import printable, suggest
from turnwright.language.files.spelling import bare

SITE: Keys = {
    "links": ("words", "The zones that are one move away. A link goes both ways."),
    "name": ("text", "What it is called, if not by its id."),
    "text": ("text", "What is there."),
    "difficult": ("flag", "Entering it costs twice as much."),
    "cover": ("none|half|three-quarters", "What it gives against those in other zones."),
    "enclosed": ("flag", "It sees, and is seen from, only the zones that are linked to it."),
    "position": ("numbers", "Its column and row in a drawing, as [2, 0]."),
}
COVERS = ["none", "half", "three-quarters"]
LONGEST_NAME = 80
# Each would be read as part of a command.
RESERVED = {"to", "at", "on", "via", "away", "with", "and", "as", "all", "the", "around", "for"}


def grid_of_sites(sites: list[Site], difficult: list[bool]) -> Grid:
    terrain = bytes(DIFFICULT if each else FLOOR for each in difficult)
    return Grid(len(sites), 1, terrain, [], [], [], layout=Sites(sites))


def site_called(sites: Sites, name: str) -> int | None:
    """By its id, or else by the name that the log gives it."""
    words = [site.word for site in sites.all]
    if slug(name) in words:
        return words.index(slug(name))
    found = [n for n, site in enumerate(sites.all) if bare(name) in spellings_of(site)]
    return found[0] if len(found) == 1 else None


def spellings_of(site: Site) -> set[str]:
    return {bare(site.word), bare(site.name), bare(site.name.lower().removeprefix("the "))} - {""}


def read_site(sites: Sites, node: Node) -> int:
    """A zone's name, or the square that stands for it in a reply."""
    parts = [part.text() for part in node.words()]
    if parts[1:] == ["0"] and parts[0] in map(str, range(len(sites.all))):
        return int(parts[0])
    name = node.text() if isinstance(node.value, str) else ",".join(parts)
    found, words = site_called(sites, name), [site.word for site in sites.all]
    if found is None:
        hint = suggest(name, words) or f"This map is zones, such as {words[0]}."
        node.fail(f'there is no zone "{name[:90]}"', hint)
    return found


def read_sites(node: Node, report: Report) -> Grid:
    before = len(report.mistakes)
    if not isinstance(node.value, dict) or not node.value:
        node.fail('"zones" needs each zone with its links', "Write {yard: [gate], gate: []}.")
    written = node.named(report)
    if len(written) > MAX_SITES:
        node.label.fail(f"the map has {len(written):,} zones; the limit is {MAX_SITES}")
    words = list(written)
    fields = [_fields(word, each, report) for word, each in written.items()]
    joined: list[set[int]] = [set() for _ in words]
    fixed: dict[int, Position] = {}
    sites, difficult = list[Site](), list[bool]()
    for n, (word, own) in enumerate(zip(words, fields, strict=True)):
        for link in own.words("links"):
            with report.catching():
                other = words.index(link.choice(written, "zone"))
                if other == n:
                    link.fail(f"{word} cannot be linked to itself")
                joined[n].add(other)
                joined[other].add(n)
        with report.catching():
            if word in RESERVED:
                written[word].label.fail(f'"{word}" is a word of commands, so no zone can have it')
            if "position" in own:
                fixed[n] = _position(own["position"], fixed, words)
            difficult.append(own.flag("difficult"))
            sites.append(_site(word, own))
    if len(report.mistakes) > before:
        report.close()
    links = [sorted(each) for each in joined]
    if (count := sum(map(len, links)) // 2) > MAX_LINKS:
        node.label.fail(f"the map has {count:,} links; the limit is {MAX_LINKS:,}")
    if UNLINKED in (reached := links_from(links, 0)):
        lost = words[reached.index(UNLINKED)]
        written[lost].label.fail(f"no links lead from {words[0]} to {lost}")
    for site, own_links, position in zip(sites, links, arrange(links, fixed), strict=True):
        site.links, site.position = own_links, position
    return grid_of_sites(sites, difficult)


def _fields(word: str, node: Node, report: Report) -> Fields:
    if isinstance(node.value, dict):
        return node.fields(SITE, f'the zone "{word}"', report)
    return Fields({"links": node})


def _site(word: str, own: Fields) -> Site:
    name, text = (printable(" ".join(own.text(key).split())) for key in ("name", "text"))
    if len(name) > LONGEST_NAME:
        own["name"].fail(f"a zone's name can have at most {LONGEST_NAME} characters")
    cover = COVERS.index(own.choice("cover", COVERS, "none"))
    name = name or word.replace("-", " ").capitalize()
    return Site(word, name, text, [], cover, own.flag("enclosed"), (0, 0))


def _position(node: Node, taken: dict[int, Position], words: list[str]) -> Position:
    parts = [part.number(0, MAX_SITES) for part in node.words()]
    if len(parts) != 2:
        node.fail("a position is a column and a row, such as [2, 0]")
    for other, position in taken.items():
        if list(position) == parts:
            node.fail(f"{words[other]} has that position already")
    return parts[0], parts[1]
