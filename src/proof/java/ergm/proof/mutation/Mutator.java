package ergm.proof.mutation;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import ergm.proof.JavaText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the classic one-token bugs: a wrong operator, an off-by-one, a write left out. */
final class Mutator {
  private static final Map<String, String> WRONG =
      Map.ofEntries(
          Map.entry("<", "<="),
          Map.entry("<=", "<"),
          Map.entry(">", ">="),
          Map.entry(">=", ">"),
          Map.entry("==", "!="),
          Map.entry("!=", "=="),
          Map.entry("&&", "||"),
          Map.entry("||", "&&"),
          Map.entry("+", "-"),
          Map.entry("-", "+"),
          Map.entry("*", "+"),
          Map.entry("/", "%"),
          Map.entry("%", "/"),
          Map.entry("add", "subtract"),
          Map.entry("subtract", "add"),
          Map.entry("multiply", "add"),
          Map.entry("shiftLeft", "shiftRight"),
          Map.entry("shiftRight", "shiftLeft"),
          Map.entry("min", "max"),
          Map.entry("max", "min"));

  private final String text;

  private Mutator(String text) {
    this.text = text;
  }

  /** Every mutant of a method, in the order of the text. */
  static List<Mutant> of(Contract contract, ContractSource source) {
    return new Mutator(source.files().get(contract.file())).mutate(contract);
  }

  private List<Mutant> mutate(Contract contract) {
    MethodDeclaration method =
        JavaText.parse(text).getType(0).getMethodsByName(contract.member()).get(0);
    int nameEnd = JavaText.end(text, method.getName());
    String head = text.substring(JavaText.lineStart(text, contract.line()), nameEnd);
    List<Mutant> mutants = new ArrayList<>();
    Map<String, Integer> seen = new HashMap<>();
    for (Node node : method.getBody().orElseThrow().findAll(Node.class)) {
      Optional<String> wrong = wrong(node);
      if (wrong.isPresent()) {
        String change = (text(node) + " => " + wrong.get()).replaceAll("\\s+", " ");
        int occurrence = seen.merge(change, 1, Integer::sum);
        String file =
            text.substring(0, JavaText.start(text, node))
                + wrong.get()
                + text.substring(JavaText.end(text, node));
        String tail =
            file.substring(nameEnd, JavaText.end(text, method) + file.length() - text.length());
        String name = change + (occurrence > 1 ? " #" + occurrence : "");
        mutants.add(new Mutant(contract, name, head, tail, file));
      }
    }
    return mutants;
  }

  /** The text to put in a node's place, if it is of a kind that is mutated. */
  private Optional<String> wrong(Node node) {
    if (node instanceof BinaryExpr binary) {
      // The parentheses keep the tree's shape when the new operator binds differently.
      return Optional.ofNullable(WRONG.get(binary.getOperator().asString()))
          .map(
              op ->
                  "(%s %s %s)"
                      .formatted(operand(binary.getLeft()), op, operand(binary.getRight())));
    } else if (node instanceof MethodCallExpr call && call.getScope().isPresent()) {
      String receiver = text(call.getScope().get());
      String arguments =
          text.substring(JavaText.end(text, call.getName()), JavaText.end(text, call));
      return Optional.ofNullable(WRONG.get(call.getNameAsString()))
          .map(name -> receiver + "." + name + arguments);
    } else if (node instanceof IntegerLiteralExpr literal
        && literal.asNumber().longValue() < Integer.MAX_VALUE) {
      return Optional.of(Integer.toString(literal.asNumber().intValue() + 1));
    } else if (node instanceof BooleanLiteralExpr literal) {
      return Optional.of(Boolean.toString(!literal.getValue()));
    } else if (node instanceof UnaryExpr unary && unary.getOperator().asString().matches("[!-]")) {
      return Optional.of(text(unary.getExpression()));
    } else if (node instanceof ExpressionStmt statement
        && statement.getExpression() instanceof AssignExpr assignment
        && assignment.getTarget().isArrayAccessExpr()) {
      return Optional.of("{}");
    }
    return Optional.empty();
  }

  private String operand(Node node) {
    return node instanceof BinaryExpr ? "(" + text(node) + ")" : text(node);
  }

  private String text(Node node) {
    return text.substring(JavaText.start(text, node), JavaText.end(text, node));
  }
}
