"""The grammar of expressions."""

from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from turnwright.files import limits
from turnwright.files.document import Node

# A quantifier's `where` takes all that follows it, since LALR prefers to shift.
GRAMMAR = r"""
?start: expr
?expr: either | either "if" either "else" expr -> choose
?either: both | either "or" both -> either
?both: negation | both "and" negation -> both
?negation: test | "not" negation -> negation
?test: sum
     | sum COMPARISON sum -> compare
     | sum "is" [NOT] NAME [LINK unit] -> is
     | sum "has" NAME -> has
     | sum "within" sum "of" sum -> within
     | sum NAME sum -> verb
?sum: product | sum ADD product -> arithmetic
?product: signed | product MULTIPLY signed -> arithmetic
?signed: unit | ADD signed -> sign
?unit: QUANTITY -> quantity
     | DICE -> dice
     | STRING -> string
     | NAME -> name
     | NAME "(" expr ("," expr)* ")" -> call
     | unit "." NAME -> attribute
     | "(" expr ")"
     | QUANTIFIER group -> quantified
     | AGGREGATE "(" expr "for" group ")" -> aggregate
group: NAME ["of" unit] ["where" expr]

NOT: "not"
LINK.2: /(of|by)(?![\w-])/
QUANTIFIER.2: /(any|no|first|count|nearest)(?![\w-])/
AGGREGATE.2: /(sum|lowest|highest)(?= *\()/
COMPARISON: "<=" | ">=" | "==" | "!=" | "<" | ">"
ADD: "+" | "-"
MULTIPLY: "*" | "/"
DICE.3: /\d*d\d+(?![\w])/
QUANTITY: /\d+( ?(ft|miles?|s|min|h|days?|rounds?)(?![\w-]))?/
STRING: /"[^"]*"|'[^']*'/
NAME: /[a-z][a-z0-9]*(-[a-z0-9]+)*/
%ignore /\s+/
"""
TIDY = str.maketrans({"\u2212": "-", "\u2013": "-"})


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", start=["start", "group"])


@lru_cache(maxsize=4096)
def _parse(text: str, start: str) -> Tree[Token]:
    return _parser().parse(text, start=start)


def parse(node: Node, text: str, offset: int = 0, start: str = "start") -> Tree[Token]:
    """The tree of `text`, which stands at `offset` in the node."""
    if len(text) > limits.EXPRESSION_LENGTH:
        node.fail(f"an expression can be at most {limits.EXPRESSION_LENGTH} characters long")
    lowered = text if '"' in text or "'" in text else text.lower()
    try:
        return _parse(lowered.translate(TIDY), start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            hint = "A value or a name is missing."
            if text.count("(") > text.count(")"):
                hint = "Close the bracket. Inside { } or [ ], put what has a comma in quotes."
            node.fail(f'the expression "{text}" stops too soon', hint)
        position = error.pos_in_stream or 0
        word = (text[position:].split() or [""])[0]
        hint = 'Compare with "==" or "is", and join with "and" or "or".'
        node.fail(f'"{word}" makes no sense at this point', hint, offset + position, len(word))
