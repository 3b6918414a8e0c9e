<#import "parts.ftlh" as p>
<@p.page title>
<article class="note">
<h1>${title}</h1>
<#-- The name of each finding leads to its card. -->
<#assign text = note>
<#list audit.results() as r><#assign text = text?replace(r.finding.id, "<a href=\"" + p.cardOf(r.finding) + "\">" + r.finding.id + "</a>")></#list>
${text?no_esc}
</article>
</@p.page>
