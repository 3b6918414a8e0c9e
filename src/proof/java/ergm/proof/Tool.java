package ergm.proof;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import ergm.proof.key.KeyProver;
import ergm.proof.key.Solver;
import ergm.proof.openjml.Installation;
import ergm.proof.openjml.OpenJmlProver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The provers, and what each of them has to prove. */
public enum Tool {
  /** KeY with Z3, which Maven fetches. */
  KEY(ProofRecord.KEY),
  /** KeY with cvc5 in place of Z3. */
  CVC5(ProofRecord.CVC5),
  /** OpenJML, which OPENJML_HOME names. */
  OPENJML(ProofRecord.OPENJML);

  private final String recordName;

  Tool(String recordName) {
    this.recordName = recordName;
  }

  /** Its name in the proof record. */
  public String recordName() {
    return recordName;
  }

  /** Its name in the names of files and of hints. */
  public String fileName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Starts the prover on the sources, in a fresh directory target/proofs/TOOL-PURPOSE. */
  public Prover load(ContractSource source, String purpose, Effort effort) throws IOException {
    Path directory = Staging.freshDirectory(fileName() + "-" + purpose);
    return this == OPENJML
        ? new OpenJmlProver(Installation.fromEnvironment(), source, directory, effort)
        : new KeyProver(source, directory, effort, this == KEY ? Solver.Z3 : Solver.CVC5);
  }

  /** Every contract. KeY with Z3 also proves that the recursion of each definition ends. */
  public List<Contract> duties(ContractSource source) {
    return this == KEY ? source.members() : source.contracts();
  }
}
