package ergm.limit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * What a computation may spend, and who hears of its progress.
 *
 * @param threads the number of threads, on which no result depends
 * @param seconds the largest estimated processor time that is accepted
 * @param bytes the largest estimated heap that is accepted
 * @param progress the listener for long work
 */
public record Budget(int threads, double seconds, double bytes, Progress progress) {
  /** The default limit on estimated processor time: half an hour. */
  public static final int DEFAULT_SECONDS = 1800;

  /** A week, and the memory of a large server. */
  private static final Cost BEARABLE = new Cost(7 * 86_400, 5e11);

  /** Checks that the budget allows some work. */
  public Budget {
    if (threads < 1 || threads > 1024 || !(seconds > 0)) {
      throw new BadInputException("threads must be 1 to 1024, and the time limit positive");
    }
  }

  /** All cores, half an hour, three quarters of the heap, and no progress reports. */
  public static Budget standard() {
    Runtime runtime = Runtime.getRuntime();
    return new Budget(
        runtime.availableProcessors(), DEFAULT_SECONDS, 0.75 * runtime.maxMemory(), Progress.NONE);
  }

  /** This budget with another number of threads. */
  public Budget withThreads(int count) {
    return new Budget(count, seconds, bytes, progress);
  }

  /** Whether work of this cost is accepted. */
  public boolean allows(Cost cost) {
    return cost.seconds() <= seconds && cost.bytes() <= bytes;
  }

  /**
   * Refuses work that costs too much.
   *
   * @param work what was asked for, as the subject of a sentence
   * @param wouldFit a clause that says what would fit
   */
  public void require(Cost cost, String work, String wouldFit) {
    if (!allows(cost)) {
      throw refusal(cost, work, wouldFit);
    }
  }

  /** The exception that {@link #require} throws. */
  public TooLargeException refusal(Cost cost, String work, String wouldFit) {
    return new TooLargeException(
        work
            + " would take "
            + cost
            + ", past the limit of "
            + new Cost(seconds, bytes)
            + "; "
            + wouldFit,
        remedies(cost));
  }

  /** The refusal of work that has outgrown the memory, by an amount that is not known. */
  public TooLargeException memoryRefusal(String work) {
    return new TooLargeException(
        work
            + " needs more than the "
            + Cost.memory(bytes)
            + " that it may use; a smaller model would fit",
        Setting.HEAP.to(heapFor(4 * bytes)));
  }

  /** In gigabytes. A quarter of the heap is kept free, and the collector holds some back. */
  private static String heapFor(double bytes) {
    return Long.toString((long) Math.ceil(1.6 * bytes / (1 << 30)));
  }

  /** The settings under which work of this cost would run, if a large machine could bear them. */
  private Remedy[] remedies(Cost cost) {
    List<Remedy> remedies = new ArrayList<>();
    boolean isBearable = cost.seconds() <= BEARABLE.seconds() && cost.bytes() <= BEARABLE.bytes();
    if (isBearable && cost.seconds() > seconds) {
      remedies.add(Setting.TIME_LIMIT.to(Long.toString((long) Math.ceil(1.1 * cost.seconds()))));
    }
    if (isBearable && cost.bytes() > bytes) {
      remedies.add(Setting.HEAP.to(heapFor(cost.bytes())));
    }
    return remedies.toArray(new Remedy[0]);
  }

  /** Throws {@link CancellationException} if this thread has been interrupted. */
  public static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }

  /**
   * Runs chunks 0 to {@code chunks} − 1 on this budget's threads, and reports progress.
   *
   * <p>Which thread takes which chunk varies from run to run. A result is therefore independent of
   * the number of threads only if the states merge exactly, or if it is stored by chunk number.
   *
   * @param newState makes the scratch space or tally of one thread
   * @return the state of each thread that ran
   */
  public <S extends @NonNull Object> List<S> inParallel(
      String label, int chunks, Supplier<S> newState, Chunk<S> work) {
    AtomicInteger next = new AtomicInteger();
    try (Progress.Task task = progress.begin(label, chunks)) {
      Supplier<S> worker =
          () -> {
            try {
              S state = newState.get();
              for (int i = next.getAndIncrement(); i < chunks; i = next.getAndIncrement()) {
                stopIfInterrupted();
                work.run(state, i);
                task.advance(1);
              }
              return state;
            } finally {
              next.set(chunks); // a failure in one thread stops the others
            }
          };
      int count = Math.min(threads, chunks);
      return count <= 1 ? List.of(worker.get()) : onThreads(count, worker);
    }
  }

  private static <S extends @NonNull Object> List<S> onThreads(int count, Supplier<S> worker) {
    ExecutorService pool = Executors.newFixedThreadPool(count);
    try {
      List<Future<S>> futures = new ArrayList<>();
      for (int t = 0; t < count; t++) {
        futures.add(pool.submit(worker::get));
      }
      List<S> states = new ArrayList<>();
      for (Future<S> future : futures) {
        states.add(await(future));
      }
      return states;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Waits for another thread's result, and throws what it threw. An interrupt cancels the wait. */
  public static <R> R await(Future<R> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** One numbered piece of parallel work. */
  @FunctionalInterface
  public interface Chunk<S> {
    /** Does chunk {@code index}, with the calling thread's own state. */
    void run(S state, int index);
  }
}
