package ergm.report;

import ergm.audit.proof.Contract;
import ergm.audit.proof.ContractSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** JML and Java as HTML, in which every name that the specifications define links to its place. */
final class SourceHtml {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(?<unfolds>// Unfolds)|(?<remark>//(?![-+\\w]*@)[^\n]*|/\\*(?!@).*?\\*/)"
              + "|\"(?:\\\\.|[^\"\\\\])*+\"|/\\*@|\\*/|(?<builtIn>\\\\[a-z_]+)"
              + "|(?<name>(?:[A-Z]\\w*\\.)?[A-Za-z_]\\w*)(?=(?<call>\\s*\\()?)|\\w+|.");
  private static final Pattern KEYWORD =
      Pattern.compile(
          "\\w+_behavior|requires|ensures|assignable|measured_by|pure|loop_invariant"
              + "|loop_writes|decreases|assert|ghost|set|return");
  private static final Pattern TRUSTED =
      Pattern.compile("\\bpublic [^=]*?(\\w+)(?:\\([^()]*\\))?;$");
  private static final Set<String> BEFORE_A_STEP = Set.of(";", "{", "}", ")", "set", "else");

  private final ContractSource source;
  private final Map<String, String> trusted = new HashMap<>();

  SourceHtml(ContractSource source) {
    this.source = source;
    for (String file : List.of(ContractSource.STUB, ContractSource.SEQUENCES)) {
      List<String> lines = source.files().getOrDefault(file, "").lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        Matcher declared = TRUSTED.matcher(lines.get(i));
        if (declared.find()) {
          trusted.putIfAbsent(
              String.valueOf(declared.group(1)), listing(file) + ".html#L" + (i + 1));
        }
      }
    }
    trusted.remove("length"); // an array has one too
  }

  /** The name of the page that has the members of a class. */
  static String page(String className) {
    return "jml-" + className;
  }

  /** The name of the page that lists a whole file, line by line. */
  static String listing(String file) {
    return "source-" + ContractSource.className(file);
  }

  /** The address of a member or a constant, such as {@code Paper.pow2}. */
  static String address(String name) {
    return page(name.substring(0, name.indexOf('.'))) + ".html#" + name;
  }

  /**
   * Text from a class, with an element for each line.
   *
   * @param jml whether the text starts inside a JML comment
   * @param onPage the names that the page itself shows, and so links to within itself
   */
  String of(String className, String text, boolean jml, Set<String> onPage) {
    return lines(marked(className, text, jml, onPage), false);
  }

  /**
   * A whole file, in which each line has an address. In Java, only names with their class are
   * linked.
   */
  String ofFile(String file, String text) {
    return lines(marked(ContractSource.isStub(file) ? "Paper" : "", text, false, Set.of()), true);
  }

  private String marked(String className, String text, boolean startsInJml, Set<String> onPage) {
    StringBuilder html = new StringBuilder();
    boolean inJml = startsInJml;
    boolean unfolding = false;
    String previous = ";";
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      String found = token.group();
      String escaped = StringEscapeUtils.escapeXml10(found);
      unfolding = token.group("unfolds") != null || unfolding && !found.equals("\n");
      inJml = found.equals("/*@") || inJml && !found.equals("*/");
      if (token.group("remark") != null || token.group("unfolds") != null) {
        html.append("<em>").append(escaped.replace("\n", "</em>\n<em>")).append("</em>");
        continue;
      }
      if (token.group("builtIn") != null) {
        html.append(found.matches(".bigint|.seq") ? "<i class=\"type\">" : "<i>")
            .append(escaped)
            .append("</i>");
      } else if (token.group("name") != null) {
        boolean call = token.group("call") != null;
        boolean expression = unfolding || inJml && !BEFORE_A_STEP.contains(previous);
        Optional<String> link =
            previous.matches("[.>]") && isSelected(text, token.start()) || isQualified(found)
                ? Optional.ofNullable(trusted.get(found.replaceFirst(".*\\.", "")))
                : meaning(className, found, call || unfolding, expression)
                    .map(name -> onPage.contains(name) ? "#" + name : address(name));
        html.append(
            link.filter(any -> !className.isEmpty() || !any.startsWith("source-"))
                .map(target -> "<a href=\"" + target + "\">" + found + "</a>")
                .orElse(KEYWORD.matcher(found).matches() ? "<b>" + found + "</b>" : found));
      } else {
        html.append(found.equals("(") ? "(<wbr>" : escaped); // a better break than within a name
      }
      previous = found.isBlank() || found.equals("@") || unfolding ? previous : found;
    }
    return html.toString();
  }

  /** Whether the name at this place follows a dot, or the type in {@code \seq.<T>empty()}. */
  private static boolean isSelected(String text, int at) {
    return text.substring(0, at).stripTrailing().endsWith(".") || text.startsWith("empty()", at);
  }

  /** Whether what stands before a dot is BigInteger or a variable, and so no class of ours. */
  private boolean isQualified(String name) {
    String prefix = "/" + name.replaceFirst("\\..*", ".java");
    return name.contains(".")
        && source.files().keySet().stream().noneMatch(f -> f.endsWith(prefix));
  }

  /** A method may share a name with a definition of Paper; an expression then means the latter. */
  private Optional<String> meaning(
      String className, String name, boolean call, boolean expression) {
    String full = name.contains(".") ? name : className + "." + name;
    if (!call) {
      return Optional.of(full).filter(source.constants()::containsKey);
    } else if (className.isEmpty()) {
      return source.find(name).map(Contract::name);
    }
    Optional<Contract> own = source.resolve(className, name);
    boolean method = own.filter(member -> member.kind() != Contract.Kind.DEFINITION).isPresent();
    return (method && expression ? source.find("Paper." + name).or(() -> own) : own)
        .map(Contract::name);
  }

  /** Each line knows its indent, so that the style sheet can wrap it under its own start. */
  private static String lines(String html, boolean numbered) {
    StringBuilder all = new StringBuilder();
    int number = 0;
    for (String line : html.lines().toList()) {
      number++;
      int indent = line.length() - line.stripLeading().length();
      all.append(numbered ? "<span id=\"L" + number + "\"" : "<span")
          .append(indent == 0 ? ">" : " style=\"--indent:" + indent + "ch\">")
          .append(line)
          .append("\n</span>");
    }
    return all.toString();
  }
}
