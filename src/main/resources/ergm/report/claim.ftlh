<#import "parts.ftlh" as p>
<#assign claim = result.claim guide = guides[claim.id]>
<#macro claims ids><#list ids as id><a href="${id}.html">${p.claimNamed(id).claim.name}</a><#sep>, </#list></#macro>

<#-- Text in which the name of each theorem leads to its place on its claim's page. -->
<#macro theorems text>
  <#local html = text?esc?markup_string>
  <#list audit.claims as r><#list r.claim.theorems as name>
    <#local html = html?replace("\\b" + name?keep_after(".") + "\\b", '<a href="${r.claim.id}.html#${name}"><code>$0</code></a>', "r")>
  </#list></#list>
  ${html?no_esc}<#t>
</#macro>

<#macro evidence e>
<section class="card">
  <p><@p.badge e.passed()?then(e.kind(), "failed")/> <@p.plain e.what/></p>
  <#if e.contracts??>
    <@p.folded "Proved:" e.contracts?filter(c -> c.provers?has_content)?map(c -> c.contract)/>
    <@p.folded "Not proved:" e.open()/>
  <#elseif e.cases??>
    <p class="aside"><@p.plain e.range?cap_first/>. Cases: ${e.cases}; failed: ${e.failed}.</p>
    <#list e.failures><ul><#items as failure><li>${failure}</li></#items></ul></#list>
  <#elseif e.source??>
    <p class="aside">${e.source}. See <a href="sources.html">what we confirmed</a>.</p>
  <#else>
    <p class="aside">Argued in prose, and not proved.</p>
  </#if>
</section>
</#macro>

<@p.page claim.name>
<h1>${claim.name}: <@p.plain claim.title/></h1>
<p>
  <#if guide.ours><strong>This claim and its proof are ours.</strong> <a href="${p.paper}">The paper</a> only announces it, in ${guide.where}.
  <#else>In <a href="${p.paper}">the paper</a>: ${guide.where}.
  </#if>
  Verdict: <@p.verdict result/>. Status of its weakest step: <@p.badge result.status()/>.
  <#list result.notProved()>Not proved: <#items as kind><span class="badge cited">${p.unproved(kind)}</span><#sep> </#items>.</#list>
  <#list result.used?filter(r -> !r.holds())>It uses what has failed: <#items as r><@claims [r.claim.id]/><#sep>, </#items>.</#list>
</p>
<p class="aside">
  <#if claim.uses?has_content>Rests on <@claims claim.uses/>.</#if>
  <#assign users = audit.claims?filter(r -> r.claim.uses?seq_contains(claim.id))?map(r -> r.claim.id)>
  <#if users?has_content>Used by <@claims users/>.</#if>
  On this page: <a href="#definitions">definitions</a>, <a href="#code">code</a>, <a href="#argument">argument</a>,
  <#if result.findings?has_content><a href="#errata">errata</a>,</#if> <a href="#evidence">evidence</a>.
</p>

<div class="beside">
  <div>
    <h2>In words <@p.origin result/></h2>
    <p><@p.plain claim.statement/></p>
    <#if guide.printed?has_content>
      <div class="printed"><h4>What the paper prints, in our words</h4><p><@p.plain guide.printed/></p></div>
    </#if>
  </div>
  <div>
    <h2>The theorem</h2>
    <#list statement.theorem as view>
      <section class="theorem main" id="${view.contract().name()}">
        <p><@p.plain view.comment()/></p>
        <pre class="jml">${view.statement()?no_esc}</pre>
        <@p.provers view/>
        <p><@theorems guide.scope/></p>
        <#list guide.constructions>
          <p>The theorem <a href="#code">applies to the shipped code</a> through the postconditions of <#items as predicate><@p.link constructions[predicate].method/><#sep>, </#items>.</p>
        </#list>
        <p class="aside">
          This is JML, the Java Modeling Language: the theorem says that the function is true for all arguments. Each name leads to its definition.
          <#if result.notProved()?has_content>It does not speak of running time or of complexity classes: those steps are <a href="#evidence">argued or cited</a>.</#if>
        </p>
      </section>
    <#else>
      <p>No theorem states this claim whole.</p>
    </#list>
  </div>
</div>

<h2>Notation</h2>
<div class="notations">
  <div>
    <h4>Throughout</h4>
    <dl class="notation">
      <dt>dyad, C</dt><dd>a pair of vertices, and the number n(n − 1)/2 of them on n vertices. Both names are ours</dd>
      <dt>feature</dt><dd>a small graph, its <em>pattern</em>, with a weight. A <em>count</em> counts the pattern's induced copies; an <em>indicator</em> is 1 if given vertices induce it</dd>
      <dt>model, ERGM</dt><dd>a list of features. A graph's <em>density</em> is 2 to the power of their weighted sum</dd>
      <dt>Z</dt><dd>the partition function: the sum of all graphs' densities</dd>
      <dt>graphs in JML</dt><dd>numbers, with a bit for each dyad</dd>
      <dt>s in JML</dt><dd>densities and Z are counted in units of 2<sup>−s</sup>, so that they are integers</dd>
    </dl>
  </div>
  <div>
    <h4>For this claim</h4>
    <dl class="notation"><#list guide.notation as symbol, meaning><dt><@p.plain symbol/></dt><dd><@p.plain meaning/></dd></#list></dl>
  </div>
  <div>
    <h4>In JML</h4>
    <dl class="notation">
      <dt><code>\bigint</code>, <code>\seq</code></dt><dd>any integer, and a list of any length</dd>
      <dt><code>==&gt;</code>, <code>&lt;==&gt;</code></dt><dd>implies; if and only if</dd>
      <dt><code>(\sum x; R; e)</code></dt><dd>the sum of e over the x in the range R. <code>\product</code>, <code>\forall</code> and <code>\exists</code> are alike, and <code>\num_of</code> counts the x for which e holds</dd>
    </dl>
  </div>
</div>

<h2 id="definitions">The definitions that the theorem uses</h2>
<p class="aside">All ${statement.preliminaries?size + statement.definitions?size}, in the order of <a href="jml-Paper.html">specs/Paper.java</a>. Skip to the <a href="#argument">argument</a>.</p>
<details class="part">
  <summary>The first ${statement.preliminaries?size} are common to the claims: numbers, graphs, and the models of Section 2</summary>
  <#list statement.preliminaries as view><@p.member view/></#list>
</details>
<#list statement.definitions as view><@p.member view/></#list>

<#list statement.companions>
  <h2>The claim's other theorems, and the further definitions that they use</h2>
  <#items as view><@p.member view/></#items>
</#list>

<h2 id="code">From the theorem to the shipped code</h2>
<#list guide.constructions>
  <p class="lead">
    The theorems hold for anything that meets their predicates.
    The <em>kernel</em>, the proved part of the shipped code, has these predicates as postconditions, so the theorems apply to what it builds.
  </p>
  <p class="aside">
    <code>ensures</code> begins a postcondition, <code>\result</code> is what the method returns, and <code>\fresh</code> says that it is a new array.
    <code>Tables.ergm</code> is the model that an array holds, and <code>Triples.of</code> the graph.
  </p>
  <#items as predicate>
    <#assign construction = constructions[predicate] method = members[construction.method]>
    <section class="member construction">
      <div><h3><a href="${members["Paper." + predicate].address()}"><code>${predicate}</code></a></h3><p>${construction.meaning}</p></div>
      <div>
        <p><@p.link construction.method/>, under its preconditions, <#if method.isOpen()>is <span class="badge failed">not proved</span><#else>is proved</#if> to give:</p>
        <pre class="jml">${method.postcondition(predicate)?no_esc}</pre>
      </div>
    </section>
  </#items>
<#else>
  <p class="lead">
    This claim has no construction. The <em>kernel</em>, the proved part of the shipped code, multiplies the factors.
    The product engine, which finds them, is tested and not proved.
  </p>
</#list>
<p>
  The code for this claim in <code>ergm.reduction</code> checks the input and joins the steps. It is tested, not proved:
  <#list guide.code as name><a href="source-${name}.html"><code>${name}</code></a><#sep>, </#list>.
</p>
<#list claim.contracts>
  <details class="part">
    <summary>The kernel's contracts for this claim: <#list claim.contracts as name><code>${name}</code><#sep>, </#list></summary>
    <#items as name><#if members[name]??><@p.member members[name]/></#if></#items>
  </details>
</#list>

<div id="argument"><#list figures as f><@p.figure f/></#list></div>
<div class="columns">
  <article>${note?no_esc}</article>
  <aside>
    <h2 id="evidence">Evidence</h2>
    <p class="aside">To compute it again: <code>${result.replay}</code></p>
    <#list result.evidence as e><@evidence e/></#list>
    <#if claim.uses?has_content><p class="aside">It also rests on the evidence for <@claims claim.uses/>, with whatever is argued or cited there.</p></#if>
  </aside>
</div>
<#list result.findings><h2 id="errata">Errata, each in full</h2><div class="cards"><#items as r><@p.finding r/></#items></div></#list>
<#list result.remarks><h2>Remarks, which are not faults</h2><div class="cards"><#items as r><@p.finding r/></#items></div></#list>
<#assign at = audit.claims?map(r -> r.claim.id)?seq_index_of(claim.id)>
<nav aria-label="Previous and next" class="turn">
  <span><#if at gt 0>← <@claims [audit.claims[at - 1].claim.id]/></#if></span>
  <span><#if audit.claims[at + 1]??><@claims [audit.claims[at + 1].claim.id]/> →</#if></span>
</nav>
</@p.page>
