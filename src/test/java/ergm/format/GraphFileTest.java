package ergm.format;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ergm.format.table.Cell;
import ergm.format.table.Network;
import ergm.format.table.VertexMatching;
import ergm.format.table.VertexTable;
import ergm.graph.Graph;
import ergm.graph.NamedGraph;
import ergm.limit.BadInputException;
import ergm.limit.TooLargeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFileTest {
  private static final Graph SAMPLE = Graph.of(6, 0, 1, 0, 2, 1, 2, 2, 3, 3, 4, 1, 4, 4, 5);
  private static final List<String> NAMES =
      List.of("Ana", "Bo", "Chloé", "Jean Luc", "Eve", "O'Neil");
  private static final int MUTANTS_PER_FILE = 150;

  static List<Path> samples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/graphs"))) {
      return files.filter(file -> !file.endsWith("README.md")).sorted().toList();
    }
  }

  private static NamedGraph read(String text) {
    return GraphFile.readAll(new Source("f", text), ReadOptions.DEFAULT).get(0);
  }

  private static NamedGraph arranged(String table, String graph) {
    VertexTable vertices = VertexTable.read(new Source("t", lines(table)));
    Source source = new Source("f", lines(graph));
    Network saved =
        GraphFile.readNetworks(source, ReadOptions.DEFAULT, Optional.of(vertices)).get(0);
    return new VertexMatching(vertices, false).arrange(saved).named();
  }

  /** Tests write a line break as a vertical bar. */
  private static String lines(String text) {
    return text.replace('|', '\n');
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyFormIsTheSameGraph(Path file) throws IOException {
    String text = Files.readString(file);
    for (String saved :
        List.of(
            text,
            "\uFEFF" + text.replace("\n", "\r\n"),
            text.strip(),
            text.replace("\n", " \n\n"))) {
      NamedGraph read = read(saved);
      boolean named = file.toString().contains("named");
      int[] numbers = read.names().stream().mapToInt(NAMES::indexOf).toArray();
      assertEquals(SAMPLE, named ? read.graph().relabel(numbers) : read.graph(), saved);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aDamagedFileIsReadOrRefusedButNeverCrashes(Path file) throws IOException {
    String text = Files.readString(file);
    Random random = new Random(text.hashCode());
    int refused = 0;
    for (int i = 0; i < Integer.getInteger("ergm.fuzz", MUTANTS_PER_FILE); i++) {
      try {
        read(Damage.to(text, random));
      } catch (BadInputException | TooLargeException e) {
        assertFalse(e.getMessage().isBlank());
        refused++;
      }
    }
    assertTrue(refused > 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 1|1 2",
        "0\t1|1 2",
        "1,2|2,3|3,2|2,1",
        "a b|b c",
        "# note|% note|a;b|b;c # why",
        "Source Target|a b|b c",
        "first,second|0,1|1,2",
        "My small graph|0 1|1 2",
        "sep=;|0;1|1;2",
        "V1,V2,V3|1,2,0.5|2,3,1",
        "a b 2|b c 1",
        "0,a,b|1,b,c",
        "student,friend,weight|1,2,3|2,3,1",
        "#source,target|a,b|b,c",
        "from to|a #b|#b c",
        "# FromNodeId\tToNodeId|0\t1|1\t2",
        ",source,target|0,a,b|0,b,c",
        "year,from,to,source|1990,a,b,x|1991,b,c,y",
        "from,to,sex,since|a,b,F,NA|b,c,M,1990",
        "\"from\" \"to\"|\"1\" \"a\\\"\" \"NA\"|\"2\" \"NA\" \"c\"",
        "10 20|20 30",
        "# Nodes: 3 Edges: 2|1 2|2 4",
        "from,to|Jose\u0301,b|Jos\u00e9,b|b,c",
        "from,to|राम,रोम|रोम,रीम",
        "from,to,weight,edge|a,b,1,1|b,c,2,2",
        "V1,V2,weight|V1,V2,1|V2,V3,1",
        "from,to|1,2|\uFEFF2\u200B,3",
        "from,to|a,A|A,a'",
        "from,to|1-12,11-2|11-2,1.10",
        "from\tto\tnote|\"\"Doc\"\" & Co\tb\t\"\"|b\t\"\"\"c\"\"\"\t\"x\t\"\"d\"\"\te\"",
        "a  b|  b\tc",
        "from,to,note,sex,value|a,b,NA,F,kin|b,c,NA,F,friend",
        "0e0 1E+00 0|1 0 1|0 1 0",
        ",i,j,k|i,0,1,0|j,1,0,1|k,0,1,0",
        "a;b;0,5|b;c;1,5",
        "sep=,|Room 1,2|2,Room 3",
        ",a,b,c|a,-,1,0|b,1,-,1|c,0,1,-",
        "from,to,|a,b,x|b,c,y",
        "A path, short, by hand|from,to|a,b|b,c",
        "# by hand|\tego\talter|7\ta\tb|9\tb\tc",
        ",1,2,3|1,,1,0|2,1,,1|3,0,1,",
        "Val,Key|Key,Bo",
        "a b {'note': \"it's\"}|b c {}",
        "0.0,1.0|1,2e+00",
        "#a,#b|#b,#c",
        "\"a, b\",c|c,\"d;e\"",
        "Target,Weight,Source|b,2,a|c,0.5,b",
        "0 1 0|1 0 1|0 1 0",
        ",c,a,b|a,0,0,1|b,1,1,0|c,0,0,1",
        "a,b,c|0,1,0|1,0,1|0,1,0",
        "a,0,1,0|b,1,0,1|c,0,1,0",
        "NA,1,0|1,NA,1|0,1,NA",
        ",1,0|1,,1|0,1,",
        "Chloé,b|Chloé,b|b,c",
        "0 1 {'weight': 1}|1 2 {'weight': 2}|2 1 {'weight': 2}|1 0 {'weight': 1}",
        "\"lead\" \"follow\"|\"1\" 5 6|\"2\" 6 7",
        "\"snd\" \"rec\" \"val\"|\"1\" 2 1 1|\"2\" 1 2 1|\"3\" 3 2 1|\"4\" 2 3 1",
        "node1,node2,a,b,c|1,2,5,6,7|2,3,5,6,7|3,2,5,6,7|2,1,5,6,7",
        "Table 1|1,2|2,3",
        "Edges of a path|from to|a b|b c",
        "from,to,close|a,b,1|b,c,1",
        "graph { node [label=\"\\N\"]; a [tooltip=\"x\\ly\", pos=\"1,\\|2\"]; a -- b -- c }",
        "<g:graphml xmlns:g='urn:g' xmlns:y='urn:y'><g:graph><g:node id='a'/><g:node id='b'/><g:node id='c' y:id='z'/><y:node id='d'/><y:edge source='a' target='c'/><g:edge source='a' target='b'/><g:edge source='b' target='c'/></g:graph></g:graphml>",
        "*Vertices 3|*Matrix|0 1 0 1 0 1|0 1 0",
        ">>graph6<<Bg",
        "Bg|",
        "GRAPH [ NODE [ ID \"a\" ] node [id b] node [id c] edge [source a target b] edge [source b target c] ]"
      })
  void readsATwoPath(String text) {
    assertEquals(
        Graph.of(3, 0, 1, 1, 2), assertDoesNotThrow(() -> read(lines(text)), text).graph(), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      value = {
        "0 1|2 2 => line 2: vertex '2' has a loop",
        "0 1|1|1 2 => line 2: this row has 1 cells",
        "0 1 0|0 0 1|0 1 0 => line 2: the matrix is not symmetric",
        "1 1 0|1 0 1|0 1 0 => line 1: the diagonal has a loop",
        "0 NA 0|NA 0 1|0 1 0 => line 1: the entry in column 2 is missing",
        "0 1 0 0 1|1 0 1 0 0|0 1 0 1 0 => which two of the 5 columns",
        "a,b,weight|0,1,1|1,2,0|2,3,1|3,4,1 => line 3: '0' in column 3 may say",
        "from,to|a,NA => line 2: 'NA' is a missing value; quote it",
        "Source,Target,Type|a,b,Directed => line 2: this graph is directed",
        "person,friend|ann,bob|bob,cat => line 1: 'person friend' may be an edge or a header",
        "4 5|0 1|1 2|2 3|3 0|0 2 => line 1: '4 5' may be an edge or a header",
        "1 0 1|2 1 2|3 2 4|4 5 6|5 6 7 => which two of the 3 columns",
        "0 1 2|1 2|2 3 => line 2: this row has 2 cells",
        "a,\"b|b,c => quotation mark",
        "&BP? => line 1: this is digraph6",
        "Bg|Bgg => line 2: graph6 for 3 vertices has 2 characters",
        "Bh => padding",
        ":AN|:AF => loop",
        "digraph {|a -> b } => line 1: this graph is directed",
        "graph {|a -- b|b -- b|c -- d|} => line 3: vertex 'b' has a loop",
        "graph { a -- b }|c -- d => line 2: not valid DOT",
        "graph { 1a -- b } => not valid DOT",
        "graph { edge [weight=0]|a -- b } => line 2: with weight '0'",
        "graph { a -- } => not valid DOT",
        "graph [|directed 1 ] => line 2: this graph is directed",
        "graph [ node [ id 0 ]|edge [ source 0 target 1 ] ] => line 2: an edge names '1'",
        "graph [ node [ id 0 ]|edge [ source 0 ] ] => line 2: this list has no 'target'",
        "<graphml><graph edgedefault='directed'>|<edge source='a' target='b'/></graph></graphml> => line 2: this graph is directed",
        "<gexf></gexf> => this is GEXF",
        "<html></html> => not GraphML",
        "p edge 3 2|e 1 2 => line 1: 2 edges are announced, but 1 follow",
        "p edge 3 1|e 0 1 => line 2: expected a vertex from 1 to 3",
        "*Vertices 2|*Arcs|1 2 => line 3: this graph is directed",
        "from,to|Ana,Bo|ANA,Cy => line 3: 'ANA' may be the same vertex as 'Ana'",
        ",x,y|a,0,1|b,1,0 => line 2: the rows and columns must name the same vertices",
        ",0,1,2|0,0,1,2|1,1,0,3|2,2,3,0 => line 2: an adjacency matrix holds only 0 and 1",
        ",a,b,c,n|a,0,1,0,1|b,1,0,1,2|c,0,1,0,1 => 4 rows and 5 columns; look for totals",
        "0 1 0 0 0|1 0 1 0 0|0 1 0 0 0|0 0 0 0 1|0 0 0 1 0|1 2 1 1 1 => 6 rows and 5 columns",
        "0 1 0 0 1|1 0 1 0 2|0 1 0 1 2|0 0 1 0 1 => 4 rows and 5 columns",
        "a,b,c,d,n|0,1,0,0,1|1,0,1,0,2|0,1,0,1,2|0,0,1,0,1 => 5 rows and 5 columns",
        ",a,b,c,Sum|a,0,1,0,1|b,1,0,1,2|c,0,1,0,1|Sum,1,2,1,4 => line 5: remove the row and the column of totals",
        "a,0,1,1|b,1,0,1|Total,1,1,0 => line 3: remove the row and the column of totals",
        ",a,NA,c|a,0,1,0|NA,1,0,1|c,0,1,0 => none missing",
        "sep=/|1/2|2/3 => line 1: the separator must be",
        "1,-99 => '-99' may be a code for a missing end",
        "A path, short|from,to|a,b|b,c => line 2: the header appears again, or below a title",
        "from,to,tie|a,b,1|a,c,0|b,c,1 => line 3: '0' in column 3 may say that this is no edge",
        "Var1,Var2,Freq|a,b,2|a,c,0 => line 3: '0' in column 3",
        "Ana Jean Luc|Ana Bo|Bo Cy => line 1: this may be a title",
        "1 2 close|2 3|3 4 => line 2: this row has 2 cells",
        "#x.py|# GMT Sat|# |a 1|b {}|b 1|c {}|c 0 => networkx's adjacency list",
        "%%MatrixMarket matrix coordinate|3 3 1|2 1 => Matrix Market",
        "{\"vertices\": 2} => this is JSON",
        "1,2|2 3|3 4 => use one separator",
        "a b|b,c|c,d => use one separator",
        "4 3|1 2|2 3|2 4 => may be an edge or a header",
        "9 2|1 2|2 3 => may be an edge or a header",
        "(1, 2)|(2, 3)|(1, 3) => '(1' may be no vertex",
        "u v|v w => may be an edge or a header",
        "0,1,2|3,4,0.5|1,3,0.2 => may be an edge or a header",
        "#1,2|2,3|3,4 => may be an edge or a header",
        "0,1|Ana,Bo => may be an edge or a header",
        ",source,target|0,a,b|,source,target|0,b,c => line 3: the header appears again",
        ",friend,year|Ana,Bo,1990|Bo,Cy,1991 => which two of the 3 columns",
        "from,to,wave|a,b,1|a,b,2 => line 3: this pair is listed again with other values",
        "from,to,tie|a,b,1|b,c,NA => line 3: 'NA' in column 3",
        "from,to,tie|a,b,Y|b,c,N => line 3: 'N' in column 3",
        "from,to,tie|a,b,maybe|b,c,no => line 3: 'no' in column 3",
        "from,to,na|a,b,FALSE|b,c,TRUE => line 3: this dyad is marked as missing",
        "a b {'weight': 0}|b c {} => line 1: '{'weight': 0}' in column 3",
        "a b {'weight': -2}|b c {'weight': 1} => line 1: '{'weight': -2}' in column 3",
        "a b {'tie': True}|b c {'tie': False} => line 2",
        "Ana Room 1 {}|Bo Room 2 {} => which two of the 4 columns",
        "#java Ana {}|Ana Bo {} => may be a comment or an edge",
        "from,to|a,b|# gone,c => line 3: '# gone' may be no vertex",
        "from,to|a,b|b,None => line 3: 'None' may be no vertex",
        "from,to|a,b|b,n.a. => line 3: 'n.a.' may be no vertex",
        "from,to|a,b|b,— => line 3: '—' may be no vertex",
        "from,to|1,2|2,3|Sum,2 => line 4: 'Sum' may be no vertex",
        "from,to|1.23457E+11,5|1.23457E+11,6 => line 2: '1.23457E+11' may be no vertex",
        "from,to|1,2|2,3|3,-99 => line 4: '-99' may be a code for a missing end",
        "from,to|1,2|2,3|3,dk|1,dk => line 4: 'dk' may be a code for a missing end",
        "from,to|1,2|2,3|3,4|ego,alter|4,5 => line 5: 'ego' may be a code for a missing end, or a heading",
        "from,to,w|Pupil,Friend,Hours|a,b,1|b,c,2 => line 2: the header appears again",
        "a,b|from,to|c,d|d,e => line 2: the header appears again, or below a title",
        "\"a\" \"b\"|\"1\" 1 2|# second class|\"2\" 2 3 => line 3: '#' may be no vertex",
        "a b -1|b c -2 => line 1: '-1' in column 3",
        "a b -|a c 0.5|b c 2 => which two of the 3 columns",
        "\ta\tb\tc|a\t0\t1\t1|b\t1\t0\t0|c\t1\t0\t0|\t2\t1\t1 => look for totals",
        "from,to|Ana,Bo;Cy|Bo,Cy|Cy,Di => line 2: 'Bo;Cy' may be a list of vertices",
        "p1,p2|p2,p3|p3,P1 => line 3: 'P1' may be the same vertex as 'p1'",
        "“a”,b|b,c|c,a => line 1: '“a”' may be the same vertex as 'a'",
        "1 2|2 3|3 01 => line 3: '01' may be the same vertex as '1'",
        "from,to|1e+05,a|100000,b => '1e+05' may be the same vertex as '100000'",
        "from,to|a,b|b,c|Source,Target|c,d => line 4: the header appears again",
        "person,friend|1,2|2,3|person,friend|3,4 => header",
        "% bip unweighted|1 2|1 3|2 3 => each column numbers its own vertices",
        "from,to,strength|a,b,3|a,c,NA => line 3: 'NA' in column 3",
        "from,to,sign|a,b,1|a,c,-1 => line 3: '-1' in column 3",
        "from,to,tie|a,b,F|b,c,F => line 2: 'F' in column 3",
        "from,to,knows|a,b,Y|a,c,N|b,c,DK => line 3: 'N' in column 3",
        "from,to,contact|a,b,daily|a,c,never => line 3: 'never' in column 3",
        "graph { a -- b [tie=0] } => with 'tie 0' this may be no edge",
        "graph { edge [na=true] a -- b } => marked as missing",
        "a,b;c|c,d;e => by commas or by semicolons",
        "# V1|V5 1.5|# V7|V1 2|# V5|V9 1 => this is LGL",
        "a,b|b,c|from,to|c,d => line 3: the header appears again",
        "from,to|1,2|2,3|Total,2 => line 4: 'Total' may be no vertex",
        "from,to,w|a,b,.0|b,c,2 => line 2: '.0' in column 3",
        "from to|a b|# note|b c => line 3: '#' may be no vertex",
        "from to|a b # why|b c => line 2: this row has 4 cells",
        "2 3|3 4 => skip 1",
        "# a|b 1.5|c 1|# b|c 2 => this is LGL",
        "*Vertices 3 1|*Matrix|1 1 0 => 1 rows of 2 numbers",
        "*Vertices 2|*Matrix|0 1|0 0 => not symmetric",
        "*Vertices 3|*Edges :1|1 2|*Edges :2|2 3 => line 4: this starts a second relation",
        "<graphml><graph><node id='a'><graph/></node></graph></graphml> => <graph> is not supported",
        "from,to|a,b,x|b,c,y => line 1: no header says which two",
        "from,to|a,b|#REF!,c => line 3: '#REF!' is a missing value",
        "from,to,tie|a,b,1|a,c,2 => line 3: '2' in column 3 may say that this is no edge",
        "from,to,w|a,b,1|a,c,-1 => line 3: '-1' in column 3",
        "from,to|José,Al|Al,Cy|Cy,Jose => line 4: 'Jose' may be the same vertex as 'José'",
        "from,to|Pupil,Friend|1,2|2,3 => line 2: the header appears again",
        "a,b|x,y|from,to|a,c => line 3: the header appears again",
        "#java Ana|Ana Bo|Bo Cy => may be a comment or an edge",
        "Edges 2|1 2|2 3 => line 1: 'Edges 2' may be an edge or a header",
        "n1 n2|n3 n4 => line 1: 'n1 n2' may be an edge or a header",
        "# Nodes: 4 Edges: 2|1 2|2 4 => skip 3",
        "# Nodes: 4 Edges: 2|1 2|2 3 => its comment counts 4 vertices, but it names 3",
        "graph { a -- b [type=Directed] } => this graph is directed",
        "from,to|a,b|c,#N/A => line 3: '#N/A' is a missing value",
        "# nothing => there is no graph"
      })
  void refusesWithTheLineAndTheCause(String text, String cause) {
    String message =
        assertThrows(BadInputException.class, () -> read(lines(text)), text).getMessage();
    assertTrue(message.startsWith("f") && message.contains(cause), text + " => " + message);
  }

  @Test
  void optionsSettleWhatIsAmbiguous() {
    Source source = new Source("f", lines("person,friend|ann,bob|bob,cat"));
    for (boolean header : new boolean[] {true, false}) {
      ReadOptions options =
          new ReadOptions(Optional.empty(), Optional.of(header), List.of(), false, n -> {});
      assertEquals(header ? 2 : 3, GraphFile.readAll(source, options).get(0).graph().size());
    }
    ReadOptions columns =
        new ReadOptions(Optional.empty(), Optional.empty(), List.of(2, 3), false, n -> {});
    assertEquals(
        Graph.of(3, 0, 1, 1, 2),
        GraphFile.readAll(new Source("f", lines("1 a b|2 b c")), columns).get(0).graph());
  }

  @Test
  void networkxAttributesMaySayWhichRowsAreEdges() {
    ReadOptions third =
        new ReadOptions(Optional.empty(), Optional.empty(), List.of(1, 2, 3), false, n -> {});
    Source source = new Source("f", lines("a b {'weight': 2}|a c {'weight': 0}|b c {}"));
    assertEquals(Graph.of(3, 0, 1, 1, 2), GraphFile.readAll(source, third).get(0).graph());
    Source negative = new Source("f", lines("a b {'weight': 2}|a c {'weight': -1}"));
    assertThrows(BadInputException.class, () -> GraphFile.readAll(negative, third));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "nan"})
  void choosingTheEndsDoesNotExcuseAWeightThatIsNotPositive(String weight) {
    ReadOptions ends =
        new ReadOptions(Optional.empty(), Optional.empty(), List.of(1, 2), false, n -> {});
    Source source = new Source("f", lines("a b {'weight': " + weight + "}|b c {'weight': 1}"));
    String message =
        assertThrows(BadInputException.class, () -> GraphFile.readAll(source, ends)).getMessage();
    assertTrue(message.contains("may say that this is no edge"), message);
  }

  @Test
  void aHeadingOfSignsAloneNamesAnAttribute() {
    VertexTable table = VertexTable.read(new Source("t", lines(",name,%|1,a,1|2,b,2")));
    assertEquals(List.of("name", "%"), List.copyOf(table.attributes().keySet()));
  }

  @Test
  void gmlEntitiesAndGraphMlDefaultsAreRead() {
    assertEquals(
        List.of("O'Neil & \"é\" 😀 &#233;"),
        read("Version 1 graph [ node [ id 7 label \"O&apos;Neil &amp; &quot;&eacute;&#34; &#128512; &amp;#233;\" ] ]")
            .names());
    String xml =
        "<graphml><key id='k' for='node' attr.name='g'><default>x</default></key><graph><node id='a'/><node id='b'><data key='k'>y</data></node></graph></graphml>";
    Network network =
        GraphFile.readNetworks(new Source("f", xml), ReadOptions.DEFAULT, Optional.empty()).get(0);
    assertEquals(
        List.of(new Cell("x", true), new Cell("y", true)),
        network.vertices().attributes().get("g").get());
  }

  /** Names of every length, so that some are packed into their keys and others are hashed. */
  @Test
  void manyNamesStayApart() {
    List<String> names =
        IntStream.range(0, 5000)
            .mapToObj(v -> (v % 3 == 0 ? "é" : "x".repeat(v % 11)) + v)
            .toList();
    NamedGraph path =
        read(
            IntStream.range(1, 5000)
                .mapToObj(v -> names.get(v - 1) + "," + names.get(v) + "\n")
                .collect(Collectors.joining()));
    assertEquals(new NamedGraph(Graph.where(5000, (u, v) -> v == u + 1), names), path);
  }

  @Test
  void xmlNeverLoadsAnOutsideEntity(@TempDir Path directory) throws IOException {
    Path secret = Files.writeString(directory.resolve("secret"), "hidden");
    String xml =
        "<!DOCTYPE graphml [<!ENTITY x SYSTEM '"
            + secret.toUri()
            + "'>]><graphml><key id='k' attr.name='name'/>"
            + "<graph><node id='a'><data key='k'>&x;</data></node></graph></graphml>";
    assertFalse(
        assertThrows(BadInputException.class, () -> read(xml)).getMessage().contains("hidden"));
  }

  @Test
  void deepNestingIsRefused() {
    for (String text :
        List.of(
            "graph {" + "{".repeat(9999),
            "graph [" + " a [".repeat(9999),
            "<graphml>" + "<a>".repeat(9999))) {
      assertThrows(TooLargeException.class, () -> read(text));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name|lone wolf|b|a",
        ",family,age|1,lone wolf,3|2,b,3|3,a,4",
        ",age,name|2,3,lone wolf|5,3,b|7,4,a",
        "Pupils|,pupil|0,lone wolf|1,b|2,a",
        "group,name|x,lone wolf|x,b|y,a",
        "Id,Label|lone wolf,x|b,y|a,z",
        "\"\",\"name\"|\"1\",\"lone wolf\"|\"2\",\"b\"|\"3\",\"a\"",
        "\"age\"|\"lone wolf\" 1|\"b\" 2|\"a\" 3"
      })
  void theVertexTableAddsIsolatedVerticesAndSetsTheOrder(String table) {
    assertEquals(
        new NamedGraph(Graph.of(3, 1, 2), List.of("lone wolf", "b", "a")), arranged(table, "a,b"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        ",vertex.names|1,c|2,b|3,a => 2 3",
        "Id,Label|7,c|8,b|9,a => a b",
        "id|V3|V1|V2 => V1,V2,V3|0,1,0|1,0,0|0,0,0",
        "id|n2|n1|n0 => graph { n0 -- n1; n2 }",
        "vertex ID,name|0,1|1,2|2,3 => 2 3",
        "vertex ID,name|0,2|1,0|2,1 => graph { a [name=0]; b [name=1]; c [name=2]; a -- b }"
      })
  void aGraphMayNameItsVerticesAsAnotherColumnOfTheTableDoes(String table, String graph) {
    assertEquals(Graph.of(3, 1, 2), arranged(table, graph).graph());
  }

  @Test
  void readrDoublesQuotesAmongTabsAndDoesNotEncloseThem() {
    assertEquals(
        List.of("\"Doc\" & Co", "Al \"B\""),
        read("from\tto\n\"\"Doc\"\" & Co\tAl \"\"B\"\"").names());
  }

  /**
   * R's data.frame(A) has rows 1, 2, 3 and columns X1, X2, X3 whether A has these names or none.
   */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "name|2|1|3 => ,X1,X2,X3|1,0,1,0|2,1,0,1|3,0,1,0 => out of order",
        "id|P02|P01|P03 => Bg => out of order",
        "name,student_id|Bo,2|Al,1|Cy,3 => Bg => out of order",
        ",x,pupil|1,20,2|2,10,1|3,30,3 => 1 2|2 3 => by row numbers or by the column 'pupil'",
        "rank,pupil|1,2|2,1|3,3 => 1 2|2 3 => by the column 'rank' or by the column 'pupil'",
        ",name|1,a|2,b|3,c => 1 2 => may count the rows of t from 0 or from 1",
        ",name|0,a|1,b|2,c => 1 2 => may count the rows of t from 0 or from 1",
        "id,name|0,x|1,y => graph { 0 [name=a]; 1 [name=b]; 0 -- 1 } => has no row",
        "pupil,rank|Bo,2|Al,1|Cy,3 => 1 2|2 3 => has no row"
      })
  void numbersThatContradictAMatchAreRefused(String table, String graph, String cause) {
    String message =
        assertThrows(BadInputException.class, () -> arranged(table, graph)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aPointBesideDecimalCommasIsNotTakenForOne() {
    VertexTable table = VertexTable.read(new Source("t", lines("name;pay|a;21,5|b;1.250")));
    String message =
        assertThrows(BadInputException.class, () -> table.attributes().get("pay").get())
            .getMessage();
    assertTrue(message.contains("'1.250' may mark thousands"), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "name;pay|a;1.250|b;2 => may mark thousands",
        "name;pay|a;\"1.250\"|b;\"2\" => may mark thousands",
        "name;pay|a;1,250|b;0.5 => may mark thousands",
        "name\tpay|a\t1,250|b\t2 => may mark thousands",
        "name;pay|a;1.250|b;0.5 => 1.250",
        "name;pay|a;1,250|b;2 => 1.250",
        "name\tpay|a\t1,250|b\t2,5 => 1.250",
        "name\tpay|a\t1.250|b\t2 => 1.250"
      })
  void threeDigitsAfterAMarkAreDecimalsOnlyIfItIsTheTablesMark(String table, String outcome) {
    String read;
    try {
      read =
          VertexTable.read(new Source("t", lines(table)))
              .attributes()
              .get("pay")
              .get()
              .get(0)
              .text();
    } catch (BadInputException e) {
      read = e.getMessage();
    }
    assertTrue(outcome.equals("1.250") ? read.equals(outcome) : read.contains(outcome), read);
  }

  @Test
  void zerosInFrontDoNotMakeANumberSkipped() {
    ReadOptions isolates =
        new ReadOptions(
            Optional.empty(),
            Optional.empty(),
            List.of(),
            false,
            n -> {},
            false,
            Optional.of(true));
    assertEquals(
        List.of("01", "02", "3", "04"),
        GraphFile.readAll(new Source("f", lines("01 02|02 04")), isolates).get(0).names());
  }

  @Test
  void namesThatBeginFarFromOneDoNotCount() {
    String path =
        IntStream.range(10, 30)
            .mapToObj(v -> v + " " + (v + 1) + "\n")
            .collect(Collectors.joining());
    assertEquals(Graph.where(21, (u, v) -> v == u + 1), read(path).graph());
    assertThrows(BadInputException.class, () -> read("9 10\n" + path));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "id,age|1,20|2,21 => so 'id' and 'age' both name vertices of one set; line 1 is a header",
        "student,club|1,2|2,3|3,1 => so 'student' and 'club' both name vertices of one set",
        "from,to,wave|a,b,1|b,c,2 => line 1 is a header; other columns are ignored",
        "10 20|20 30 => line 1 is an edge; skipped numbers are no vertices"
      })
  void theOnePlainReadingIsStated(String text, String words) {
    Source source = new Source("f", lines(text));
    String reading =
        GraphFile.readNetworks(source, ReadOptions.DEFAULT, Optional.empty()).get(0).reading();
    assertTrue(reading.contains(words), reading);
  }

  @Test
  void rowNumbersAreNotSilentlyTakenForNumbersThatNameVertices() {
    String message =
        assertThrows(BadInputException.class, () -> arranged(",pupil,age|1,3,9|2,1,8|3,2,9", "1 2"))
            .getMessage();
    assertTrue(message.contains("the column 'pupil' or by row numbers"), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      value = {
        "name|a => vertex 'b' has no row",
        "name|a|b|a => listed twice",
        "name,x|a,1|b,2|Total,3 => line 4: 'Total' may be no vertex",
        "name,x|a,1|name,x|b,2 => line 3: 'name' is listed twice",
        ",name|1,a|2,b|3,a => line 4: 'a' is listed twice",
        "name|a|b|\"c|d\" => line 4: a vertex name has a line break",
        "0|a|b => t: '0' may be a header",
        "lone,x|a,x|b,y => needs a header",
        "lone,1|a,2|b,3 => needs a header",
        "name,age|Name of pupil,Age|a,1|b,2 => t: 'Name of pupil' may be a header",
        "people|a|b => may be a header"
      })
  void theVertexTableIsRefusedWhenItDoesNotFit(String table, String cause) {
    String message =
        assertThrows(BadInputException.class, () -> arranged(table, "a,b")).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
