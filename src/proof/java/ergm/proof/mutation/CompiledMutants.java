package ergm.proof.mutation;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import ergm.audit.proof.ContractSource;
import ergm.cli.Main;
import ergm.proof.JavaText;
import ergm.proof.Staging;
import ergm.proof.evaluator.KernelCheck;
import ergm.proof.evaluator.SmallCommands;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The kernel compiled once more, with a class for each mutant and a count in every loop. */
final class CompiledMutants extends URLClassLoader {
  private final List<Mutant> mutants;

  private CompiledMutants(Path classes, List<Mutant> mutants) throws IOException {
    super(new URL[] {classes.toUri().toURL()}, Main.class.getClassLoader());
    this.mutants = mutants;
  }

  static CompiledMutants of(ContractSource source, List<Mutant> mutants) throws IOException {
    Path directory = Staging.freshDirectory("compiled-mutants");
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> file : source.files().entrySet()) {
      if (file.getKey().startsWith(ContractSource.KERNEL)) {
        files.add(write(directory, ContractSource.className(file.getKey()), file.getValue()));
      }
    }
    for (int i = 0; i < mutants.size(); i++) {
      String text =
          """
          package ergm.kernel;
          import static ergm.kernel.%s.*;
          import java.math.BigInteger;
          class Mutant%d {
          %s
          }
          """
              .formatted(mutants.get(i).original().className(), i, mutants.get(i).declaration(""));
      files.add(write(directory, "Mutant" + i, text));
    }
    for (List<Path> bad = compile(files, directory); !bad.isEmpty(); ) {
      if (!bad.stream().allMatch(file -> file.toString().matches(".*Mutant\\d+\\.java"))) {
        throw new IllegalStateException("cannot compile " + bad);
      }
      files.removeAll(bad);
      bad = compile(files, directory);
    }
    return new CompiledMutants(directory, mutants);
  }

  /** The shipped kernel, but with the mutant in the place of its original. */
  static SmallCommands.Kernel inPlace(Mutant mutant) throws IOException {
    Path directory = Staging.freshDirectory("mutant-in-place");
    String owner = mutant.original().className();
    Path file = directory.resolve(owner + ".java");
    if (!compile(
            List.of(Staging.write(file, JavaText.withoutAnnotations(mutant.file()))), directory)
        .isEmpty()) {
      throw new IllegalStateException("cannot compile " + mutant.id());
    }
    byte[] code = Files.readAllBytes(directory.resolve("ergm/kernel/" + owner + ".class"));
    return name -> Optional.of(code).filter(unused -> name.equals("ergm.kernel." + owner));
  }

  private static Path write(Path directory, String name, String text) throws IOException {
    CompilationUnit unit =
        JavaText.parse(JavaText.withoutAnnotations(text).replaceAll("\\bprivate ", ""));
    for (Node loop : unit.findAll(Node.class, NodeWithBody.class::isInstance)) {
      ((BlockStmt) ((NodeWithBody<?>) loop).getBody())
          .addStatement(0, StaticJavaParser.parseStatement(Rounds.class.getName() + ".count();"));
    }
    return Staging.write(directory.resolve(name + ".java"), unit.toString());
  }

  /** The files that have errors. */
  private static List<Path> compile(List<Path> files, Path directory) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    String path = Staging.origin(Rounds.class) + File.pathSeparator + Staging.origin(Main.class);
    List<String> options = List.of("-proc:none", "-cp", path, "-d", directory.toString());
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(errors, null, StandardCharsets.UTF_8)) {
      compiler
          .getTask(null, manager, errors, options, null, manager.getJavaFileObjectsFromPaths(files))
          .call();
      return errors.getDiagnostics().stream()
          .filter(error -> error.getKind() == Diagnostic.Kind.ERROR)
          .map(error -> manager.asPath(error.getSource()))
          .toList();
    }
  }

  /** A mutant's method, unless the compiler rejected it. */
  Optional<Method> method(Mutant mutant) {
    try {
      Class<?> owner = loadClass("ergm.kernel.Mutant" + mutants.indexOf(mutant));
      return Optional.of(KernelCheck.method(owner, mutant.original().member()));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    return name.startsWith("ergm.kernel.") ? findClass(name) : super.loadClass(name, resolve);
  }
}
