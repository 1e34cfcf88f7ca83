package cachescope.system.python;

/** What an instruction does. "Pops a, b" means that b was on top of the stack. */
enum Op {
  /** Pushes constant number {@code argument}. */
  CONSTANT,
  /** Pushes the variable in slot {@code argument}. */
  LOAD,
  /** Pops into slot {@code argument}. */
  STORE,
  /** Empties slot {@code argument}, as its comprehension has ended. */
  UNBIND,
  /** Pushes a rule's {@code replies}. */
  REPLIES,
  POP,
  /** Pushes again the value that is {@code argument} below the top. */
  COPY,
  /** Pops an owner and an index, and pushes the item. */
  INDEX,
  /** Pops a value, an owner and an index, and stores the item. */
  STORE_INDEX,
  /** Moves the top value below the two under it. */
  BURY,
  /** Pops a sequence of {@code count} items, and pushes them with the first on top. */
  UNPACK,
  /** Pops {@code count} items, and pushes the {@link Shape} number {@code argument} of them. */
  BUILD,
  /** Replaces the top value by its {@code str()}. */
  TEXT,
  /** Pops {@code count} strings, and pushes them joined. */
  JOIN,
  /** Pops an item, and adds it to the list that lies under {@code count} iterators. */
  COLLECT,
  NOT,
  NEGATE,
  PLUS,
  /** Pops two operands of {@link Operator} number {@code argument}, and pushes the result. */
  ARITHMETIC,
  /** The same for {@code +=} and the like, which change a list in place. */
  UPDATE,
  /** Pops two operands of {@link Comparison} number {@code count}, and pushes the result. */
  COMPARE,
  /** The same within a chain: if false it jumps, and if true it pushes the right operand. */
  COMPARE_OR_JUMP,
  JUMP,
  /** Pops a condition. */
  JUMP_IF_FALSE,
  /** Jumps if the top value is false, and otherwise pops it. */
  AND,
  /** Jumps if the top value is true, and otherwise pops it. */
  OR,
  /** Replaces the top value by an iterator over it. */
  ITERATE,
  /** Pushes the next item of the iterator on top. If there is none, pops it and jumps. */
  NEXT,
  /** Calls {@link StandardFunction} number {@code argument} with {@code count} values. */
  CALL_STANDARD,
  /** Faults unless the top value has {@link Method} number {@code argument}. */
  FIND_METHOD,
  /** Calls that method with {@code count} values, of the owner under them. */
  CALL_METHOD,
  /** Calls the def of reference number {@code argument} with {@code count} values. */
  CALL_DEF,
  /** Asks the host for operation number {@code argument} with {@code count} values. */
  CALL_HOST,
  RETURN;

  /** Whether {@code argument} is an instruction that may come next. */
  boolean jumps() {
    return this == JUMP
        || this == JUMP_IF_FALSE
        || this == AND
        || this == OR
        || this == NEXT
        || this == COMPARE_OR_JUMP;
  }

  boolean fallsThrough() {
    return this != JUMP && this != RETURN;
  }
}
