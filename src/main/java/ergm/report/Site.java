package ergm.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import ergm.audit.ledger.Bundled;
import ergm.audit.ledger.Claim;
import ergm.audit.ledger.Note;
import ergm.audit.proof.ContractSource;
import ergm.audit.proof.ProofRecord;
import ergm.audit.result.AuditResult;
import ergm.audit.result.ClaimResult;
import ergm.exact.Engines;
import ergm.format.WholeFile;
import ergm.limit.BadInputException;
import ergm.report.picture.ChainPicture;
import ergm.report.picture.ClaimGraph;
import ergm.report.picture.DigitPicture;
import ergm.report.picture.Figure;
import ergm.report.picture.GadgetPicture;
import ergm.report.picture.GapPicture;
import ergm.report.picture.SnubPicture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The companion site: static pages, made from the ledger, the notes, the sources and an audit. */
public final class Site {
  /** Marks a directory whose files an earlier report wrote, and a later one may replace. */
  private static final String MARKER = ".ergm-report";

  private static final String ERRATA = Note.DIRECTORY + Note.ERRATA;
  private static final String SOURCES = Note.DIRECTORY + Note.SOURCES;
  private static final String TRUSTED_BASE = "docs/trusted-base.md";
  private static final String REDUCTION = "src/main/java/ergm/reduction/";

  private final Templates templates = new Templates();
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, Object> shared = new HashMap<>();

  /** The page that shows each file of the repository, by the file's path. */
  private final Map<String, String> pages = new HashMap<>();

  private Site() {}

  /** The site for an audit of all claims. */
  public static Site of(AuditResult audit, ProofRecord record, Engines engines) throws IOException {
    Site site = new Site();
    site.addPages(audit, record, engines);
    site.addAssets();
    return site;
  }

  /** Writes the site, and refuses to replace a file that no report wrote. */
  public void writeTo(Path directory) throws IOException {
    for (String name : files.keySet()) {
      if (Files.exists(directory.resolve(name)) && !Files.exists(directory.resolve(MARKER))) {
        throw new BadInputException(
            directory.resolve(name)
                + " exists, and is not from a report; choose another directory");
      }
    }
    if (Files.exists(directory) && !Files.isDirectory(directory)) {
      throw new BadInputException(directory + " is not a directory");
    }
    Files.createDirectories(directory.resolve("assets/fonts"));
    WholeFile.write(directory.resolve(MARKER), out -> out.write("Written by 'ergm report'.\n"));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      WholeFile.write(directory.resolve(file.getKey()), file.getValue());
    }
  }

  private void addPages(AuditResult audit, ProofRecord record, Engines engines) throws IOException {
    SourceHtml html = new SourceHtml(record.source());
    Library library = new Library(record, html);
    Map<String, Guide> guides = Guide.bundled();
    shared.putAll(
        Map.of(
            "audit",
            audit,
            "library",
            library,
            "members",
            library.members(),
            "guides",
            guides,
            "constructions",
            Guide.bundledConstructions()));

    List<ClassView> classes = library.classes();
    for (ClassView view : classes) {
      pages.put(view.file(), view.page());
      addPage(view.page(), "class", Map.of("class", view));
    }
    addPage("contracts", "contracts", Map.of("classes", classes));
    for (Map.Entry<String, String> file : listed(record.source(), guides).entrySet()) {
      String page = SourceHtml.listing(file.getKey());
      pages.put(file.getKey(), page);
      addPage(
          page,
          "source",
          Map.of("file", file.getKey(), "code", html.ofFile(file.getKey(), file.getValue())));
    }

    audit.claims().forEach(result -> pages.put(result.claim().notePath(), result.claim().id()));
    List.of(ERRATA, SOURCES, TRUSTED_BASE).forEach(note -> pages.put(note, pageOf(note)));
    Map<String, List<Figure>> figures = figures(engines);
    for (ClaimResult result : audit.claims()) {
      Claim claim = result.claim();
      // The note's last section only links to the contracts and checks, which the page shows.
      String note = Note.bundled(claim.note()).markdown().replaceFirst("(?s)\n## Evidence\n.*", "");
      addPage(
          claim.id(),
          "claim",
          Map.of(
              "result", result,
              "statement", library.statement(claim.theorems()),
              "note", Markdown.toHtml(note, claim.notePath(), pages),
              "figures", figures.getOrDefault(claim.id(), List.of())));
    }
    addNote(ERRATA, "note");
    addNote(SOURCES, "note");
    addNote(TRUSTED_BASE, "trusted-base");
    Map<String, String> origins = new HashMap<>();
    guides.forEach((id, guide) -> origins.put(id, guide.origin()));
    addPage("index", "index", Map.of("graph", ClaimGraph.of(audit.claims(), origins)));
  }

  /** The text of the files that are shown whole: the trusted contracts, and the reductions. */
  private static Map<String, String> listed(ContractSource source, Map<String, Guide> guides) {
    Map<String, String> texts = new TreeMap<>(source.files());
    texts.keySet().removeIf(file -> !ContractSource.isStub(file));
    for (Guide guide : guides.values()) {
      for (String name : guide.code()) {
        texts.put(REDUCTION + name + ".java", Bundled.text("reduction-src/" + name + ".java"));
      }
    }
    return texts;
  }

  /** A note that is a page by itself, under its own title. */
  private void addNote(String path, String template) throws IOException {
    String text = new Note(path, Bundled.text(path)).markdown();
    String title = text.lines().findFirst().orElseThrow().replaceAll("^# |\\*", "");
    addPage(
        pageOf(path), template, Map.of("title", title, "note", Markdown.toHtml(text, path, pages)));
  }

  private static String pageOf(String note) {
    return note.replaceAll(".*/|\\.md$", "");
  }

  /** The drawings on each claim's page. */
  private static Map<String, List<Figure>> figures(Engines engines) {
    List<Figure> snub = List.of(SnubPicture.ofCube(engines));
    return Map.of(
        "lemma-1", List.of(DigitPicture.ofK4(engines)),
        "theorem-1", List.of(GapPicture.of(engines)),
        "definition-2", snub,
        "lemma-2", snub,
        "theorem-3", List.of(ChainPicture.of(engines)),
        "definition-3", List.of(GadgetPicture.ofWheel()),
        "lemma-4", List.of(DigitPicture.ofCarry(engines)));
  }

  private void addPage(String name, String template, Map<String, Object> own) throws IOException {
    Map<String, Object> values = new HashMap<>(shared);
    values.putAll(own);
    values.put("here", name);
    files.put(name + ".html", templates.render(template, values).getBytes(UTF_8));
  }

  private void addAssets() throws IOException {
    for (String name : List.of("site.css", "site.js")) {
      files.put("assets/" + name, Bundled.bytes("report/" + name));
    }
    Properties katex = new Properties();
    katex.load(
        new ByteArrayInputStream(
            Bundled.bytes("/META-INF/maven/org.webjars.npm/katex/pom.properties")));
    String root = "/META-INF/resources/webjars/katex/" + katex.getProperty("version") + "/";
    byte[] style = Bundled.bytes(root + "dist/katex.min.css");
    files.put("assets/katex.min.css", style);
    files.put("assets/katex.min.js", Bundled.bytes(root + "dist/katex.min.js"));
    files.put("assets/katex-LICENSE", Bundled.bytes(root + "LICENSE"));
    files.put("assets/fonts/LICENSE", Bundled.bytes("/META-INF/third-party/katex-fonts/LICENSE"));
    for (MatchResult font :
        Pattern.compile("fonts/[\\w-]+\\.woff2")
            .matcher(new String(style, UTF_8))
            .results()
            .toList()) {
      files.put("assets/" + font.group(), Bundled.bytes(root + "dist/" + font.group()));
    }
  }
}
