"""The grammar of expressions, for lark."""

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
     | product DICE -> many
?signed: unit | ADD signed -> sign
?unit: QUANTITY -> quantity
     | DICE -> dice
     | STRING -> string
     | NAME -> name
     | NAME "(" expr ("," expr)* ")" -> call
     | unit "." NAME -> attribute
     | "(" expr ")"
     | "[" STRING ("," STRING)* "]" -> list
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
QUANTITY: /\d+( ?(ft|zones?|miles?|s|min|h|days?|rounds?)(?![\w-]))?/
STRING: /"[^"]*"|'[^']*'/
NAME: /[a-z][a-z0-9]*(-[a-z0-9]+)*/
%ignore /\s+/
"""
