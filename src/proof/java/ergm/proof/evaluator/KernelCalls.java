package ergm.proof.evaluator;

import static net.bytebuddy.matcher.ElementMatchers.isMethod;

import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.asm.Advice;

/**
 * The arguments that the kernel's methods get while the {@link SmallCommands} run, on a kernel
 * whose methods first report their call.
 */
public final class KernelCalls {
  private static final int MOST_CELLS = 3000;

  /** Of each command's calls of a method, these are kept: the first, and then ever fewer. */
  private static final int FIRST_CALLS = 8;

  private static final Map<String, Integer> COUNTS = new HashMap<>();
  private static final Map<String, Map<String, Object[]>> CALLS = new TreeMap<>();

  private KernelCalls() {}

  /** The code that is put at the start of each kernel method. */
  static final class Entry {
    private Entry() {}

    @Advice.OnMethodEnter
    static void enter(@Advice.Origin("#t.#m") String method, @Advice.AllArguments Object[] values) {
      note(method, values);
    }
  }

  /** Called by the kernel's instrumented copy. */
  public static synchronized void note(String method, Object[] arguments) {
    int count = COUNTS.merge(method, 1, Integer::sum);
    if ((count <= FIRST_CALLS || Integer.bitCount(count) == 1) && cells(arguments) <= MOST_CELLS) {
      CALLS
          .computeIfAbsent(method.substring("ergm.kernel.".length()), unused -> new TreeMap<>())
          .putIfAbsent(Arrays.deepToString(arguments), Snapshot.copy(arguments));
    }
  }

  static long cells(Object value) {
    if (value instanceof Object[] array) {
      return 1 + Arrays.stream(array).mapToLong(KernelCalls::cells).sum();
    }
    return value != null && value.getClass().isArray() ? Array.getLength(value) : 1;
  }

  /** Runs the commands, and gives the arguments for each method, the shortest first. */
  public static Map<String, List<Object[]>> record() throws IOException {
    Optional<String> failure = SmallCommands.firstFailure(KernelCalls::reporting, COUNTS::clear);
    if (failure.isPresent()) {
      throw new IllegalStateException(failure.get());
    }
    Map<String, List<Object[]>> calls = new TreeMap<>();
    CALLS.forEach(
        (method, seen) -> {
          List<String> texts = new ArrayList<>(seen.keySet());
          texts.sort((a, b) -> a.length() - b.length());
          calls.put(method, texts.stream().map(seen::get).toList());
        });
    return calls;
  }

  private static Optional<byte[]> reporting(String name) throws ClassNotFoundException {
    return Optional.of(
        new ByteBuddy()
            .decorate(Class.forName(name))
            .visit(Advice.to(Entry.class).on(isMethod()))
            .make()
            .getBytes());
  }
}
