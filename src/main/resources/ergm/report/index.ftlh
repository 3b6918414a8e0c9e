<#import "parts.ftlh" as p>
<#assign all = library.contracts()>
<@p.page "Verdict">
<h1>Does <cite>ERGMs are Hard</cite> hold?</h1>
<#if audit.passed>
  <p class="lead">${audit.verdict}</p>
<#else>
  <p class="lead"><strong>This audit failed, and gives no verdict.</strong> A check failed, a proof is missing or stale, or a finding could not be reproduced.</p>
  <#list audit.otherEvidence as e><p><@p.badge "failed"/> ${e.what}</p><@p.folded "These have none:" e.open()/></#list>
</#if>
<p class="lead">
  Read this site beside <a href="${p.paper}">the paper</a>. An ERGM is a probability distribution on graphs.
  It gives each graph a density, by weights on small subgraphs that we call <em>patterns</em>, and Z is the sum of all densities.
</p>
<p class="lead">
  Each claim is stated in JML, the Java Modeling Language, and ${audit.claims?filter(r -> r.status() == "proved")?size} of the ${audit.claims?size} statements are proved for all n.
  Machines have proved <a href="contracts.html">${all?filter(v -> !v.isOpen())?size} lemmas and methods</a>, ${all?filter(v -> v.proofs()?size gt 1)?size} of them with more than one prover or solver.
  The code is also compared with brute force in ${audit.cases} cases. See <a href="trusted-base.html">what is trusted, and what is not proved</a>.
</p>

<h2>The claims</h2>
<table class="claims">
  <thead><tr><th>Claim</th><th>Verdict</th><th>Status</th><th>Not proved</th></tr></thead>
  <tbody>
  <#list audit.claims as r>
    <tr>
      <td><a href="${r.claim.id}.html">${r.claim.name}</a> <#if !guides[r.claim.id].ours><@p.origin r/></#if> <span class="title"><@p.plain r.claim.title/></span></td>
      <td><@p.verdict r/></td>
      <td><@p.badge r.status()/></td>
      <td>${r.notProved()?map(kind -> p.unproved(kind))?join(", ")}</td>
    </tr>
  </#list>
  </tbody>
</table>
<p class="aside">
  The <em>verdict</em> is on the printed text. The <em>status</em> is on our statement, and is that of the weakest mathematical step in it or in any claim that it uses:
  <@p.badge "proved"/> by a prover for all n, <@p.badge "argued"/> in prose, or <@p.badge "failed"/>.
  <#if !audit.passed>FAILS means that this audit could not confirm a claim; its page says why.</#if>
  Running time and cited results are never proved here.
  The page of a <@p.badge "restated"/> claim has the printed one beside ours.
</p>

<h2>What rests on what</h2>
<div class="scroll blueprint">${graph?no_esc}</div>
<p class="aside">
  An arrow leads to a claim from one that it uses. Each box has the colour of its status, and so of its weakest step.
  A dashed border marks a claim that needs repair. Each box leads to its page.
</p>

<h2>Errata</h2>
<p>The gravest come first. All are <a href="errata.html">collected for the authors</a>.</p>
<table class="errata">
  <thead><tr><th>Where</th><th>Grade</th><th>Problem</th><th>Shown by</th></tr></thead>
  <tbody>
  <#list audit.findings() as f>
    <tr>
      <td>${f.finding.where}</td>
      <td><@p.badge f.finding.kind/></td>
      <td><a href="${p.cardOf(f.finding)}"><@p.plain f.finding.title/></a></td>
      <td><#if f.failure.isPresent()>not reproduced<#elseif f.isArgued()>argument<#else>counterexample</#if></td>
    </tr>
  </#list>
  </tbody>
</table>

<h2>Errata that belong to no claim</h2>
<div class="cards"><#list audit.otherFindings as r><@p.finding r/></#list></div>
</@p.page>
