package ergm.proof.evaluator;

import ergm.cli.Main;
import ergm.cli.Terminal;
import ergm.proof.Staging;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Runs the commands of kernel-commands.txt on the shipped classes, with a changed kernel. */
public final class SmallCommands extends URLClassLoader {
  private static final Path COMMANDS =
      Path.of("src/proof/resources/ergm/proof/kernel-commands.txt");

  /** The bytecode to load for a class of the kernel, or nothing for the shipped one. */
  public interface Kernel {
    /** The name is a class's full name. */
    Optional<byte[]> code(String name) throws ClassNotFoundException;
  }

  private final Kernel kernel;

  private SmallCommands(Kernel kernel) throws IOException {
    super(new URL[] {Staging.origin(Main.class).toUri().toURL()}, Main.class.getClassLoader());
    this.kernel = kernel;
  }

  /** The first command that fails, with its message. */
  public static Optional<String> firstFailure(Kernel kernel, Runnable beforeEach)
      throws IOException {
    Path directory = Staging.freshDirectory("kernel-commands");
    try (SmallCommands loader = new SmallCommands(kernel)) {
      for (String line : Files.readAllLines(COMMANDS)) {
        beforeEach.run();
        StringWriter errors = new StringWriter();
        if (line.matches("\\w.*") && !loader.succeeds(line, directory, errors)) {
          return Optional.of("ergm " + line + " failed: " + errors);
        }
      }
      return Optional.empty();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private boolean succeeds(String line, Path directory, Writer errors)
      throws ReflectiveOperationException {
    String[] parts = line.split(" < ", 2);
    byte[] input = (parts.length > 1 ? parts[1] : "").getBytes(StandardCharsets.UTF_8);
    Class<?> terminal = loadClass(Terminal.class.getName());
    Object streams =
        terminal.getConstructors()[0].newInstance(
            new ByteArrayInputStream(input),
            Writer.nullWriter(),
            new PrintWriter(errors, true),
            directory,
            false);
    Method run = loadClass(Main.class.getName()).getMethod("run", terminal, String[].class);
    // On one thread the kernel's calls have one order, so every run records the same ones.
    return run.invoke(null, streams, (parts[0] + " --threads 1").split(" ")).equals(Main.DONE);
  }

  /** Loads the shipped classes afresh, and leaves all others to the parent. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      Optional<byte[]> code =
          name.startsWith("ergm.kernel.") ? kernel.code(name) : Optional.empty();
      if (code.isPresent()) {
        return defineClass(name, code.get(), 0, code.get().length);
      }
      boolean shipped = findResource(name.replace('.', '/') + ".class") != null;
      return shipped ? findClass(name) : super.loadClass(name, resolve);
    }
  }
}
