<#import "parts.ftlh" as p>
<#assign groups = {
  "statements": "The paper's definitions and theorems",
  "kernel": "The kernel: shipped code, with contracts",
  "proofs": "The proofs of the claims",
  "support": "General lemmas"}>
<@p.page "Contracts">
<h1>Contracts and definitions</h1>
<p class="lead">
  A <em>contract</em> is what a lemma or a method promises, in JML, the Java Modeling Language. The <em>kernel</em> is the shipped code that has contracts.
  The proof of a contract assumes those that it calls. A prover is named beside it only if that prover's recorded proof is of the present source.
</p>
<form id="filter" role="search">
  <input type="search" name="name" aria-label="Name" placeholder="Filter by name, such as pow2" autocomplete="off">
  <select name="kind" aria-label="Kind" autocomplete="off">
    <#list {"": "All kinds", "theorem": "Theorems", "definition": "Definitions", "lemma": "Lemmas", "method": "Methods", "open": "Not proved"} as kind, words><option value="${kind}">${words}</option></#list>
  </select>
  <output class="aside"></output>
</form>
<div id="index">
  <h2>Index of files</h2>
  <#list groups as group, title>
    <section class="class">
      <h3>${title}</h3>
      <ul class="names"><#list classes?filter(c -> c.group() == group) as c><li><a href="${c.page()}.html">${c.name()}</a></li></#list></ul>
    </section>
  </#list>
  <section class="class">
    <h3>Trusted, not proved</h3>
    <ul class="names"><li><a href="source-BigInteger.html">BigInteger</a></li><li><a href="source-Sequences.html">Sequences</a></li></ul>
  </section>
</div>
<#list groups as group, title>
  <div class="listed">
    <h2>${title}</h2>
    <#list classes?filter(c -> c.group() == group) as c>
      <section class="class listed">
        <div><h3><a href="${c.page()}.html">${c.name()}</a></h3><p class="aside"><@p.plain c.summary?keep_before(r"(?<=\.)\s+[A-Z]|\n\n", "r")/></p></div>
        <ul class="names">
          <#list c.members as view><li class="${view.kind()}<#if view.isOpen()> open</#if>" data-name="${view.contract().name()}"><a href="${view.address()}"><code>${view.contract().member}</code></a></li>
          </#list>
        </ul>
      </section>
    </#list>
  </div>
</#list>
</@p.page>
