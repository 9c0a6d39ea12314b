# Those whom difficult ground does not slow.

tags:
  sure-footed: The map's difficult ground does not slow it.
  unhindered: No difficult ground slows it.

movement:
  strides: [sure-footed]
  glides: [unhindered]
