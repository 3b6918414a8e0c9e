package ergm.proof.mutation;

import ergm.audit.proof.Contract;

/**
 * A kernel method with one bug seeded in its code. Its contract and loop invariants are untouched.
 *
 * @param original the method
 * @param change the edit, in the form {@code a < b => a <= b}
 * @param head the method's text from its contract to the end of its name
 * @param tail the rest of its text, with the edit
 * @param file the whole of its file, with the edit
 */
record Mutant(Contract original, String change, String head, String tail, String file) {
  /** How specs/equivalent-mutants.txt and the report name it. */
  String id() {
    return original.name() + ": " + change;
  }

  /** The mutant as a new method, to stand beside the original. */
  String declaration(String suffix) {
    return head + suffix + tail;
  }
}
