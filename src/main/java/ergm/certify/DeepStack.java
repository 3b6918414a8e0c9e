package ergm.certify;

import ergm.limit.Budget;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Runs work that recurses once for each level of a tree, which can be as deep as it is large. */
final class DeepStack {
  /** Only the part that is used is ever held in memory. */
  private static final long BYTES = 1L << 29;

  private DeepStack() {}

  /**
   * An interrupt ends the wait. The kernel does not look for one, so its thread runs to the end.
   */
  static <R> R run(Callable<R> work) {
    FutureTask<R> task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "checker", BYTES);
    thread.setDaemon(true);
    thread.start();
    return Budget.await(task);
  }
}
