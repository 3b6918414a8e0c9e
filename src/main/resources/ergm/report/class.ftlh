<#import "parts.ftlh" as p>
<@p.page class.name()>
<h1>${class.name()}</h1>
<#list class.summary?split(r"\n\s*\n", "r") as paragraph><p class="lead"><@p.plain paragraph/></p></#list>
<p class="aside"><code>${class.file}</code>. See the <a href="contracts.html">index of all contracts</a>.
<#if class.group() != "statements">
  <code>requires</code> begins a hypothesis, <code>ensures</code> a conclusion, and “Unfolds” lists the definitions that the proof may expand.
</#if>
<#if class.group() == "kernel">
  <code>normal_behavior</code> means that a method ends without an exception, and <code>pure</code> or <code>assignable</code> says what it may change.
</#if>
</p>
<ul class="names"><#list class.members as view><li><a href="#${view.contract().name()}"><code>${view.contract().member}</code></a></li></#list></ul>
<#list class.constants as name, value><p class="constant" id="${name}">Constant: <code>${name} = ${value}</code></p></#list>
<#list class.members as view>
  <#assign name = view.contract().name()>
  <#if class.headings[name]??><h2>${class.headings[name]}</h2></#if>
  <@p.member view>
    <#if ["lemma", "method"]?seq_contains(view.kind())>
      <details><summary>${(view.kind() == "lemma")?then("Proof", "Code")}, at line ${view.contract().line?c}</summary><pre class="jml">${view.body()?no_esc}</pre></details>
    </#if>
    <#list audit.claims?filter(r -> (r.claim.theorems + r.claim.contracts)?seq_contains(name) || view.kind() == "lemma" && r.claim.theorems?seq_contains("Paper." + view.contract().member))>
      <p>Part of <#items as r><a href="${r.claim.id}.html">${r.claim.name}</a><#sep>, </#items></p>
    </#list>
    <div class="aside"><@p.folded "Used by" library.users(name)/></div>
  </@p.member>
</#list>
</@p.page>
