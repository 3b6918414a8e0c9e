<#import "parts.ftlh" as p>
<@p.page "Trusted base">
<h1>What is trusted, and what is not proved</h1>
<article>
${note?no_esc}
<h2>The provers, and their versions</h2>
<#list library.versions()>
  <table>
    <thead><tr><th>Prover and solver</th><th>Contracts proved, of ${library.contracts()?size}</th></tr></thead>
    <tbody><#items as version, closed><tr><td>${version}</td><td>${closed}</td></tr></#items></tbody>
  </table>
<#else>
  <p>No proof of these sources is recorded.</p>
</#list>
<p>The provers trust the contracts of <a href="source-BigInteger.html">BigInteger</a> and of <a href="source-Sequences.html">sequences</a>.</p>
<h2>Steps of the paper that no machine has checked</h2>
<#list audit.claims as r>
  <#list r.evidence?filter(e -> ["argued", "running time", "cited"]?seq_contains(e.kind()?string))>
    <h3><a href="${r.claim.id}.html">${r.claim.name}</a></h3>
    <ul><#items as e><li><@p.badge e.kind()/> <@p.plain e.what/><#if e.source??> (${e.source})</#if></li></#items></ul>
  </#list>
</#list>
<h2>Contracts without a current proof</h2>
<#assign open = library.contracts()?filter(v -> v.isOpen())?map(v -> v.contract().name())>
<#if open?has_content><@p.folded "Not proved:" open/><#else><p>None.</p></#if>
</article>
</@p.page>
