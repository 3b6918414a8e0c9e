<#-- Pieces that several pages share. -->

<#assign paper = "https://arxiv.org/abs/1412.1787">

<#macro head title>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title} · ergm-hard</title>
</#macro>

<#macro page title>
<!DOCTYPE html>
<html lang="en">
<head>
<@head title/>
<#if note??>
<link rel="stylesheet" href="assets/katex.min.css">
<script defer src="assets/katex.min.js"></script>
</#if>
<link rel="stylesheet" href="assets/site.css">
<script defer src="assets/site.js"></script>
</head>
<body>
<header>
  <nav aria-label="Site">
    <#list {"index": "Verdict", "errata": "Errata", "contracts": "Contracts", "trusted-base": "Trusted base"} as id, name>
      <@tab id name/>
    </#list>
  </nav>
  <nav aria-label="Claims, in the paper's order" class="claims">
    <#list audit.claims as r><@tab r.claim.id r.claim.name/></#list>
  </nav>
</header>
<main>
<#nested>
</main>
<footer>A companion to <a href="${paper}">${audit.paper}</a>. Written by <code>ergm report</code> from an audit at ${audit.depth} depth.</footer>
</body>
</html>
</#macro>

<#macro tab id name><a href="${id}.html"<#if id == here> aria-current="page"</#if>>${name}</a> </#macro>

<#macro badge kind><span class="badge ${kind?replace(" ", "-")}">${kind}</span></#macro>

<#-- Plain text in which 2^x and 2^(x + y) become superscripts, and d_i a subscript. -->
<#macro plain text>${text?esc?markup_string?replace(r"\^(?:\(((?:[^()]|\([^()]*\))*)\)|([−-]\([^()]*\)|\|[^|]*\||[−-]?[\p{L}\p{M}\p{N}⁺⁻]+(?:\((?:[^()]|\([^()]*\))*\)|\[\w\])?))", "<sup>$1$2</sup>", "r")?replace(r"(?<=\b\p{L})_(?:\(([^()]*)\)|(\w+))", "<sub>$1$2</sub>", "r")?no_esc}</#macro>

<#-- Only a counterexample has a value that is the paper's. An example is ours. -->
<#macro finding r>
<section class="card" id="${r.finding.id}">
  <h3><@badge r.finding.kind/> <@plain r.finding.title/></h3>
  <p class="aside">${r.finding.id} · ${r.finding.where}</p>
  <p><@plain r.finding.problem/></p>
  <p><strong>The most charitable reading.</strong> <@plain r.finding.reading/></p>
  <#if r.finding.repair?has_content><p><strong>Repair.</strong> <@plain r.finding.repair/></p></#if>
  <#if r.isArgued()><p class="aside"><@badge "argued"/> This rests on the argument above, not on a counterexample.</p></#if>
  <#if r.mismatch().isPresent()>
    <#assign x = r.mismatch().get()>
    <dl>
      <dt>Instance</dt><dd><@plain r.computation.get().instance/></dd>
      <dt>Compared</dt><dd><@plain x.quantity/></dd>
      <dt>By the text</dt><dd><@plain x.printed/></dd>
      <dt>In truth</dt><dd><@plain x.right/></dd>
    </dl>
    <#list r.computation.get().working><details><summary>Working</summary><ol><#items as line><li><@plain line/></li></#items></ol></details></#list>
  <#elseif r.computation.isPresent()>
    <dl>
      <dt>Our example</dt><dd><@plain r.computation.get().instance/></dd>
      <dt>Computed</dt><dd><#list r.computation.get().working as line><@plain line/> </#list></dd>
    </dl>
  <#elseif r.failure.isPresent()>
    <p><span class="badge failed">not reproduced</span> ${r.failure.get()}</p>
  </#if>
  <#if r.computation.isPresent()><p class="aside">To compute it again: <code>${r.replay}</code></p></#if>
</section>
</#macro>

<#macro figure f>
<figure class="${f.kind}">
  <h2><@plain f.title/></h2>
  <#if f.choices gt 0>
    <div class="picker" role="group" aria-label="Perfect matching">Perfect matching
      <#list 1..f.choices as i><button type="button" value="${i}" aria-pressed="${(i == 1)?c}">${i}</button></#list>
      <span class="aside">${f.choices} of ${f.total} shown</span>
    </div>
  </#if>
  <div class="panels">
    <#list f.panels as p><div class="panel"><div class="scroll">${p.svg?no_esc}</div><p>${p.label}</p></div></#list>
  </div>
  <figcaption><@plain f.caption/></figcaption>
</figure>
</#macro>

<#macro verdict r>
  <span class="badge ${{"FAILS": "failed", "REPAIRED": "repaired", "OURS": "ours"}[r.verdict.name()]!}">${r.verdict}</span><#t>
</#macro>

<#macro origin r><#if guides[r.claim.id].origin()?has_content><@badge guides[r.claim.id].origin()/></#if></#macro>

<#macro link name><#local view = members[name]!""><#if view?is_hash><a href="${view.address()}"><code>${name}</code></a><#else><code>${name}</code> (not in the sources)</#if></#macro>

<#macro links names><#list names as name><@link name/><#sep>, </#list></#macro>

<#-- A long list of names starts closed. -->
<#macro folded title names>
  <#if names?size gt 6><details><summary>${title} ${names?size}</summary><@links names/></details>
  <#elseif names?has_content><p>${title} <@links names/></p>
  </#if>
</#macro>

<#macro provers view>
  <#if view.kind() != "definition">
    <p class="provers">
      <#if view.kind() == "theorem" && view.obligation().isPresent()>Its proof is <@link view.obligation().get().name()/>:</#if>
      <#list view.proofs() as proof>
        <#local left = (view.kind() == "theorem")?then(view.leftBelow(proof.prover), 0)>
        <#if left == 0><span class="badge proved">✓ ${proof.version}</span>
        <#else><span class="badge">${proof.version}: all but ${left} of the lemmas that it uses</span>
        </#if>
      <#else><span class="badge failed">not proved</span>
      </#list>
      <#if view.kind() == "theorem" && view.openBelow() gt 0><span class="badge failed">unproved contracts under it: ${view.openBelow()}</span></#if>
    </p>
  </#if>
</#macro>

<#-- A member: its name and words, and beside them its JML. -->
<#macro member view>
<#local c = view.contract()>
<section class="member ${view.kind()}" id="${c.name()}">
  <div>
    <h3><a href="${view.address()}"><code>${(c.className == "Paper")?then(c.member, c.name())}</code></a> <span class="aside">${view.kind()}</span></h3>
    <#if view.comment()?has_content><p><@plain view.comment()/></p></#if>
  </div>
  <div>
    <pre class="jml">${view.statement()?no_esc}</pre>
    <@provers view/>
    <#nested>
  </div>
</section>
</#macro>

<#function unproved kind><#return kind?string?replace("cited", "cited results")></#function>

<#function cardOf finding><#return ((audit.claims?filter(r -> r.claim.findings?seq_contains(finding))?first.claim.id)!"index") + ".html#" + finding.id></#function>

<#function claimNamed id><#return audit.claims?filter(r -> r.claim.id == id)?first></#function>
